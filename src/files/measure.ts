/**
 * Holds a zip to the limits by what is really in it, before any parser sees it. A directory can lie about
 * sizes, and hucre fills in every cell up to the farthest, so a few kilobytes could take gigabytes.
 */
import { Unzip, UnzipInflate } from "fflate";
import { FileError } from "./errors";
import { checkExtent, checkUnpacked } from "./limits";

/** Deflate expands at most a thousandfold, so this bounds what is held at once. */
const STEP = 4096;
/** Longer than any tag that is looked for, so that one cut in two is found whole. */
const OVERLAP = 32;

const SHEET_PART = /^(xl\/worksheets\/[^/]+|content)\.xml$/;
const CELL = / r="([A-Z]{1,3})(\d+)"/g;
const ROW_END = /<\/(\w+:)?(table-)?row>/g;

const columnNumber = (letters: string): number =>
  Array.from(letters).reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** Gives a function to be fed a sheet's XML, piece by piece. */
function extentGuard(): (piece: Uint8Array) => void {
  const decoder = new TextDecoder();
  let [tail, rowEnds, lastRow, lastColumn] = ["", 0, 0, ""];
  return (piece) => {
    const fresh = decoder.decode(piece);
    const text = tail + fresh;
    tail = text.slice(-OVERLAP);
    rowEnds += fresh.match(ROW_END)?.length ?? 0;
    for (const [, column = "", row] of text.matchAll(CELL)) {
      lastRow = Math.max(lastRow, Number(row));
      if (column.length === lastColumn.length ? column > lastColumn : column.length > lastColumn.length)
        lastColumn = column;
    }
    checkExtent(Math.max(rowEnds, lastRow), columnNumber(lastColumn));
  };
}

export function measure(bytes: Uint8Array): void {
  let unpacked = 0;
  const reader = new Unzip((part) => {
    const guard = SHEET_PART.test(part.name) ? extentGuard() : undefined;
    part.ondata = (error, piece) => {
      if (error) throw error;
      checkUnpacked(0, (unpacked += piece.length));
      guard?.(piece);
    };
    part.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP)
      reader.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  } catch (error) {
    // Whether the file is damaged is for its reader to say.
    if (error instanceof FileError) throw error;
  }
}
