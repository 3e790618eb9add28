import type { Book, Cell, Page, Value } from "../sheets/book";
import { CONTENTS, fits, loadContents } from "./contents";
import { toExcelError } from "./errors";
import { type Edit, watch, type Watcher } from "./events";
import { enqueue } from "./queue";

/** `C5` or `C5:D9`: not whole rows or columns, and not a list, whose separator varies by locale. */
const ONE_AREA = /^[A-Z]+\d+(:[A-Z]+\d+)?$/;

export interface Snapshot {
  readonly book: Book;
  readonly lockedSheets: readonly string[];
  /** By the ids that edits come with. */
  readonly sheetNames: ReadonlyMap<string, string>;
}

/** A `watcher` hears of all that follows, at no cost in round trips. */
export const readWorkbook = (watcher?: Watcher): Promise<Snapshot> =>
  enqueue(() =>
    Excel.run((context) => {
      if (watcher) watch(context, watcher);
      return readAll(context);
    }),
  );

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
  const sheets = context.workbook.worksheets.load("items/id, items/name, items/protection/protected");
  await context.sync();
  const pieces = await loadContents(context, sheets.items);
  const pages = sheets.items.map(({ name }) =>
    overlay(
      { name, cells: [], formulas: [] },
      pieces.filter(({ sheet }) => sheet === name),
    ),
  );
  return {
    book: { pages },
    lockedSheets: sheets.items.filter((sheet) => sheet.protection.protected).map((sheet) => sheet.name),
    sheetNames: new Map(sheets.items.map(({ id, name }) => [id, name])),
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
  const loads = edits.map(({ sheetId, address }) => ({
    sheetId,
    range: sheets.getItem(sheetId).getRange(address).untrack().load(CONTENTS),
  }));
  if (!(await fits(context, loads).catch(unlessSheetMissing))) return undefined;
  const names = (list: readonly { name: string }[]) => list.map(({ name }) => name).join("/");
  if (names(sheets.items) !== names(book.pages)) return undefined;
  return {
    pages: book.pages.map((page, at) => {
      const edited = loads.filter(({ sheetId }) => sheetId === sheets.items[at]?.id);
      return edited.length > 0 ? overlay(page, edited) : page;
    }),
  };
}

function unlessSheetMissing(error: unknown): false {
  if (toExcelError(error).code !== "sheetMissing") throw error;
  return false;
}

function overlay(page: Page, loads: readonly { range: Excel.Range }[]): Page {
  const cells = [...page.cells];
  const formulas = [...page.formulas];
  for (const { range } of loads) {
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
