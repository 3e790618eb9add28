/** What the grid needs to know of a drawn sheet, cell by cell. */
import { type Area, columnName, type Position, sheetPrefix } from "../../sheets/address";
import type { Cell, Value } from "../../sheets/book";
import {
  type Drawing,
  type DrawnSheet,
  type Input,
  type Look,
  LOOKS,
  type Style,
} from "../../sheets/drawing";

const UNSTYLED: Style = { role: "prose", format: "General", align: "left", wrap: false };
const USUAL_WIDTH = 12;
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

const covers = (area: Area, { row, column }: Position): boolean =>
  row >= area.row &&
  row < area.row + area.rows &&
  column >= area.column &&
  column < area.column + area.columns;

export const styleAt = (sheet: DrawnSheet, at: Position): Style =>
  sheet.styles.find(({ area }) => covers(area, at))?.style ?? UNSTYLED;

export const inputAt = (sheet: DrawnSheet, at: Position): Input | undefined =>
  sheet.inputs.find(({ area }) => covers(area, at));

export const isOpen = (sheet: DrawnSheet, at: Position): boolean =>
  sheet.unlocked.some((area) => covers(area, at));

export interface Extent {
  readonly rows: number;
  /** In pixels, one for each column. */
  readonly widths: readonly number[];
}

export function extentOf({ cells, styles, widths }: DrawnSheet): Extent {
  const columns = cells.reduce((most, row) => Math.max(most, row.length), Math.max(1, widths.length));
  return {
    rows: styles.reduce((most, { area }) => Math.max(most, area.row + area.rows), Math.max(1, cells.length)),
    widths: Array.from({ length: columns }, (_, at) => Math.round((widths[at] ?? USUAL_WIDTH) * 7 + 10)),
  };
}

/** A name and its value on each line: it has cells to fill in, and no row of headers. */
export const isForm = ({ freeze, inputs }: DrawnSheet): boolean => freeze.rows === 0 && inputs.length > 0;

/** A line of prose with nothing to its right takes the whole row. */
export function isLine(sheet: DrawnSheet, row: number): boolean {
  if (sheet.merges.some((area) => area.row === row && area.column === 0)) return true;
  const look: Look = LOOKS[styleAt(sheet, { row, column: 0 }).role];
  const alone = (sheet.cells[row] ?? []).every((value, column) => column === 0 || value === null);
  return alone && !look.border;
}

/** What the drop-down of an input offers: the column of cells that its list refers to. */
export function choicesFor({ sheets }: Drawing, input: Input | undefined): string[] {
  const [, letters, first, last = first] =
    /\$([A-Z]+)\$(\d+)(?::\$[A-Z]+\$(\d+))?$/.exec(input?.list ?? "") ?? [];
  const rows = sheets.find(({ name }) => input?.list?.startsWith(sheetPrefix(name)))?.cells ?? [];
  return rows
    .slice(Number(first) - 1, Number(last))
    .map((row) => textOf(row.find((_, column) => columnName(column) === letters) ?? null))
    .filter(Boolean);
}

/** As it is edited and copied. */
export const textOf = (cell: Cell): string => (typeof cell === "object" ? (cell?.error ?? "") : String(cell));

/** As Excel takes what is typed, except that nothing becomes a date or a formula. */
export function valueOf(text: string, { format }: Style): Value {
  if (text === "") return null;
  return format !== "@" && PLAIN_NUMBER.test(text.trim()) ? Number(text) : text;
}

/** Cells copied from a spreadsheet: tabs between them, and quotes around one that holds a line break. */
export function fromClipboard(text: string): string[][] {
  const rows: string[][] = [[]];
  const cells = `${text.replace(/\r\n?/g, "\n").replace(/\n$/, "")}\n`.matchAll(
    /(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g,
  );
  for (const [, quoted, bare = "", after] of cells) {
    rows.at(-1)?.push(quoted?.replaceAll('""', '"') ?? bare);
    if (after === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}
