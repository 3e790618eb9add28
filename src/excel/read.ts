import type { Area } from "../sheets/address";
import type { Book, Cell, Page, Value } from "../sheets/book";
import { ExcelError, toExcelError } from "./errors";
import type { Edit } from "./events";
import { enqueue } from "./queue";
import { filledRangeOf, rangeOf } from "./ranges";

/** Past this, Excel hands back null for the values and no error. */
const MOST_CELLS = 5_000_000;

/** About what fits in the 5 MB response of Excel on the web; a band that does not is halved. */
const BAND_CELLS = 100_000;

const CONTENTS = "rowIndex, columnIndex, values, formulas, valueTypes";

/** `C5` or `C5:D9`: not whole rows or columns, and not a list, whose separator varies by locale. */
const ONE_AREA = /^[A-Z]+\d+(:[A-Z]+\d+)?$/;

export interface Snapshot {
  readonly book: Book;
  readonly lockedSheets: readonly string[];
}

export const readWorkbook = (): Promise<Snapshot> => enqueue(() => Excel.run(readAll));

/**
 * `book` with the edited cells read again; other pages and rows keep their identity. Excel reports no
 * recalculation, so what other formulas show stays as it was until the next full read.
 */
export function rereadEdits(book: Book, edits: readonly Edit[]): Promise<Book> {
  return enqueue(() =>
    Excel.run(async (context) => (await readEdited(context, book, edits)) ?? (await readAll(context)).book),
  );
}

async function readAll(context: Excel.RequestContext): Promise<Snapshot> {
  const sheets = context.workbook.worksheets.load("items/name, items/protection/protected");
  await context.sync();
  const filled = sheets.items.map((sheet) => filledRangeOf(sheet).load(CONTENTS));
  const ranges = (await fits(context, filled))
    ? filled.map((range) => (range.isNullObject ? [] : [range]))
    : await readInBands(context, sheets.items);
  return {
    book: {
      pages: sheets.items.map(({ name }, at) => overlay({ name, cells: [], formulas: [] }, ranges[at] ?? [])),
    },
    lockedSheets: sheets.items.filter((sheet) => sheet.protection.protected).map((sheet) => sheet.name),
  };
}

/** Undefined when only a full read will do: cells have moved, or a sheet is new, renamed or gone. */
async function readEdited(
  context: Excel.RequestContext,
  book: Book,
  edits: readonly Edit[],
): Promise<Book | undefined> {
  if (edits.some((edit) => edit.movedCells || !ONE_AREA.test(edit.address))) return undefined;
  const sheets = context.workbook.worksheets.load("items/id, items/name");
  const ranges = edits.map((edit) =>
    sheets.getItem(edit.sheetId).getRange(edit.address).untrack().load(CONTENTS),
  );
  if (!(await fits(context, ranges).catch(unlessSheetMissing))) return undefined;
  const names = (list: readonly { name: string }[]) => list.map(({ name }) => name).join("/");
  if (names(sheets.items) !== names(book.pages)) return undefined;
  return {
    pages: book.pages.map((page, at) => {
      const edited = ranges.filter((_, index) => edits[index]?.sheetId === sheets.items[at]?.id);
      return edited.length > 0 ? overlay(page, edited) : page;
    }),
  };
}

function unlessSheetMissing(error: unknown): false {
  if (toExcelError(error).code !== "sheetMissing") throw error;
  return false;
}

/** Sends the queued loads, and tells whether Excel could hand over that much. */
async function fits(context: Excel.RequestContext, ranges: readonly Excel.Range[]): Promise<boolean> {
  try {
    await context.sync();
    return ranges.every((range) => range.isNullObject || Array.isArray(range.values));
  } catch (error) {
    if (toExcelError(error).code !== "tooLarge") throw error;
    return false;
  }
}

async function readInBands(context: Excel.RequestContext, sheets: readonly Excel.Worksheet[]) {
  const filled = sheets.map((sheet) =>
    filledRangeOf(sheet).load("rowIndex, columnIndex, rowCount, columnCount"),
  );
  await context.sync();
  const ranges: Excel.Range[][] = [];
  for (const [at, { name }] of sheets.entries()) {
    const range = filled[at];
    if (!range || range.isNullObject) {
      ranges.push([]);
      continue;
    }
    const { rowIndex: row, columnIndex: column, rowCount: rows, columnCount: columns } = range;
    if (rows * columns > MOST_CELLS) throw new ExcelError("tooLarge");
    ranges.push(await readArea(context, name, { row, column, rows, columns }));
  }
  return ranges;
}

async function readArea(context: Excel.RequestContext, sheet: string, area: Area): Promise<Excel.Range[]> {
  const bands: Excel.Range[] = [];
  const end = area.row + area.rows;
  let step = Math.ceil(BAND_CELLS / area.columns);
  for (let row = area.row; row < end;) {
    const rows = Math.min(step, end - row);
    const band = rangeOf(context, sheet, { ...area, row, rows }).load(CONTENTS);
    if (await fits(context, [band])) {
      bands.push(band);
      row += rows;
    } else if (rows > 1) {
      step = Math.ceil(rows / 2);
    } else {
      throw new ExcelError("tooLarge");
    }
  }
  return bands;
}

function overlay(page: Page, ranges: readonly Excel.Range[]): Page {
  const cells = [...page.cells];
  const formulas = [...page.formulas];
  for (const range of ranges) {
    const { rowIndex, columnIndex, valueTypes } = range;
    const typed = range.formulas as Value[][];
    for (const [at, values] of (range.values as Value[][]).entries()) {
      const row = rowIndex + at;
      const shown = values.map((value, index) => toCell(value, valueTypes[at]?.[index]));
      const written = values.map((value, index) => toFormula(typed[at]?.[index], value));
      cells[row] = spliced(cells[row], columnIndex, shown);
      formulas[row] = spliced(formulas[row], columnIndex, written);
    }
  }
  return { name: page.name, cells, formulas };
}

function spliced<Item>(row: readonly Item[] = [], start: number, items: readonly Item[]): (Item | null)[] {
  const before = Array.from({ length: start }, (_, at) => row[at] ?? null);
  return [...before, ...items, ...row.slice(start + items.length)];
}

/** An error reads as a string, perhaps translated, so only its type tells it from text. */
function toCell(value: Value, type: Excel.RangeValueType | undefined): Cell {
  if (type === Excel.RangeValueType.error) return { error: String(value) };
  return value === "" ? null : value;
}

/** Where there is no formula Excel repeats the value, which may be text such as `=1+1`. */
const toFormula = (typed: Value | undefined, value: Value): string | null =>
  typeof typed === "string" && typed.startsWith("=") && typed !== value ? typed : null;
