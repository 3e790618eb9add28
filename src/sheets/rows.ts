/** From the cells of a table to its rows. */
import { fold } from "../rules/words";
import type { Address } from "./address";
import {
  cellAt,
  formulaAt,
  isBlank,
  isErrorCell,
  pageNamed,
  type Book,
  type Cell,
  type Page,
  type Value,
} from "./book";
import { isStored, keyOf, zoneOf, type Sheet, type Stored } from "./description";
import type { Parsed, Speller } from "./kinds";
import { addressOf, columnsOf, type Layout, type Layouts } from "./layout";
import type { Misread, SheetProblem } from "./misreads";

export interface Rows {
  readonly rows: readonly object[];
  readonly misreads: readonly Misread[];
  readonly doubts: readonly Misread[];
}

export const standInFor = ({ columns }: Sheet): Record<string, unknown> =>
  Object.fromEntries(columns.filter(isStored).map(({ field, kind }) => [field, kind.blank]));

/** `isFormulaInput` says of a header whether some formula reads that column. */
export function readRows(
  page: Page,
  layout: Layout,
  spelling: Speller,
  isFormulaInput: (header: string) => boolean,
): Rows {
  const columns = columnsOf(layout).filter(isStored).map(remembering);
  const watched = new Set(
    columns.filter(
      (column) =>
        zoneOf(layout.sheet, column) === "grey" && !column.forgiven && isFormulaInput(column.header),
    ),
  );
  const standIn = standInFor(layout.sheet);
  const merged = mergedDownward(page);
  const misreads: Misread[] = [];
  const doubts: Misread[] = [];
  const rows = layout.lines.map((line) => {
    const row = { ...standIn };
    for (const column of columns) {
      const address = addressOf(layout, column.header, line);
      const parsed = merged(address) ? MERGED : readCell(page, address, column, spelling);
      if ("complaint" in parsed) {
        (column.aside ? doubts : misreads).push({ ...address, problem: parsed.complaint });
        continue;
      }
      row[column.field] = parsed.value;
      const problem =
        watched.has(column) &&
        respelling(cellAt(page, address.row, address.column), column.kind.write(parsed.value));
      if (problem) doubts.push({ ...address, problem });
    }
    return row;
  });
  return { rows, misreads, doubts };
}

const MERGED = { complaint: { code: "merged" } } as const;

/** We forgive accents, spaces and numbers typed as text. A spreadsheet's sums and look-ups forgive only case. */
function respelling(typed: Cell, written: Value): SheetProblem | undefined {
  if (typeof typed !== "string" || isBlank(typed) || typed === written) return undefined;
  const isNumber = typeof written === "number";
  if (!isNumber && typed.toLowerCase() === String(written).toLowerCase()) return undefined;
  return { code: "respell", text: typed, spelling: String(written), isNumber };
}

/** Most columns hold the same few words again and again, so each is made sense of once. */
function remembering(column: Stored<string, unknown>): Stored<string, unknown> {
  const known = new Map<string | number, Parsed<unknown>>();
  function read(typed: string | number, spelling: Speller) {
    if (!known.has(typed)) known.set(typed, column.kind.read(typed, spelling));
    return known.get(typed) as Parsed<unknown>;
  }
  return { ...column, kind: { ...column.kind, read } };
}

/** A value merged over several rows may be meant for all of them or for the first, so we do not guess. */
function mergedDownward(page: Page): (address: Address) => boolean {
  const covered = new Set<string>();
  for (const { row, column, rows } of page.merges ?? []) {
    if (isBlank(cellAt(page, row, column))) continue;
    const beyond = Math.min(row + rows, page.cells.length);
    for (let below = row + 1; below < beyond; below++) covered.add(`${below},${column}`);
  }
  return ({ row, column }) => covered.size > 0 && covered.has(`${row},${column}`);
}

function readCell(
  page: Page,
  { row, column }: Address,
  { header, kind }: Stored<string, unknown>,
  spelling: Speller,
): { value: unknown } | { complaint: SheetProblem } {
  const cell = cellAt(page, row, column);
  if (isErrorCell(cell)) return { complaint: { code: "errorValue", error: cell.error } };
  if (cell === null && formulaAt(page, row, column)) return { complaint: { code: "uncalculated" } };
  if (!isBlank(cell)) return kind.read(typeof cell === "number" ? cell : String(cell), spelling);
  return kind.required ? { complaint: { code: "blank", header } } : { value: kind.blank };
}

export function spellerFor(book: Book, layouts: Layouts): Speller {
  const indexes = new Map<string, Map<string, string>>();
  function namesIn(sheet: string): Map<string, string> {
    const names = indexes.get(sheet) ?? new Map<string, string>();
    if (indexes.has(sheet)) return names;
    indexes.set(sheet, names);
    const layout = layouts.get(sheet);
    const page = layout && pageNamed(book, layout.name);
    if (!page) return names;
    for (const line of layout.lines) {
      const key = keyOf(layout.sheet);
      const parsed = readCell(page, addressOf(layout, key.header, line), key, (_, name) => name);
      if ("value" in parsed) names.set(fold(String(parsed.value)), String(parsed.value));
    }
    return names;
  }
  return (sheets, name) => sheets.map((sheet) => namesIn(sheet).get(fold(name))).find(Boolean) ?? name;
}
