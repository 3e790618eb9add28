import { fold } from "../rules/words";
import type { Address } from "./address";
import { cellAt, formulaAt, isBlank, isErrorCell, type Book, type Page } from "./book";
import { isStored, keyOf, type Design, type Lists, type Sheet, type Stored } from "./description";
import type { Parsed, Speller } from "./kinds";
import { addressOf, columnsOf, findLayout, type Layout, type Layouts } from "./layout";
import type { Misread, SheetProblem } from "./misreads";

/** A workbook understood: what it holds, where each thing stands, and what could not be read. */
export interface Reading<Content = unknown> {
  readonly design: Design<Content>;
  readonly book: Book;
  readonly layouts: Layouts;
  readonly lists: Lists;
  readonly content: Content;
  readonly misreads: readonly Misread[];
}

export const pageNamed = (book: Book, name: string): Page | undefined =>
  book.pages.find((page) => page.name === name) ?? book.pages.find((page) => fold(page.name) === fold(name));

export function readBook<Content>(design: Design<Content>, book: Book): Reading<Content> {
  const { layouts, misreads } = findTables(design, book);
  const spelling = spellerFor(book, layouts);
  const lists = Object.fromEntries(
    design.sheets.map((sheet) => {
      const layout = layouts.get(sheet.name);
      const page = layout && pageNamed(book, layout.name);
      if (page) return [sheet.list, readRows(page, layout, spelling, misreads)];
      return [sheet.list, sheet.form ? [standInFor(sheet)] : []];
    }),
  );
  return { design, book, layouts, lists, content: design.assemble(lists), misreads };
}

function findTables({ sheets, phrases }: Design, book: Book): { layouts: Layouts; misreads: Misread[] } {
  const layouts = new Map<string, Layout>();
  const misreads: Misread[] = [];
  for (const sheet of sheets) {
    const page = pageNamed(book, sheet.name);
    if (!page) {
      const problem = { code: "missingSheet", sheet: sheet.name } as const;
      if (!sheet.optional) misreads.push({ ...firstCell(book), problem });
      continue;
    }
    const { layout, repeats } = findLayout(sheet, page, phrases.end);
    if (layout.offsets.size > 0) layouts.set(sheet.name, layout);
    for (const { header, aside } of sheet.columns.filter(isStored)) {
      if (aside) continue;
      if (!layout.offsets.has(header)) {
        const problem = { code: "missingHeader", sheet: page.name, header } as const;
        misreads.push({ ...addressOf(layout, header, layout.first - 1), problem });
      }
      for (const { row, column } of repeats.filter((repeat) => repeat.header === header)) {
        misreads.push({ sheet: page.name, row, column, problem: { code: "repeatedHeader", header } });
      }
    }
  }
  return { layouts, misreads };
}

const firstCell = (book: Book): Address => ({ sheet: book.pages[0]?.name ?? "", row: 0, column: 0 });

function spellerFor(book: Book, layouts: Layouts): Speller {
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

const standInFor = ({ columns }: Sheet): Record<string, unknown> =>
  Object.fromEntries(columns.filter(isStored).map(({ field, kind }) => [field, kind.blank]));

/** Most columns hold the same few words again and again, so each is made sense of once. */
function remembering(column: Stored<string, unknown>): Stored<string, unknown> {
  const known = new Map<string | number, Parsed<unknown>>();
  function read(typed: string | number, spelling: Speller) {
    if (!known.has(typed)) known.set(typed, column.kind.read(typed, spelling));
    return known.get(typed) as Parsed<unknown>;
  }
  return { ...column, kind: { ...column.kind, read } };
}

function readRows(page: Page, layout: Layout, spelling: Speller, misreads: Misread[]): object[] {
  const columns = columnsOf(layout).filter(isStored).map(remembering);
  const standIn = standInFor(layout.sheet);
  const merged = mergedDownward(page);
  return layout.lines.map((line) => {
    const row = { ...standIn };
    for (const column of columns) {
      const address = addressOf(layout, column.header, line);
      const parsed = merged(address)
        ? ({ complaint: { code: "merged" } } as const)
        : readCell(page, address, column, spelling);
      if ("value" in parsed) row[column.field] = parsed.value;
      else if (!column.aside) misreads.push({ ...address, problem: parsed.complaint });
    }
    return row;
  });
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

/** The cell of `list[index][field]`. An index past the end gives one of the spare rows after the last. */
export function locate(
  { book, layouts }: Reading,
  { list, index, field }: { readonly list: string; readonly index: number; readonly field: string },
): Address {
  const layout = [...layouts.values()].find(({ sheet }) => sheet.list === list);
  if (!layout) return firstCell(book);
  const { sheet, lines, first } = layout;
  const column = sheet.columns.find((other) => isStored(other) && other.field === field) ?? keyOf(sheet);
  const line = lines[index] ?? (lines.at(-1) ?? first - 1) + 1 + index - lines.length;
  return addressOf(layout, column.header, line);
}

/** The row of data that a cell belongs to. */
export function rowAt(
  { layouts }: Reading,
  { sheet, row }: Address,
): { list: string; index: number } | undefined {
  const layout = [...layouts.values()].find(({ name }) => name === sheet);
  const index = layout && !layout.sheet.form ? layout.lines.indexOf(row) : -1;
  return layout && index >= 0 ? { list: layout.sheet.list, index } : undefined;
}
