/** Undoes the two harms that hucre does to an .xlsx that it opens and saves. */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { ZipReader } from "./hucre-parts";
import { tabsOf, WORKBOOK_PART } from "./tabs";
import { NO_DATE } from "./write";

/** It keeps the parts that name the add-in and drops what points to them, which Excel takes for damage. */
const isOfAddIn = (part: string): boolean => part.startsWith("xl/webextensions/");

/** It keeps a lock and drops its password, which is stored as a hash in the attributes of this tag. */
const LOCK = /<(?:\w+:)?(?:sheet|workbook)Protection\b[^>]*?(?=\/?>)/;
const PASSWORD =
  /\s(?:workbook)?(?:password|algorithmName|hashValue|saltValue|spinCount)=("[^"]*"|'[^']*')/gi;

const lockable = (xlsx: Uint8Array): string[] => [WORKBOOK_PART, ...tabsOf(xlsx).map(({ part }) => part)];

const textOf = (part?: Uint8Array): string => (part ? strFromU8(part) : "");

export async function mended(saved: Uint8Array, original: Uint8Array): Promise<Uint8Array> {
  const before = await new ZipReader(original).extractAll();
  const passwords = lockable(original).map((part) =>
    LOCK.exec(textOf(before.get(part)))?.[0]
      .match(PASSWORD)
      ?.join(""),
  );
  // Compressing everything again is slow, and most files need nothing.
  if (!passwords.some(Boolean) && ![...before.keys()].some(isOfAddIn)) return saved;

  const after = unzipSync(saved, { filter: ({ name }) => !isOfAddIn(name) });
  lockable(saved).forEach((part, i) => {
    const password = passwords[i];
    if (password) after[part] = strToU8(textOf(after[part]).replace(LOCK, (lock) => lock + password));
  });
  return zipSync(after, { mtime: NO_DATE });
}
