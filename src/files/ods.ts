/** Readies an .ods for hucre. */
import { strFromU8, strToU8, zipSync } from "fflate";
import { FileError } from "./errors";
import { ZipReader } from "./hucre-parts";

/**
 * hucre skips the rows of an .ods that are grouped, or that repeat on every printed page as our headers do,
 * and counts as cells the million empty rows that have a style. So both the wrappers and the styles go.
 */
export async function flattenedOds(bytes: Uint8Array): Promise<Uint8Array> {
  const parts = new ZipReader(bytes);
  const text = async (part: string) => strFromU8(await parts.extract(part));
  const kind = await text("mimetype");
  if (!kind.includes("spreadsheet")) throw new FileError({ code: "foreign" });
  if ((await text("META-INF/manifest.xml")).includes("encryption-data"))
    throw new FileError({ code: "encrypted" });
  const content = await text("content.xml");
  const flat = content
    .replace(/<\/?table:table-(header-rows|row-group|rows)(\s[^>]*)?>/g, "")
    .replace(/(<table:table-cell\b[^>]*?) table:style-name="[^"]*"/g, "$1");
  return zipSync({ mimetype: strToU8(kind), "content.xml": strToU8(flat) }, { level: 0 });
}
