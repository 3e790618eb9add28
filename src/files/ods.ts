/** Readies an .ods for hucre. */
import { strFromU8, strToU8, zipSync } from "fflate";
import { FileError } from "./errors";
import { ZipReader } from "./hucre-parts";
import { checkExtent } from "./limits";

const TAG = /<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^>]*)>/g;
const REPEATS = /number-(?:rows|columns)-repeated="(\d+)"/;

/** One tag can stand for a million filled rows, which hucre would make before it counted them. */
function checkRepeats(content: string): void {
  let [rows, columns, widest] = [0, 0, 0];
  for (const [, tag, attributes = ""] of content.matchAll(TAG)) {
    const count = Number(REPEATS.exec(attributes)?.[1] ?? 1);
    if (tag === "table") [rows, widest] = [0, 0];
    else if (tag === "table-row") [rows, columns] = [rows + count, 0];
    else {
      columns += count;
      const isFilled = !attributes.endsWith("/") || /value-type|formula|spanned/.test(attributes);
      if (isFilled) checkExtent(rows, (widest = Math.max(widest, columns)));
    }
  }
}

/**
 * hucre skips the rows of an .ods that are grouped, or that repeat on every printed page as our headers do,
 * and counts as cells the million empty rows that have a style. So both the wrappers and the styles go.
 */
export async function flattenedOds(bytes: Uint8Array): Promise<Uint8Array> {
  // Unlike fflate, it holds each part to its checksum.
  const parts = new ZipReader(bytes);
  const text = async (part: string) => strFromU8(await parts.extract(part));
  const kind = await text("mimetype");
  if (!kind.includes("spreadsheet")) throw new FileError({ code: "foreign" });
  if ((await text("META-INF/manifest.xml")).includes("encryption-data"))
    throw new FileError({ code: "encrypted" });
  const content = await text("content.xml");
  checkRepeats(content);
  const flat = content
    .replace(/<\/?table:table-(header-rows|row-group|rows)(\s[^>]*)?>/g, "")
    .replace(/(<table:table-cell\b[^>]*?) table:style-name="[^"]*"/g, "$1");
  return zipSync({ mimetype: strToU8(kind), "content.xml": strToU8(flat) }, { level: 0 });
}
