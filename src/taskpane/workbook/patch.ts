import type { Position } from "../../sheets/address";
import type { Book, Page, Value } from "../../sheets/book";
import type { Plan } from "../../sheets/plan";
import type { Entry } from "./open-workbook";

type Rows<Item> = readonly (readonly Item[] | undefined)[];

function overwritten<Item>(rows: Rows<Item>, cells: readonly (Position & { value: Item })[]): Rows<Item> {
  const result = [...rows];
  const copies = new Map<number, Item[]>();
  for (const { row, column, value } of cells) {
    const copy = copies.get(row) ?? [...(rows[row] ?? [])];
    copy[column] = value;
    copies.set(row, copy);
    result[row] = copy;
  }
  return result;
}

/** Pages with nothing to change keep their identity, so what was read from them is not read again. */
function patched(book: Book, entries: readonly Entry[], change: (page: Page, own: Entry[]) => Page): Book {
  return {
    pages: book.pages.map((page) => {
      const own = entries.filter(({ sheet }) => sheet === page.name);
      return own.length > 0 ? change(page, own) : page;
    }),
  };
}

/** One entry for each cell of a block whose top left cell is `corner`. */
export function entriesOf(corner: Omit<Entry, "value">, rows: readonly (readonly Value[])[]): Entry[] {
  const { sheet, row, column } = corner;
  return rows.flatMap((cells, down) =>
    cells.map((value, across) => ({ sheet, row: row + down, column: column + across, value })),
  );
}

export function withEntries(book: Book, entries: readonly Entry[]): Book {
  return patched(book, entries, (page, own) => ({
    ...page,
    cells: overwritten(page.cells, own),
    formulas: overwritten(
      page.formulas,
      own.map((entry) => ({ ...entry, value: null })),
    ),
  }));
}

/** The book as it is once `plan` has been carried out, which spares reading it back. */
export function withFormulas(book: Book, plan: Plan): Book {
  const entries = plan.sheets.flatMap(({ sheet, writes }) =>
    writes.flatMap(({ area, formulas }) => entriesOf({ sheet, ...area }, formulas)),
  );
  return patched(book, entries, (page, own) => ({
    ...page,
    formulas: overwritten(
      page.formulas,
      own.map((entry) => ({ ...entry, value: String(entry.value) })),
    ),
  }));
}
