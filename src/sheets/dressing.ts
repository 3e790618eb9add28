/** How the cells of a table look, and the help that they offer. */
import { fixedAreaName, sheetPrefix } from "./address";
import { isStored, keyOf, zoneOf, type AnyColumn, type Design, type Sheet } from "./description";
import type { DrawnSheet, Input, Role, Style } from "./drawing";
import { areaOf, columnsOf, referenceTo, TABLE_ROW, type Layout, type Layouts } from "./layout";

export const styleOf = (role: Role, rest?: Partial<Style>): Style => ({
  role,
  format: "General",
  align: "left",
  wrap: false,
  ...rest,
});

function cellStyle(sheet: Sheet, column: AnyColumn): Style {
  const isText = isStored(column) && column.kind.isText;
  return styleOf(zoneOf(sheet, column), {
    format: isStored(column) ? (isText ? "@" : "General") : (column.format ?? "General"),
    align: sheet.form || isText || column.width ? "left" : "center",
    wrap: column.wrap ?? false,
  });
}

export const cellStyles = (layout: Layout, from: number, to: number): DrawnSheet["styles"] =>
  columnsOf(layout).map((column) => ({
    area: areaOf(layout, column.header, from, to),
    style: cellStyle(layout.sheet, column),
  }));

/** The sets of words that grey cells offer, each once, in the order of their columns on the lists sheet. */
export function wordLists({ sheets }: Design): { header: string; words: readonly string[] }[] {
  const lists = sheets.flatMap((sheet) =>
    sheet.columns.filter(isStored).flatMap((column) => {
      const words = column.kind.choices;
      const isOffered = typeof words === "object" && zoneOf(sheet, column) === "grey";
      return isOffered ? [{ header: column.header, words }] : [];
    }),
  );
  return lists.filter(({ words }, i) => lists.findIndex((other) => isSame(other.words, words)) === i);
}

const isSame = (a: readonly string[], b: readonly string[]): boolean => a.join() === b.join();

/** Gives each grey column of a table its hint and its drop-down, over these lines. */
export function inputsFor(
  design: Design,
  layouts: Layouts,
): (layout: Layout, from: number, to: number) => Input[] {
  const lists = wordLists(design);
  function source(choices: readonly string[] | string | undefined): string | undefined {
    if (typeof choices === "object") {
      const column = lists.findIndex(({ words }) => isSame(words, choices));
      const area = { row: TABLE_ROW + 1, column, rows: choices.length, columns: 1 };
      return sheetPrefix(design.phrases.lists) + fixedAreaName(area);
    }
    const layout = layouts.get(choices ?? "");
    return layout && referenceTo(layout, keyOf(layout.sheet).header);
  }
  return (layout, from, to) =>
    columnsOf(layout)
      .filter(isStored)
      .filter((column) => zoneOf(layout.sheet, column) === "grey")
      .map(({ header, hint, kind }) => ({
        area: areaOf(layout, header, from, to),
        title: header,
        hint,
        list: source(kind.choices),
      }));
}
