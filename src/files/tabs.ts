/** Which part of an .xlsx each tab is. hucre does not say. */
import { strFromU8, unzipSync } from "fflate";

export const WORKBOOK_PART = "xl/workbook.xml";
const LINKS_PART = "xl/_rels/workbook.xml.rels";

interface Tab {
  readonly part: string;
  /** A chart, say, that was moved to a tab of its own. hucre takes one for damage. */
  readonly hasNoCells: boolean;
}

const tagsIn = (xml: Uint8Array | undefined, name: string): string[] =>
  (xml && strFromU8(xml).match(new RegExp(`<(\\w+:)?${name}\\s[^<]*`, "g"))) ?? [];

const attribute = (tag: string, name: string): string =>
  new RegExp(`\\s${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";

export function tabsOf(xlsx: Uint8Array): Tab[] {
  const parts = unzipSync(xlsx, { filter: ({ name }) => name === WORKBOOK_PART || name === LINKS_PART });
  const links = new Map(
    tagsIn(parts[LINKS_PART], "Relationship").map((link) => [attribute(link, "Id"), link]),
  );
  return tagsIn(parts[WORKBOOK_PART], "sheet").map((tab) => {
    const link = links.get(attribute(tab, "\\w+:id")) ?? "";
    const path = attribute(link, "Target");
    return {
      part: path.startsWith("/") ? path.slice(1) : `xl/${path}`,
      hasNoCells: /(chart|dialog|macro)sheet$/i.test(attribute(link, "Type")),
    };
  });
}
