/** From the bytes of an .xlsx, .ods or .xls to a book. */
import { bytesToHex } from "@noble/hashes/utils.js";
import { EncryptedFileError, ParseError, read, type CellValue, type Sheet } from "hucre";
import type { Book, Cell, Page } from "../sheets/book";
import { FileError, type FileProblem } from "./errors";
import { checkSize, LIMITS } from "./limits";
import { measure } from "./measure";
import { flattenedOds } from "./ods";
import { isZip, partsOf } from "./zip";

const isCompoundFile = (bytes: Uint8Array) => [0xd0, 0xcf, 0x11, 0xe0].every((byte, i) => bytes[i] === byte);

/** [MS-XLS] 2.1.7.20.3: a workbook's first record, an optional WriteProtect, and then FilePass. */
const ENCRYPTED_XLS = /^0908100000060500.{24}(86000000)?2f00/;
const SMALLEST_SECTOR = 64;

/** hucre would parse its enciphered records as if they were plain. */
function isEncryptedXls(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at += SMALLEST_SECTOR) {
    if (bytes[at] === 0x09 && ENCRYPTED_XLS.test(bytesToHex(bytes.subarray(at, at + 26)))) return true;
  }
  return false;
}

/** `only` chooses the sheets worth parsing. */
export async function readWorkbookFile(bytes: Uint8Array, only?: (sheet: string) => boolean): Promise<Book> {
  checkSize(bytes);
  if (!isZip(bytes) && !isCompoundFile(bytes)) throw new FileError({ code: "foreign" });
  if (isCompoundFile(bytes) && isEncryptedXls(bytes)) throw new FileError({ code: "encrypted" });
  try {
    const { sheets } = await read(isZip(bytes) ? checkedPackage(bytes) : bytes, {
      sheets: only && (({ name }) => only(name)),
    });
    return { pages: sheets.map(pageOf) };
  } catch (cause) {
    if (cause instanceof FileError) throw cause;
    throw new FileError(problemOf(bytes, cause), { cause });
  }
}

function problemOf(bytes: Uint8Array, cause: unknown): FileProblem {
  if (cause instanceof ParseError && /cells.*limit/.test(cause.message))
    return { code: "tooManyCells", cells: LIMITS.cells };
  if (!(cause instanceof EncryptedFileError)) return { code: "truncated" };
  // hucre says this of every compound file that it cannot read as an .xls: a Word document, or half a workbook.
  const text = new TextDecoder("utf-16le").decode(bytes);
  if (text.includes("__substg1.0_")) return { code: "outlookMessage" };
  if (text.includes("EncryptedPackage") || cause.format) return { code: "encrypted" };
  return { code: /WordDocument|PowerPoint/.test(text) ? "foreign" : "truncated" };
}

export const isXlsx = (bytes: Uint8Array): boolean =>
  isZip(bytes) && partsOf(bytes).some(({ name }) => name.startsWith("xl/"));

function checkedPackage(bytes: Uint8Array): Uint8Array {
  const isOpenDocument = partsOf(bytes).some(({ name }) => name === "mimetype");
  if (!isOpenDocument && !isXlsx(bytes)) throw new FileError({ code: "foreign" });
  measure(bytes);
  return isOpenDocument ? flattenedOds(bytes) : bytes;
}

/** `2027-03-04`, or `2027-01-08 23:59`. */
const dateText = (date: Date): string =>
  new Date(date.getTime() + 500).toISOString().slice(0, 16).replace("T", " ").replace(" 00:00", "");

export const cellOf = (value: CellValue): Cell => (value instanceof Date ? dateText(value) : value);

const ERROR_TEXT = /^(#[A-Z0-9/!?¡¿]+|Err:\d+)$/;

function pageOf({ name, rows, cells: details, merges }: Sheet): Page {
  const cells = rows.map((row) => row.map(cellOf));
  const formulas: string[][] = [];
  for (const [key, { type, value, formula }] of details ?? []) {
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
