/** From the bytes of an .xlsx, .ods or .xls to a book. */
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from "fflate";
import { EncryptedFileError, ParseError, read, type CellValue, type Sheet } from "hucre";
import type { Book, Cell, Page } from "../sheets/book";
import { FileError, type FileProblem } from "./errors";
import { checkSize, LIMITS } from "./limits";
import { isZip, partsOf } from "./zip";

const isCompoundFile = (bytes: Uint8Array) => [0xd0, 0xcf, 0x11, 0xe0].every((byte, i) => bytes[i] === byte);

const TOO_MANY_ROWS = { code: "tooManyRows", rows: LIMITS.rows } as const;

/** `only` chooses the sheets worth parsing. */
export async function readWorkbookFile(bytes: Uint8Array, only?: (sheet: string) => boolean): Promise<Book> {
  checkSize(bytes);
  if (!isZip(bytes) && !isCompoundFile(bytes)) throw new FileError({ code: "foreign" });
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
  if (cause instanceof ParseError && /cells.*limit/.test(cause.message)) return TOO_MANY_ROWS;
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
  if (isXlsx(bytes)) return bytes;
  if (partsOf(bytes).some(({ name }) => name === "mimetype")) return flattenedOds(unzipSync(bytes));
  throw new FileError({ code: "foreign" });
}

/**
 * hucre skips the rows of an .ods that are grouped, or that repeat on every printed page as our headers do,
 * and counts as cells the million empty rows that have a style. So both the wrappers and the styles go.
 */
function flattenedOds(parts: Unzipped): Uint8Array {
  const text = (name: string) => strFromU8(parts[name] ?? new Uint8Array());
  if (!text("mimetype").includes("spreadsheet")) throw new FileError({ code: "foreign" });
  if (text("META-INF/manifest.xml").includes("encryption-data")) throw new FileError({ code: "encrypted" });
  const content = text("content.xml")
    .replace(/<\/?table:table-(header-rows|row-group|rows)(\s[^>]*)?>/g, "")
    .replace(/(<table:table-cell\b[^>]*?) table:style-name="[^"]*"/g, "$1");
  return zipSync({ mimetype: strToU8(text("mimetype")), "content.xml": strToU8(content) }, { level: 0 });
}

/** `2027-03-04`, or `2027-01-08 23:59`. */
const dateText = (date: Date): string =>
  new Date(date.getTime() + 500).toISOString().slice(0, 16).replace("T", " ").replace(" 00:00", "");

export const cellOf = (value: CellValue): Cell => (value instanceof Date ? dateText(value) : value);

const ERROR_TEXT = /^(#[A-Z0-9/!?¡¿]+|Err:\d+)$/;

function pageOf({ name, rows, cells: details, merges }: Sheet): Page {
  if (rows.findLastIndex((row) => row.some((value) => value !== null)) >= LIMITS.rows) {
    throw new FileError(TOO_MANY_ROWS);
  }
  const cells = rows.slice(0, LIMITS.rows).map((row) => row.map(cellOf));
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
