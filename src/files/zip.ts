import { unzipSync, zipSync, type UnzipFileInfo } from "fflate";
import { FileError } from "./errors";
import { checkUnpacked } from "./limits";
import { measure } from "./measure";
import type { TurnFile } from "./turn-folder";

/** Workbooks are compressed already, so the files are only stored. A path that ends in `/` is a folder. */
export const zip = (files: readonly TurnFile[]): Uint8Array =>
  zipSync(Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])), { level: 0 });

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

/** Where the first entry has its flags, and the one that says that it needs a password. */
const [FLAGS, ENCRYPTED] = [6, 1];

function extract(bytes: Uint8Array, filter: (part: UnzipFileInfo) => boolean) {
  try {
    return unzipSync(bytes, { filter });
  } catch (cause) {
    throw cause instanceof FileError ? cause : new FileError({ code: "truncated" }, { cause });
  }
}

/** What a zip holds, from its directory alone. One that would unpack past the limits is refused. */
export function partsOf(bytes: Uint8Array): UnzipFileInfo[] {
  if ((bytes[FLAGS] ?? 0) & ENCRYPTED) throw new FileError({ code: "encrypted" });
  const parts: UnzipFileInfo[] = [];
  let unpacked = 0;
  extract(bytes, (part) => {
    unpacked += Math.max(part.size, part.originalSize);
    checkUnpacked(parts.push(part), unpacked);
    return false;
  });
  return parts;
}

/** One file at a time. They are taken by their place, since two may have one name. */
export function* unzipped(bytes: Uint8Array, isWanted = (_name: string) => true): Generator<TurnFile> {
  measure(bytes);
  for (const [index, { name }] of partsOf(bytes).entries()) {
    if (name.endsWith("/") || !isWanted(name)) continue;
    let place = 0;
    const [content] = Object.values(extract(bytes, () => place++ === index));
    if (content) yield { path: name, bytes: content };
  }
}
