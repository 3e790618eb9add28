import type { Area } from "../sheets/address";
import { ExcelError } from "./errors";
import { enqueue, recover } from "./queue";
import { rangeOf } from "./ranges";
import { type Command, command, intoRequests, send } from "./requests";

/** Always our own options: those loaded from a sheet can hold nulls that `protect` rejects. */
const WHILE_LOCKED: Excel.WorksheetProtectionOptions = { allowFormatColumns: true, allowFormatRows: true };

/** Excel's code for a refused password is not documented; these are the candidates. */
const REFUSALS = ["InvalidArgument", "AccessDenied", "BadPassword"];

/** The last of these marks that Excel passed tells whether a request failed while unprotecting. */
const OPENING = "opening";
const OPENED = "opened";

export function unlockSheets(names: readonly string[], password?: string): Promise<void> {
  return enqueue(() => whileOpen(names, password, (context) => context.sync()));
}

/** Sheets that are locked already keep their password, or their lack of one. */
export function lockSheets(names: readonly string[], password?: string): Promise<void> {
  return enqueue(() => Excel.run((context) => lockOpenSheets(context, names, password)));
}

/** Marks these areas as open to the user while the sheet is locked, and every other cell as not. */
export const openOnly = (sheet: string, areas: readonly Area[]): Command[] => [
  command(
    ({ workbook }) =>
      (workbook.worksheets.getItem(sheet).getRange().untrack().format.protection.locked = true),
  ),
  ...areas.map((area) =>
    command((context) => (rangeOf(context, sheet, area).format.protection.locked = false)),
  ),
];

/**
 * Opens the sheets, sends the commands and locks the sheets, whether or not they were locked before.
 * Commands that open cells go first, and locking never shares their request: Excel on the web has kept
 * such cells locked.
 */
export function changeLockedSheets(
  names: readonly string[],
  password: string | undefined,
  commands: readonly Command[],
  knownLocked?: readonly string[],
): Promise<void> {
  const [first = [], ...rest] = intoRequests(commands);
  async function work(context: Excel.RequestContext) {
    await send(context, first);
    await send(context, [...rest.flat(), ...locking(names, password)]);
  }
  return whileOpen(names, password, work, knownLocked);
}

/**
 * Runs `work` with the unprotecting queued ahead of its first request. Excel undoes nothing when a
 * request fails, so the sheets that were locked are then locked again.
 */
async function whileOpen(
  names: readonly string[],
  password: string | undefined,
  work: (context: Excel.RequestContext) => Promise<void>,
  knownLocked?: readonly string[],
): Promise<void> {
  const locked =
    knownLocked?.filter((name) => names.includes(name)) ??
    (await Excel.run((context) => sheetsWhere(context, names, true)));
  try {
    await Excel.run(async (context) => {
      context.trace(OPENING);
      for (const name of locked) context.workbook.worksheets.getItem(name).protection.unprotect(password);
      context.trace(OPENED);
      await work(context);
    });
  } catch (error) {
    const refused =
      error instanceof OfficeExtension.Error &&
      error.traceMessages.at(-1) === OPENING &&
      REFUSALS.includes(error.code);
    // A refused password may be a slip of the finger, so it never locks anything.
    const relocked = await recover((context) =>
      lockOpenSheets(context, locked, refused ? undefined : password),
    );
    if (!relocked) throw new ExcelError("stillUnlocked", error);
    throw refused ? new ExcelError(password ? "wrongPassword" : "passwordNeeded", error) : error;
  }
}

async function lockOpenSheets(
  context: Excel.RequestContext,
  names: readonly string[],
  password?: string,
): Promise<void> {
  await send(context, locking(await sheetsWhere(context, names, false), password));
}

export const locking = (names: readonly string[], password?: string): Command[] =>
  names.map((name) =>
    command(({ workbook }) => workbook.worksheets.getItem(name).protection.protect(WHILE_LOCKED, password)),
  );

/** Needed before every change, as Excel refuses to protect or unprotect a sheet that already is so. */
async function sheetsWhere(
  context: Excel.RequestContext,
  names: readonly string[],
  locked: boolean,
): Promise<string[]> {
  const states = names.map((name) => context.workbook.worksheets.getItem(name).protection.load("protected"));
  await context.sync();
  return names.filter((_, at) => states[at]?.protected === locked);
}
