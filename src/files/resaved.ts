/** Undoes the two harms that hucre does to an .xlsx that it opens and saves. */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { ZipReader } from "./hucre-parts";
import { NO_DATE } from "./write";

/** It keeps the parts that name the add-in and drops what points to them, which Excel takes for damage. */
const isOfAddIn = (part: string): boolean => part.startsWith("xl/webextensions/");

/** It keeps a lock and drops its password, which is stored as a hash in the attributes of this tag. */
const LOCK = /<(?:\w+:)?(?:sheet|workbook)Protection\b[^>]*?(?=\/?>)/;
const PASSWORD =
  /\s(?:workbook)?(?:password|algorithmName|hashValue|saltValue|spinCount)=("[^"]*"|'[^']*')/gi;

const WORKBOOK = "xl/workbook.xml";

type Parts = Readonly<Record<string, Uint8Array>>;

const textOf = (parts: Parts, part: string): string => strFromU8(parts[part] ?? new Uint8Array());

const attributesIn = (xml: string, tag: string, attribute: string): string[] =>
  Array.from(
    xml.matchAll(new RegExp(`<(?:\\w+:)?${tag}(?=\\s)[^>]*?\\s${attribute}=["']([^"']*)`, "g")),
    ([, value = ""]) => value,
  );

/** The parts that may hold a lock: the workbook, then each sheet in the order of the tabs. */
function lockable(parts: Parts): string[] {
  const links = textOf(parts, "xl/_rels/workbook.xml.rels");
  const ids = attributesIn(links, "Relationship", "Id");
  const paths = attributesIn(links, "Relationship", "Target").map((path) =>
    path.startsWith("/") ? path.slice(1) : `xl/${path}`,
  );
  const tabs = attributesIn(textOf(parts, WORKBOOK), "sheet", "\\w+:id");
  return [WORKBOOK, ...tabs.map((id) => paths[ids.indexOf(id)] ?? "")];
}

export async function mended(saved: Uint8Array, original: Uint8Array): Promise<Uint8Array> {
  const before = Object.fromEntries(await new ZipReader(original).extractAll());
  const passwords = lockable(before).map((part) =>
    LOCK.exec(textOf(before, part))?.[0].match(PASSWORD)?.join(""),
  );
  // Compressing everything again is slow, and most files need nothing.
  if (!passwords.some(Boolean) && !Object.keys(before).some(isOfAddIn)) return saved;

  const after = unzipSync(saved, { filter: ({ name }) => !isOfAddIn(name) });
  lockable(after).forEach((part, i) => {
    const password = passwords[i];
    if (password) after[part] = strToU8(textOf(after, part).replace(LOCK, (lock) => lock + password));
  });
  return zipSync(after, { mtime: NO_DATE });
}
