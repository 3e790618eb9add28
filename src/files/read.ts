/** From the bytes of an .xlsx, .ods or .xls to a book. */
import { openXlsx, read, type CellValue, type RoundtripWorkbook, type Sheet } from "hucre";
import type { Book, Cell, Page } from "../sheets/book";
import { FileError } from "./errors";
import { checkSize } from "./limits";
import { measure } from "./measure";
import { flattenedOds } from "./ods";
import { tabsOf } from "./tabs";
import { isCompoundFile, xlsSheets } from "./xls";
import { isZip, partsOf } from "./zip";

type Choice = (sheet: string) => boolean;

function refuse(cause: unknown): never {
  throw cause instanceof FileError ? cause : new FileError({ code: "truncated" }, { cause });
}

/** `only` chooses the sheets worth parsing. Others may be read all the same. */
export async function readWorkbookFile(bytes: Uint8Array, only: Choice = () => true): Promise<Book> {
  checkSize(bytes);
  const sheets = await (isCompoundFile(bytes) ? xlsSheets(bytes) : zippedSheets(bytes, only)).catch(refuse);
  return { pages: sheets.map(pageOf) };
}

/** An .xlsx with its styles and all its other parts, to be changed and saved once. */
export interface WholeXlsx {
  readonly bytes: Uint8Array;
  readonly book: Book;
  readonly file: RoundtripWorkbook;
}

export const readWholeXlsx = (bytes: Uint8Array): Promise<WholeXlsx> => wholeXlsx(bytes).catch(refuse);

async function wholeXlsx(bytes: Uint8Array): Promise<WholeXlsx> {
  checkSize(bytes);
  if (!isXlsx(bytes)) {
    // An encrypted or foreign file is called so, since saving it as .xlsx is no remedy.
    await readWorkbookFile(bytes, () => false);
    throw new FileError({ code: "notXlsx" });
  }
  measure(bytes);
  if (tabsOf(bytes).some(({ hasNoCells }) => hasNoCells)) throw new FileError({ code: "chartSheet" });
  const file = await openXlsx(bytes, { readStyles: true });
  return { bytes, file, book: { pages: file.sheets.map(pageOf) } };
}

const isXlsx = (bytes: Uint8Array): boolean =>
  isZip(bytes) && partsOf(bytes).some(({ name }) => name.startsWith("xl/"));

async function zippedSheets(bytes: Uint8Array, only: Choice): Promise<Sheet[]> {
  const isOpenDocument = isZip(bytes) && partsOf(bytes).some(({ name }) => name === "mimetype");
  if (!isOpenDocument && !isXlsx(bytes)) throw new FileError({ code: "foreign" });
  measure(bytes);
  if (isOpenDocument)
    return (await read(await flattenedOds(bytes), { sheets: ({ name }) => only(name) })).sheets;

  const tabs = tabsOf(bytes);
  // A chart's tab is read as an empty sheet, so that the master hears that it stays behind.
  const charts: Sheet[] = [];
  const { sheets } = await read(bytes, {
    sheets({ name, index }) {
      if (!tabs[index]?.hasNoCells) return only(name);
      charts.push({ name, rows: [] });
      return false;
    },
  });
  return [...sheets, ...charts];
}

/** `2027-03-04`, or `2027-01-08 23:59`. A number too large for a date shows as it does in Excel. */
function dateText(date: Date): string {
  const rounded: string | null = new Date(date.getTime() + 500).toJSON();
  return rounded?.slice(0, 16).replace("T", " ").replace(" 00:00", "") ?? "#####";
}

export const cellOf = (value: CellValue): Cell => (value instanceof Date ? dateText(value) : value);

const ERROR_TEXT = /^(#[A-Z0-9/!?¡¿]+|Err:\d+)$/;

function pageOf({ name, rows, cells: details, merges }: Sheet): Page {
  const cells = rows.map((row) => row.map(cellOf));
  const formulas: string[][] = [];
  for (const [key, { type, value, formula }] of details ?? []) {
    if (formula === undefined && type !== "error") continue;
    const [row = 0, column = 0] = key.split(",").map(Number);
    if (formula !== undefined) (formulas[row] ??= [])[column] = `=${formula}`;
    // An .ods has no type for errors, and spells them in the language of whoever saved it.
    if (type === "error" || (formula && ERROR_TEXT.test(String(value))))
      (cells[row] ??= [])[column] = { error: String(value) };
  }
  return {
    name,
    cells,
    formulas,
    merges: merges?.map(({ startRow, startCol, endRow, endCol }) => ({
      row: startRow,
      column: startCol,
      rows: endRow - startRow + 1,
      columns: endCol - startCol + 1,
    })),
  };
}
