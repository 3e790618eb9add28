/** Refreshes the red values of an .xlsx inside the file itself, so that whatever its owner added stays. */
import { dateToSerial, saveXlsx, type Cell, type Sheet } from "hucre";
import { redValues } from "../sheets/activation";
import { isErrorCell, type Page, type Value } from "../sheets/book";
import type { DrawnSheet } from "../sheets/drawing";
import type { Workbook } from "../sheets/open";
import { redraw } from "../sheets/redraw";
import { cellOf, type WholeXlsx } from "./read";
import { mended } from "./resaved";
import { literalRow, NO_DATE, PROTECTION, styleGrid } from "./write";

/** `workbook` is what the file holds, and any edits made since it was read: those are written too. */
export async function recalcXlsx({ bytes, file }: WholeXlsx, { reading }: Workbook): Promise<Uint8Array> {
  const red = redValues(reading);
  const sheets = new Map(file.sheets.map((sheet) => [sheet.name, sheet]));
  const drawn = new Map(redraw(reading, "file", red).sheets.map((sheet) => [sheet.name, sheet]));

  for (const page of reading.book.pages) writeEdits(sheets.get(page.name), page);
  for (const { sheet, row, column, value, live } of red)
    put(sheets.get(sheet), row, column, live ? null : value);
  for (const { name } of reading.layouts.values()) lockAsNew(sheets.get(name), drawn.get(name));
  for (const sheet of file.sheets) readyForSaving(sheet, file.dateSystem === "1904");
  file.properties = { ...file.properties, modified: file.properties?.modified ?? NO_DATE };
  return mended(await saveXlsx(file), bytes);
}

const cellsOf = (sheet: Sheet) => (sheet.cells ??= new Map<string, Cell>());

/** Replaces a cell's value or formula, and keeps the rest of it. */
function put(sheet: Sheet | undefined, row: number, column: number, value: Value): void {
  if (!sheet) return;
  const cells = cellsOf(sheet);
  const { style, comment } = cells.get(`${row},${column}`) ?? {};
  cells.set(`${row},${column}`, { value, type: "string", style, comment });
  while (sheet.rows.length <= row) sheet.rows.push([]);
  const line = sheet.rows[row] ?? [];
  line[column] = value;
}

function writeEdits(sheet: Sheet | undefined, { cells }: Page): void {
  cells.forEach((line, row) =>
    line?.forEach((cell, column) => {
      const stored = cellOf(sheet?.rows[row]?.[column] ?? null);
      if (!isErrorCell(cell) && (cell ?? "") !== (stored ?? "")) put(sheet, row, column, cell);
    }),
  );
}

/** The formulas are gone, so the cells that they followed are locked again. Rows added to a list get their looks. */
function lockAsNew(sheet: Sheet | undefined, drawn: DrawnSheet | undefined): void {
  if (!sheet || !drawn) return;
  const cells = cellsOf(sheet);
  styleGrid(drawn).forEach((styles, row) =>
    styles.forEach((ours, column) => {
      const cell = cells.get(`${row},${column}`) ?? { value: null, type: "empty" };
      const isKept = cell.style?.border || cell.style?.fill || !ours?.border;
      cell.style = {
        ...(isKept ? cell.style : { ...ours, ...numberFormat(cell) }),
        protection: ours?.protection,
      };
      cells.set(`${row},${column}`, cell);
    }),
  );
  sheet.protection = PROTECTION;
}

const numberFormat = ({ value, style }: Cell) => (value instanceof Date ? { numFmt: style?.numFmt } : {});

/** hucre loses a formula's result if it is a text or a date, and prefers a cell's own copy of its text to the escaped one. */
function readyForSaving(sheet: Sheet, is1904: boolean): void {
  const cells = cellsOf(sheet);
  for (const cell of cells.values()) {
    const { formula, type, value } = cell;
    if (formula !== undefined && type !== "error")
      cell.formulaResult = value instanceof Date ? dateToSerial(value, is1904) : value;
    cell.value = null;
  }
  sheet.rows = sheet.rows.map((values, row) => literalRow(values, row, cells));
}
