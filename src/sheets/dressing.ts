/** How a table looks and the help that it offers, wherever its columns and rows lie. */
import type { Value } from "./book";
import { isStored, keyOf, zoneOf, ZONES, type AnyColumn, type Design, type Sheet } from "./description";
import type { DrawnSheet, Input, Style } from "./drawing";
import { addressOf, areaOf, columnsOf, greyAreas, referenceTo, type Layout, type Layouts } from "./layout";
import { linesNeeded, oneCell, styleOf, TABS, titled } from "./page-style";
import { wordListReference, wordLists } from "./word-lists";

type Styles = DrawnSheet["styles"];
type Cells = DrawnSheet["cells"];

/** In characters. */
const WIDTH = { least: 6, typed: 12, most: 42, formValue: 30, formHint: 90 };

export const zonesOf = (sheet: Sheet) =>
  ZONES.filter((zone) => sheet.columns.some((column) => zoneOf(sheet, column) === zone));

function cellStyle(sheet: Sheet, column: AnyColumn): Style {
  const isText = isStored(column) && column.kind.isText;
  return styleOf(zoneOf(sheet, column), {
    format: isStored(column) ? (isText ? "@" : "General") : (column.format ?? "General"),
    align: sheet.form || isText || column.width ? "left" : "center",
    wrap: column.wrap ?? false,
  });
}

export const cellStyles = (layout: Layout, from: number, to: number): Styles =>
  columnsOf(layout).map((column) => ({
    area: areaOf(layout, column.header, from, to),
    style: cellStyle(layout.sheet, column),
  }));

const headerArea = (layout: Layout, header: string) =>
  areaOf(layout, header, layout.first - 1, layout.first - 1);

const headerStyles = (layout: Layout): Styles =>
  columnsOf(layout).map((column) => ({
    area: headerArea(layout, column.header),
    style: styleOf(`${zoneOf(layout.sheet, column)}Header`, {
      align: layout.sheet.form ? "left" : "center",
      wrap: true,
    }),
  }));

/** In each column, one rectangle for each run of cells that look alike. */
function rowStyles(layout: Layout, rows: readonly object[]): Styles {
  const { sheet, first, last, lines } = layout;
  if (!sheet.roleOf) return cellStyles(layout, first, last);
  const reach = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  return columnsOf(layout).flatMap((column) => {
    const style = cellStyle(sheet, column);
    const roles = new Map(rows.map((row, i) => [lines[i], sheet.roleOf?.(column.header, row, rows[i - 1])]));
    const starts = reach.filter((line) => line === first || roles.get(line) !== roles.get(line - 1));
    return starts.map((from, i) => ({
      area: areaOf(layout, column.header, from, (starts[i + 1] ?? last + 1) - 1),
      style: { ...style, role: roles.get(from) ?? style.role },
    }));
  });
}

/** Only a number that would run into the text on its right is centred. */
function bareStyles(layout: Layout): Styles {
  const columns = columnsOf(layout).filter(isStored);
  return columns
    .filter(({ kind }, i) => !kind.isText && columns[i + 1]?.kind.isText)
    .map(({ header }) => ({ area: areaOf(layout, header), style: styleOf("bare", { align: "center" }) }));
}

/** Gives each grey column of a table its hint and its drop-down, over some lines. */
export function inputsFor(
  design: Design,
  layouts: Layouts,
): (layout: Layout, from: number, to: number) => Input[] {
  const lists = wordLists(design);
  function source(choices: readonly string[] | string | undefined): string | undefined {
    if (typeof choices === "object") return wordListReference(design, lists, choices);
    const layout = layouts.get(choices ?? "");
    return layout && referenceTo(layout, keyOf(layout.sheet).header);
  }
  return (layout, from, to) =>
    columnsOf(layout)
      .filter(isStored)
      .filter((column) => zoneOf(layout.sheet, column) === "grey")
      .map(({ header, hint, kind }) => ({
        area: areaOf(layout, header, from, to),
        title: header,
        hint,
        list: source(kind.choices),
      }));
}

function widthOf(sheet: Sheet, column: AnyColumn, values: readonly Value[]): number {
  if (column.wrap && column.width) return column.width;
  const isTyped = isStored(column) && column.kind.isText && zoneOf(sheet, column) === "grey";
  const choices = isTyped && typeof column.kind.choices === "object" ? column.kind.choices : undefined;
  const longest = [...column.header.split(" "), ...(choices ?? []), ...values].reduce<number>(
    (most, value) => Math.max(most, typeof value === "string" ? value.length + 2 : 0),
    isTyped && !choices ? WIDTH.typed : WIDTH.least,
  );
  return Math.max(column.width ?? 0, Math.min(longest + 1, WIDTH.most));
}

const POINTS = { line: 14.5, section: 27, most: 409 };

/** Not every program grows a row to fit its wrapped text when it opens a file. */
function wrappedHeights(layout: Layout, cells: Cells): DrawnSheet["heights"] {
  const tallest = new Map<number, number>();
  for (const column of columnsOf(layout)) {
    const { header, wrap, width = WIDTH.formValue } = column;
    // No row grows when a formula's answer does.
    const fewest = zoneOf(layout.sheet, column) === "red" ? 2 : 1;
    for (const line of wrap ? layout.lines : []) {
      const { row, column: across } = addressOf(layout, header, line);
      const lines = Math.max(fewest, linesNeeded(String(cells[row]?.[across] ?? ""), width));
      if (lines > (tallest.get(row) ?? 1)) tallest.set(row, lines);
    }
  }
  return [...tallest].map(([row, lines]) => ({
    row,
    points: Math.min(lines * POINTS.line + 3, POINTS.most),
  }));
}

type Shape = Pick<DrawnSheet, "styles" | "widths" | "heights" | "freeze" | "inputs">;

function listShape(layout: Layout, rows: readonly object[], cells: Cells): Shape {
  const { sheet, first, last, end, offsets, lines } = layout;
  const byOffset = new Map(columnsOf(layout).map((column) => [offsets.get(column.header), column]));
  return {
    styles: [
      ...(sheet.bare ? bareStyles(layout) : rowStyles(layout, rows)),
      ...(end !== undefined && end > last ? [{ area: oneCell(end), style: styleOf("note") }] : []),
    ],
    widths: Array.from(cells[first - 1] ?? [], (_, offset) => {
      const column = byOffset.get(offset);
      const values = lines.map((line) => cells[line]?.[offset] ?? null);
      return column ? widthOf(sheet, column, values) : WIDTH.typed;
    }),
    heights: [{ row: first - 1, points: 30 }, ...wrappedHeights(layout, cells)],
    freeze: { rows: first, columns: 1 },
    // A grey cell shows its own hint; the other columns show theirs on the header.
    inputs: columnsOf(layout)
      .filter((column) => zoneOf(sheet, column) !== "grey")
      .map(({ header, hint }) => ({ area: headerArea(layout, header), title: header, hint })),
  };
}

function formShape(layout: Layout, cells: Cells): Shape {
  const { first, offsets } = layout;
  const names = Math.max(...[...offsets.keys()].map((header) => header.length)) + 4;
  const hints = [...offsets.values()].map((row) => ({
    area: oneCell(row, first + 1),
    style: styleOf("note"),
  }));
  const sections = columnsOf(layout).flatMap(({ header, section }) => {
    const row = addressOf(layout, header, first).row - 1;
    return section && cells[row]?.[first - 1] === section ? [row] : [];
  });
  const headings = sections.map((row) => ({ area: oneCell(row, first - 1), style: styleOf("heading") }));
  return {
    styles: [...cellStyles(layout, first, first), ...hints, ...headings],
    widths: [...Array<number>(first - 1).fill(WIDTH.typed), names, WIDTH.formValue, WIDTH.formHint],
    heights: [...sections.map((row) => ({ row, points: POINTS.section })), ...wrappedHeights(layout, cells)],
    freeze: { rows: 0, columns: 0 },
    inputs: [],
  };
}

/** On screen every grey cell is open. In a file, none is that could outdate a red value. */
export type Medium = "screen" | "file";

/** Gives the function that makes a sheet of a table's cells. */
export function dresser(design: Design, layouts: Layouts, medium: Medium) {
  const inputsOf = inputsFor(design, layouts);
  const isOpen = (column: AnyColumn) =>
    medium === "screen" || !design.guarded || (isStored(column) && column.aside === true);
  return (layout: Layout, rows: readonly object[], cells: Cells): DrawnSheet => {
    const shape = layout.sheet.form ? formShape(layout, cells) : listShape(layout, rows, cells);
    return titled({
      ...shape,
      name: layout.name,
      tab: TABS[zonesOf(layout.sheet)[0] ?? "plain"],
      cells,
      styles: [...headerStyles(layout), ...shape.styles],
      inputs: [...shape.inputs, ...inputsOf(layout, layout.first, layout.last)],
      unlocked: greyAreas(layout, isOpen),
    });
  };
}
