/** What the master added to his workbook, and how much of it reaches the next turn's. */
import { cellName, columnName } from "../address";
import { isBlank, pageNamed, shown, type Page } from "../book";
import type { Layout } from "../layout";
import type { OpenMaster } from "../open";
import type { Reading } from "../reading";
import { NOTES, type Notes } from "./master";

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

/** By the name of their cells. A form has three columns: names, values and hints. */
const besideForm = ({ cells }: Page, { first }: Layout): string[] =>
  cells.flatMap((line = [], row) =>
    line.flatMap((cell, column) => (column > first + 1 && !isBlank(cell) ? cellName({ row, column }) : [])),
  );

/** What the master added to his workbook, which the next turn's will not have: `Mapa`, or `Tropas: Apodo`. */
export function leftBehind({ book, design, layouts }: Reading): string[] {
  const names = [design.phrases.cover, design.phrases.lists, ...design.sheets.map(({ name }) => name)];
  const ours = new Set(names.map((name) => pageNamed(book, name)));
  const tables = new Map(
    [...layouts.values()]
      .filter(({ sheet }) => sheet.name !== NOTES.name)
      .map((layout) => [layout.name, layout]),
  );
  return book.pages.flatMap((page) => {
    if (!ours.has(page)) return [page.name];
    const layout = tables.get(page.name);
    const added = layout ? (layout.sheet.form ? besideForm : ownColumns)(page, layout) : [];
    return added.map((place) => `${page.name}: ${place}`);
  });
}

/** His notes, with whatever he wrote on their sheet outside its two columns, each under the name of its cell. */
export function carriedNotes({ notes, reading: { book, design, layouts } }: OpenMaster): Notes {
  const layout = layouts.get(NOTES.name);
  const columns = new Set(layout?.offsets.values());
  const isInTable = (row: number, column: number) => layout && row >= layout.first - 1 && columns.has(column);
  const printed = [`${NOTES.name} · `, NOTES.about, design.phrases.zones.grey.join(": "), design.phrases.end];
  const scribbles = (pageNamed(book, NOTES.name)?.cells ?? []).flatMap((line = [], row) =>
    line.flatMap((cell, column) => {
      const text = String(shown(cell));
      const isKnown =
        isBlank(cell) || isInTable(row, column) || printed.some((ours) => text.startsWith(ours));
      return isKnown ? [] : { subject: cellName({ row, column }), text };
    }),
  );
  return { ...notes, loose: [...notes.loose, ...scribbles] };
}
