/** Where a table lies on its sheet. A form is a list turned on its side, and the same code serves both. */
import { fold } from "../rules/words";
import { fixedAreaName, sheetPrefix, type Address, type Area, type Position } from "./address";
import { cellAt, isBlank, isErrorCell, isText, type Cell, type Page } from "./book";
import { isStored, zoneOf, type AnyColumn, type Sheet } from "./description";

/** A line is a row of a list, or the column of a form's values. An offset counts along a line. */
export interface Layout {
  readonly sheet: Sheet;
  /** As the workbook spells it. */
  readonly name: string;
  readonly offsets: ReadonlyMap<string, number>;
  /** The line of each row of data. */
  readonly lines: readonly number[];
  /** The table's reach, spare lines included. The headers are on the line before the first. */
  readonly first: number;
  readonly last: number;
  /** The line that closes a list that can grow. */
  readonly end?: number;
}

/** By the name that the description gives each sheet. */
export type Layouts = ReadonlyMap<string, Layout>;

/** The title, what the sheet is for and the legend come before a table. */
export const TABLE_ROW = 3;

const positionOf = (sheet: Sheet, line: number, offset: number): Position =>
  sheet.form ? { row: offset, column: line } : { row: line, column: offset };

/** A cell under that header, or in the first column if the header is gone. */
export function addressOf({ sheet, name, offsets }: Layout, header: string, line: number): Address {
  const { row, column } = positionOf(sheet, line, offsets.get(header) ?? 0);
  return { sheet: name, row, column };
}

export function areaOf(layout: Layout, header: string, from = layout.first, to = layout.last): Area {
  const { row, column } = addressOf(layout, header, from);
  return { row, column, rows: layout.sheet.form ? 1 : to - from + 1, columns: 1 };
}

export const referenceTo = (layout: Layout, header: string): string =>
  sheetPrefix(layout.name) + fixedAreaName(areaOf(layout, header));

/** The described columns that the sheet still has. */
export const columnsOf = ({ sheet, offsets }: Layout): AnyColumn[] =>
  sheet.columns.filter(({ header }) => offsets.has(header));

/** Rectangles that cover the chosen grey columns, neighbours together. */
export function greyAreas(layout: Layout, isChosen: (column: AnyColumn) => boolean = () => true): Area[] {
  const areas: Area[] = [];
  for (const column of columnsOf(layout)) {
    if (zoneOf(layout.sheet, column) !== "grey" || !isChosen(column)) continue;
    const area = areaOf(layout, column.header);
    const before = areas.at(-1);
    if (before?.row === area.row && before.column + before.columns === area.column) {
      areas[areas.length - 1] = { ...before, columns: before.columns + 1 };
    } else areas.push(area);
  }
  return areas;
}

/** The layout in which a table of so many rows is drawn. */
export function freshLayout(sheet: Sheet, rows: number): Layout {
  const first = sheet.form ? 1 : TABLE_ROW + 1;
  const last = first + Math.max(1, rows + (sheet.spare ?? 0)) - 1;
  const places = sheet.columns.flatMap(({ header, section }) => (section ? [undefined, header] : [header]));
  const start = sheet.form ? TABLE_ROW : 0;
  return {
    sheet,
    name: sheet.name,
    offsets: new Map(sheet.columns.map(({ header }) => [header, start + places.indexOf(header)])),
    lines: Array.from({ length: rows }, (_, i) => first + i),
    first,
    last,
    end: sheet.spare ? last + 1 : undefined,
  };
}

/** How far people may push a table down or across by adding things before it. */
export const SEARCH_DEPTH = 60;

/** `N°`, `Nº` and `n` are one header, as are `At.mag` and `At mag`. */
export const headerKey = (header: string): string => fold(header).replace(/[°º. ]/g, "");

function cellsOfLine(sheet: Sheet, page: Page, line: number): readonly Cell[] {
  if (!sheet.form) return page.cells[line] ?? [];
  return Array.from(page.cells.slice(0, 2 * SEARCH_DEPTH), (row) => row?.[line] ?? null);
}

/** The line with the most headers on it, and each place where they stand. */
function findHeaders(sheet: Sheet, page: Page): { line: number; places: Map<string, number[]> } {
  const headers = new Map(sheet.columns.map(({ header }) => [headerKey(header), header]));
  let best = { line: 0, places: new Map<string, number[]>() };
  for (let line = 0; line < SEARCH_DEPTH && best.places.size < headers.size; line++) {
    const places = new Map<string, number[]>();
    cellsOfLine(sheet, page, line).forEach((cell, offset) => {
      const header = typeof cell === "string" && headers.get(headerKey(cell));
      if (header) places.set(header, [...(places.get(header) ?? []), offset]);
    });
    if (places.size > best.places.size) best = { line, places };
  }
  return best;
}

/** A form's values stand beside their names, unless none does and they can be told in another column. */
function findValues(sheet: Sheet, page: Page, names: number, offsets: ReadonlyMap<string, number>): number {
  const telling = sheet.columns.filter(isStored).filter(({ kind }) => !kind.isText || kind.choices);
  const valuesIn = (line: number): number =>
    telling.filter(({ header, kind }) => {
      const cell = cellAt(page, offsets.get(header) ?? -1, line);
      return !isBlank(cell) && !isErrorCell(cell) && "value" in kind.read(String(cell), (_, name) => name);
    }).length;
  if (valuesIn(names + 1) > 0) return names + 1;
  const counts = Array.from({ length: SEARCH_DEPTH }, (_, line) => valuesIn(line));
  return counts.some(Boolean) ? counts.indexOf(Math.max(...counts)) : names + 1;
}

/** Finds a table by its headers alone. `top` is their line, and `repeats` are those that stand a second time. */
export function findLayout(
  sheet: Sheet,
  page: Page,
  closingLine: string,
): { layout: Layout; top: number; repeats: (Position & { header: string })[] } {
  const { line: top, places } = findHeaders(sheet, page);
  const offsets = new Map([...places].map(([header, [offset = 0]]) => [header, offset]));
  const repeats = [...places].flatMap(([header, [, ...others]]) =>
    others.map((offset) => ({ header, ...positionOf(sheet, top, offset) })),
  );
  const first = sheet.form ? findValues(sheet, page, top, offsets) : top + 1;
  const found = { sheet, name: page.name, offsets, first };
  if (sheet.form) return { layout: { ...found, lines: [first], last: first }, top, repeats };

  const read = sheet.columns.filter(isStored).flatMap(({ header }) => offsets.get(header) ?? []);
  const lines: number[] = [];
  let end: number | undefined;
  for (let line = first; line < page.cells.length; line++) {
    const isData = (offset: number) => {
      const cell = cellAt(page, line, offset);
      return !isBlank(cell) && !isText(cell, closingLine);
    };
    if (read.some(isData)) lines.push(line);
    else if (page.cells[line]?.some((cell) => isText(cell, closingLine))) end = line;
  }
  const last = Math.max(first, lines.at(-1) ?? 0, (end ?? 0) - 1);
  return { layout: { ...found, lines, last, end }, top, repeats };
}
