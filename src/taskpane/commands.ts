/** What the user can ask of the open workbook, from a tab or from the ribbon. */
import type { Address } from "../sheets/address";
import type { OpenMaster } from "../sheets/open";
import { attempt, attemptQuietly, Refusal } from "./attempt";
import { gameOf, soundMaster, usePane } from "./store";
import { download } from "./ui/download";
import { excelWorkbook } from "./workbook/in-excel";
import type { Entry, ExcelWorkbook, OpenWorkbook, PageWorkbook, When } from "./workbook/open-workbook";
import { inWorker } from "./worker/client";

const words = () => usePane.getState().texts.work;

export function openWorkbook(): OpenWorkbook {
  const { workbook } = usePane.getState();
  if (!workbook) throw new Error("No workbook is open");
  return workbook;
}

/** Takes up the workbook that the pane has opened in. */
export function enterExcel(): Promise<void> {
  const workbook = excelWorkbook();
  usePane.setState({ workbook, book: undefined, opened: undefined, findings: [] });
  return look();
}

export const validate = () =>
  attempt(words().validating, async () => {
    await openWorkbook().read();
    return gameOf(usePane.getState()) && words().validated;
  });

/** From a fresh reading, since Excel may have kept an edit to itself. */
function refresh(label: string, when: When, done?: string): Promise<void> {
  return attempt(label, async () => {
    await openWorkbook().read();
    if (!gameOf(usePane.getState())) return;
    const repaired = await openWorkbook().activate(when);
    return repaired > 0 ? words().repaired(repaired) : done;
  });
}

/** Reads the workbook, and activates it if it is a game's. */
export const look = () => refresh(words().opening, "if needed");

export const activate = () => refresh(words().activating, "always", words().activated);

export const recalculate = () => refresh(words().recalculating, "if needed", words().recalculated);

export const goTo = (address: Address) => attemptQuietly(() => openWorkbook().select(address));

export const write = (entries: readonly Entry[]) => attemptQuietly(() => openWorkbook().write(entries));

export const addRows = (sheet: string, count: number) =>
  attempt(words().addingRows, async () => {
    await openWorkbook().addRows(sheet, count);
    return words().rowsAdded(count, sheet);
  });

export const unlock = (workbook: ExcelWorkbook) =>
  attempt(words().unlocking, () => workbook.unlock().then(() => words().unlocked));

export const lock = (workbook: ExcelWorkbook, password: string) =>
  attempt(words().locking, async () => {
    await workbook.lock(password);
    return password ? words().lockedWithPassword : words().locked;
  });

export const save = (workbook: PageWorkbook) =>
  attempt(words().saving, () => workbook.save().then(() => words().downloaded(workbook.name)));

/** The master's workbook as the cells now stand. It refuses one that has errors. */
export async function freshMaster(): Promise<OpenMaster> {
  await openWorkbook().read();
  const master = soundMaster(usePane.getState());
  if (!master) throw new Refusal(words().unsound);
  return master;
}

export const issueFiles = () =>
  attempt(words().issuing, async (progress) => {
    const { campaign } = await freshMaster();
    const { name, bytes } = await inWorker((jobs, remote) => jobs.issue(campaign, remote(progress)));
    download(name, bytes);
    return words().downloaded(name);
  });
