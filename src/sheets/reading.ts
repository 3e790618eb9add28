import { fold } from "../rules/words";
import type { Address } from "./address";
import { originalName, pageNamed, type Book } from "./book";
import { isStored, keyOf, zoneOf, type Design, type Lists } from "./description";
import { addressOf, findLayout, type Layout, type Layouts } from "./layout";
import type { Misread } from "./misreads";
import { readRows, spellerFor, standInFor, type Rows } from "./rows";

/** A workbook understood: what it holds, where each thing stands, and what could not be read. */
export interface Reading<Content = unknown> {
  readonly design: Design<Content>;
  readonly book: Book;
  readonly layouts: Layouts;
  readonly lists: Lists;
  readonly content: Content;
  readonly misreads: readonly Misread[];
  /** What was understood, or does not matter to the game, but may mislead a formula. */
  readonly doubts: readonly Misread[];
}

export function readBook<Content>(design: Design<Content>, book: Book): Reading<Content> {
  const { layouts, misreads, doubts } = findTables(design, book);
  const spelling = spellerFor(book, layouts);
  const inputs = formulaInputs(design);
  const tables = design.sheets.map((sheet): Rows & { list: string } => {
    const layout = layouts.get(sheet.name);
    const page = layout && pageNamed(book, layout.name);
    const read = page
      ? readRows(page, layout, spelling, (header) => inputs.has(`${sheet.name}!${header}`))
      : { rows: sheet.form ? [standInFor(sheet)] : [], misreads: [], doubts: [] };
    return { ...read, list: sheet.list };
  });
  const lists = Object.fromEntries(tables.map(({ list, rows }) => [list, rows]));
  return {
    design,
    book,
    layouts,
    lists,
    content: design.assemble(lists),
    misreads: misreads.concat(...tables.map((table) => table.misreads)),
    doubts: doubts.concat(...tables.map((table) => table.doubts)),
  };
}

/** The columns, as `sheet!header`, from which some written red value is worked out. */
function formulaInputs({ sheets }: Design): Set<string> {
  const inputs = new Set<string>();
  function column(sheet: string, header: string): string {
    inputs.add(`${sheet}!${header}`);
    return "";
  }
  for (const { name, columns } of sheets) {
    const cell = (header: string) => column(name, header);
    const at = { cell, soFar: cell, column, form: () => "", has: () => true };
    for (const described of columns) if (!isStored(described) && !described.live) described.formula?.(at);
  }
  return inputs;
}

export function findTables({ sheets, phrases }: Design, book: Book) {
  const layouts = new Map<string, Layout>();
  const misreads: Misread[] = [];
  const doubts: Misread[] = [];
  for (const sheet of sheets) {
    const page = pageNamed(book, sheet.name);
    if (!page) {
      const problem = { code: "missingSheet", sheet: sheet.name } as const;
      if (!sheet.optional) misreads.push({ ...firstCell(book), problem });
      continue;
    }
    const { layout, top, repeats } = findLayout(sheet, page, phrases.end);
    if (layout.offsets.size > 0) layouts.set(sheet.name, layout);
    if (layout.first !== top + 1) {
      doubts.push({
        ...addressOf(layout, keyOf(sheet).header, layout.first),
        problem: { code: "valuesApart" },
      });
    }
    for (const copy of sheet.zone === "grey"
      ? book.pages.filter(({ name }) => originalName(name) === fold(sheet.name))
      : []) {
      doubts.push({
        sheet: copy.name,
        row: 0,
        column: 0,
        problem: { code: "copiedSheet", sheet: page.name },
      });
    }
    for (const described of sheet.columns) {
      const { header } = described;
      const isRead = isStored(described) && !described.aside;
      if (!isRead && zoneOf(sheet, described) !== "red") continue;
      const faults = isRead ? misreads : doubts;
      if (!layout.offsets.has(header)) {
        const problem = { code: "missingHeader", sheet: page.name, header } as const;
        faults.push({ ...addressOf(layout, header, top), problem });
      }
      for (const { row, column } of repeats.filter((repeat) => repeat.header === header)) {
        faults.push({ sheet: page.name, row, column, problem: { code: "repeatedHeader", header } });
      }
    }
  }
  return { layouts, misreads, doubts };
}

const firstCell = (book: Book): Address => ({ sheet: book.pages[0]?.name ?? "", row: 0, column: 0 });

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
  // Only empty rows can put it before this place, so a long list is not searched from its start.
  const index = layout && !layout.sheet.form ? layout.lines.lastIndexOf(row, row - layout.first) : -1;
  return layout && index >= 0 ? { list: layout.sheet.list, index } : undefined;
}
