/** Holds a zip to the limits by what is really in it, before any parser sees it: its directory can lie. */
import { Unzip, UnzipInflate } from "fflate";
import { FileError } from "./errors";
import { cellCounter, scannerFor } from "./extent";
import { checkUnpacked } from "./limits";

/** Deflate expands at most a thousandfold, so this bounds what is held at once. */
const STEP = 2048;
/** Longer than any tag that is scanned for. */
const LONGEST_TAG = 4096;

/** A tag that is cut in two waits for its other half. */
function inWholeTags(scan: (xml: string) => void): (piece: Uint8Array) => void {
  const decoder = new TextDecoder();
  let waiting = "";
  return (piece) => {
    const xml = waiting + decoder.decode(piece);
    const end = xml.lastIndexOf(">") + 1;
    scan(xml.slice(0, end));
    waiting = xml.slice(end).slice(-LONGEST_TAG);
  };
}

export function measure(bytes: Uint8Array): void {
  const cells = cellCounter();
  let unpacked = 0;
  const reader = new Unzip((part) => {
    const scanner = scannerFor(part.name, cells);
    const scan = scanner && inWholeTags(scanner);
    part.ondata = (error, piece) => {
      if (error) throw error;
      checkUnpacked(0, (unpacked += piece.length));
      scan?.(piece);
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
