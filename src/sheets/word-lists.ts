/** The sheet that holds the words of the drop-downs, since a list kept in the rule itself is split at commas and cut short. */
import { fixedAreaName, sheetPrefix } from "./address";
import { isStored, zoneOf, type Design } from "./description";
import type { DrawnSheet } from "./drawing";
import { TABLE_ROW } from "./layout";
import { oneCell, styleOf, TABS, titled } from "./page-style";

const isSame = (a: readonly string[], b: readonly string[]): boolean => a.join() === b.join();

export interface WordList {
  readonly header: string;
  readonly words: readonly string[];
}

/** The sets of words that grey cells offer, each once, in the order of their columns. */
export function wordLists({ sheets }: Design): WordList[] {
  const lists = sheets.flatMap((sheet) =>
    sheet.columns.filter(isStored).flatMap((column) => {
      const words = column.kind.choices;
      const isOffered = typeof words === "object" && zoneOf(sheet, column) === "grey";
      return isOffered ? [{ header: `${sheet.name}: ${column.header}`, words }] : [];
    }),
  );
  return lists.filter(({ words }, i) => lists.findIndex((other) => isSame(other.words, words)) === i);
}

export function wordListReference(
  { phrases }: Design,
  lists: readonly WordList[],
  words: readonly string[],
): string {
  const column = lists.findIndex((list) => isSame(list.words, words));
  return (
    sheetPrefix(phrases.lists) + fixedAreaName({ row: TABLE_ROW + 1, column, rows: words.length, columns: 1 })
  );
}

export function drawWordLists(design: Design): DrawnSheet {
  const lists = wordLists(design);
  const rows = Math.max(1, ...lists.map(({ words }) => words.length));
  const columns = Math.max(1, lists.length);
  return titled({
    name: design.phrases.lists,
    tab: TABS.plain,
    cells: [
      [design.phrases.lists],
      [design.phrases.aboutLists],
      [],
      lists.map(({ header }) => header),
      ...Array.from({ length: rows }, (_, i) => lists.map(({ words }) => words[i] ?? null)),
    ],
    styles: [
      { area: { ...oneCell(TABLE_ROW), columns }, style: styleOf("plainHeader") },
      { area: { ...oneCell(TABLE_ROW + 1), rows, columns }, style: styleOf("plain", { format: "@" }) },
    ],
    widths: lists.map(
      ({ header, words }) => Math.max(header.length, ...words.map((word) => word.length)) + 2,
    ),
    heights: [],
    freeze: { rows: TABLE_ROW + 1, columns: 0 },
    inputs: [],
    unlocked: [],
  });
}
