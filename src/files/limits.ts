import { FileError } from "./errors";

export const MEGABYTE = 1024 * 1024;

/** Far above any real campaign, and low enough that a file past them is refused before it is parsed. */
export const LIMITS = {
  fileBytes: 25 * MEGABYTE,
  unpackedBytes: 128 * MEGABYTE,
  /** Of one sheet. */
  rows: 200_000,
  /** Of all its sheets, each from A1 to its last row and column. */
  cells: 5_000_000,
  /** The different texts of an .xlsx. */
  texts: 500_000,
  /** In one zip or message, with all that they hold in turn. */
  files: 2000,
  nesting: 4,
} as const;

export function checkSize({ length }: Uint8Array): void {
  if (length === 0) throw new FileError({ code: "empty" });
  if (length > LIMITS.fileBytes)
    throw new FileError({ code: "tooLarge", megabytes: LIMITS.fileBytes / MEGABYTE });
}

/** For everything that has come out of one file, or is about to. */
export function checkUnpacked(files: number, bytes: number): void {
  if (files > LIMITS.files) throw new FileError({ code: "tooManyFiles", files: LIMITS.files });
  if (bytes > LIMITS.unpackedBytes) {
    throw new FileError({ code: "tooLargeUnpacked", megabytes: LIMITS.unpackedBytes / MEGABYTE });
  }
}

export function checkExtent(rows: number, cells: number): void {
  if (rows > LIMITS.rows) throw new FileError({ code: "tooManyRows", rows: LIMITS.rows });
  if (cells > LIMITS.cells) throw new FileError({ code: "tooManyCells", cells: LIMITS.cells });
}

export function checkTexts(texts: number): void {
  if (texts > LIMITS.texts) throw new FileError({ code: "tooManyTexts", texts: LIMITS.texts });
}
