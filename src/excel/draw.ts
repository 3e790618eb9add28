import type { Area } from "../sheets/address";
import type { Drawing, DrawnSheet } from "../sheets/drawing";
import { ExcelError } from "./errors";
import { paintInputs, paintStyles, paintValues } from "./paint";
import { locking, openOnly } from "./protection";
import { enqueue, recover } from "./queue";
import { filledRangeOf, rangeOf } from "./ranges";
import { type Command, command, send } from "./requests";

/** The API documents no "as many pages as it takes". */
const MOST_PAGES_TALL = 999;

/** A width in digits of the default font, which are 7 pixels each plus 5 of padding, in points. */
const toPoints = (characters: number): number => (characters * 7 + 5) * 0.75;

/** Fills an empty workbook. A drawing that fails is removed, so that it can be started again. */
export function drawWorkbook({ sheets }: Drawing): Promise<void> {
  const names = sheets.map(({ name }) => name);
  return enqueue(async () => {
    const before = await Excel.run(survey);
    const taken = new Set(before.map(({ name }) => name.toLowerCase()));
    if (before.some(({ empty }) => !empty) || names.some((name) => taken.has(name.toLowerCase()))) {
      throw new ExcelError("notEmpty");
    }
    try {
      await Excel.run(async (context) => {
        // Every sheet comes first, since a drop-down may point to a later one.
        const additions = names.map((name) => command(({ workbook }) => workbook.worksheets.add(name)));
        await send(context, [...additions, ...sheets.flatMap(commandsFor)]);
        await send(context, locking(names));
      });
    } catch (error) {
      await recover((context) => removeSheets(context, ({ name }) => names.includes(name)));
      throw error;
    }
    // The user may have typed in the old sheet meanwhile. One that stays, for whatever reason, does no harm.
    await Excel.run((context) =>
      removeSheets(context, ({ name, empty }) => empty && !names.includes(name)),
    ).catch(() => undefined);
  });
}

interface Surveyed {
  readonly name: string;
  readonly empty: boolean;
}

async function survey(context: Excel.RequestContext): Promise<Surveyed[]> {
  const sheets = context.workbook.worksheets.load("items/name");
  await context.sync();
  const filled = sheets.items.map((sheet) => ({
    name: sheet.name,
    range: filledRangeOf(sheet).load("rowCount"),
  }));
  await context.sync();
  return filled.map(({ name, range }) => ({ name, empty: range.isNullObject }));
}

async function removeSheets(
  context: Excel.RequestContext,
  unwanted: (sheet: Surveyed) => boolean,
): Promise<void> {
  const sheets = context.workbook.worksheets;
  for (const { name } of (await survey(context)).filter(unwanted)) sheets.getItem(name).delete();
  sheets.getFirst(true).activate();
  await context.sync();
}

function commandsFor(drawn: DrawnSheet): Command[] {
  const { name } = drawn;
  const onRange = (area: Partial<Area>, change: (range: Excel.Range) => void) =>
    command((context) => change(rangeOf(context, name, { row: 0, column: 0, rows: 1, columns: 1, ...area })));
  return [
    // Before the styles, so that escaped text never meets a text format.
    ...paintValues(name, 0, drawn.cells),
    ...paintStyles(name, drawn.styles),
    ...paintInputs(name, drawn.inputs),
    ...drawn.merges.map((area) => onRange(area, (range) => range.merge())),
    ...drawn.widths.map((width, column) =>
      onRange({ column }, ({ format }) => (format.columnWidth = toPoints(width))),
    ),
    ...drawn.heights.map(({ row, points }) => onRange({ row }, ({ format }) => (format.rowHeight = points))),
    command((context) => setUpSheet(context, drawn)),
    ...openOnly(name, drawn.unlocked),
  ];
}

function setUpSheet(context: Excel.RequestContext, { name, tab, freeze, print }: DrawnSheet): void {
  const sheet = context.workbook.worksheets.getItem(name);
  const { freezePanes, pageLayout } = sheet;
  sheet.tabColor = `#${tab}`;
  sheet.showGridlines = false;

  if (freeze.rows > 0 && freeze.columns > 0)
    freezePanes.freezeAt(rangeOf(context, name, { row: 0, column: 0, ...freeze }));
  else if (freeze.rows > 0) freezePanes.freezeRows(freeze.rows);
  else if (freeze.columns > 0) freezePanes.freezeColumns(freeze.columns);

  pageLayout.paperSize = "A4";
  pageLayout.orientation = print.landscape ? "Landscape" : "Portrait";
  pageLayout.zoom = { horizontalFitToPages: 1, verticalFitToPages: MOST_PAGES_TALL };
  pageLayout.setPrintArea(rangeOf(context, name, print.area));
  if (freeze.rows > 0) pageLayout.setPrintTitleRows(`$1:$${freeze.rows}`);
}
