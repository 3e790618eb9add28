import { redValues } from "./activation";
import { pageNamed, shown, type Page, type Value } from "./book";
import { drawCover } from "./cover";
import type { Drawing, DrawnSheet } from "./drawing";
import { dresser, type Medium } from "./dressing";
import { styleOf, TABS } from "./page-style";
import type { Reading } from "./reading";
import { drawWordLists } from "./word-lists";

const valuesOf = ({ cells }: Page): Value[][] =>
  Array.from(cells, (row) => Array.from(row ?? [], (cell = null) => shown(cell)));

/** A workbook as it was read, every cell in its place, with the engine's values in the red ones. */
export function redraw(reading: Reading, medium: Medium, red = redValues(reading)): Drawing {
  const { design, book, layouts, lists, content } = reading;
  const values = new Map(book.pages.map((page) => [page.name, valuesOf(page)]));
  for (const { sheet, row, column, value, live } of red) {
    const cells = values.get(sheet) ?? [];
    while (cells.length <= row) cells.push([]);
    const line = cells[row] ?? [];
    while (line.length < column) line.push(null);
    line[column] = live && medium === "file" ? null : value;
  }

  const dress = dresser(design, layouts, medium);
  const tables = [...layouts.values()];
  const ours = [
    drawCover(
      design,
      design.heading(content),
      tables.map(({ sheet }) => sheet),
    ),
    ...tables.map((layout) => dress(layout, lists[layout.sheet.list] ?? [], values.get(layout.name) ?? [])),
    drawWordLists(design),
  ];
  const byPage = new Map(ours.map((sheet) => [pageNamed(book, sheet.name), sheet]));
  return {
    sheets: book.pages.map((page) => byPage.get(page) ?? ownSheet(page.name, values.get(page.name) ?? [])),
  };
}

/** A sheet that the user added: its values, all of them open. */
function ownSheet(name: string, cells: Value[][]): DrawnSheet {
  const columns = cells.reduce((most, row) => Math.max(most, row.length), 1);
  const area = { row: 0, column: 0, rows: Math.max(1, cells.length), columns };
  return {
    name,
    tab: TABS.grey,
    cells,
    styles: [{ area, style: styleOf("plain") }],
    merges: [],
    widths: Array<number>(columns).fill(14),
    heights: [],
    freeze: { rows: 0, columns: 0 },
    inputs: [],
    print: { landscape: false, area },
    unlocked: [area],
  };
}
