/** Rows and columns count from 0. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

export interface Address extends Position {
  readonly sheet: string;
}

/** A rectangle, from its top left cell. */
export interface Area extends Position {
  readonly rows: number;
  readonly columns: number;
}

const LETTERS = 26;

export const columnName = (column: number): string =>
  (column < LETTERS ? "" : columnName(Math.floor(column / LETTERS) - 1)) +
  String.fromCharCode(65 + (column % LETTERS));

/** `C5` */
export const cellName = ({ row, column }: Position): string => `${columnName(column)}${row + 1}`;

const fixedName = ({ row, column }: Position): string => `$${columnName(column)}$${row + 1}`;

function span({ row, column, rows, columns }: Area, name: (position: Position) => string): string {
  const first = name({ row, column });
  const last = name({ row: row + rows - 1, column: column + columns - 1 });
  return first === last ? first : `${first}:${last}`;
}

/** `C5:D9` */
export const areaName = (area: Area): string => span(area, cellName);

/** `$C$5:$D$9` */
export const fixedAreaName = (area: Area): string => span(area, fixedName);

/** `Tropas!`, quoted only where Excel itself would, since repair compares the text that Excel hands back. */
export const sheetPrefix = (sheet: string): string =>
  /^\p{L}+$/u.test(sheet) ? `${sheet}!` : `'${sheet.replaceAll("'", "''")}'!`;
