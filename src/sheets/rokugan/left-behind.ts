import { isBlank, pageNamed, type Page } from "../book";
import { columnName } from "../address";
import type { Layout } from "../layout";
import type { Reading } from "../reading";

/** By its header, or else by its letter. */
function ownColumns({ cells }: Page, { offsets, first }: Layout): string[] {
  const ours = new Set(offsets.values());
  const own = new Set<number>();
  for (const line of cells.slice(first)) {
    line?.forEach((cell, column) => isBlank(cell) || ours.has(column) || own.add(column));
  }
  return [...own].map((column) => {
    const header = cells[first - 1]?.[column];
    return typeof header === "string" && !isBlank(header) ? header : columnName(column);
  });
}

/** What the master added to his workbook, which the next turn's will not have: `Mapa`, or `Tropas: Apodo`. */
export function leftBehind({ book, design, layouts }: Reading): string[] {
  const names = [design.phrases.cover, design.phrases.lists, ...design.sheets.map(({ name }) => name)];
  const ours = new Set(names.map((name) => pageNamed(book, name)));
  const lists = new Map(
    [...layouts.values()].filter(({ sheet }) => !sheet.form).map((list) => [list.name, list]),
  );
  return book.pages.flatMap((page) => {
    if (!ours.has(page)) return [page.name];
    const layout = lists.get(page.name);
    return layout ? ownColumns(page, layout).map((column) => `${page.name}: ${column}`) : [];
  });
}
