/** How a master's workbook differs from a campaign, cell by cell. The order of rows is no difference. */
import { groupBy } from "../../game/grouping";
import type { Campaign } from "../../game/state/campaign";
import { cellName } from "../address";
import type { Value } from "../book";
import { isStored, valueOf, type Sheet } from "../description";
import type { OpenMaster } from "../open";
import { locate } from "../reading";
import { MASTER_BOOK } from "./master";

export type Difference = {
  readonly sheet: string;
  /** What the row's first cell holds; null in a form. */
  readonly row: Value;
} & (
  | { readonly change: "removed" }
  | { readonly change: "added"; readonly cell: string }
  | {
      readonly change: "changed";
      readonly cell: string;
      readonly header: string;
      readonly was: Value;
      readonly is: Value;
    }
);

interface Line {
  readonly index: number;
  readonly values: readonly Value[];
}

/** Pairs each line of `now` with one of `before` that has its key, while there are any. */
function pair(before: readonly Line[], now: readonly Line[], keyOf: (line: Line) => unknown) {
  const waiting = groupBy(before.toReversed(), keyOf);
  const pairs = now.map((line) => ({ line, twin: waiting.get(keyOf(line))?.pop() }));
  return { pairs, left: [...waiting.values()].flat().sort((a, b) => a.index - b.index) };
}

function differencesIn(sheet: Sheet, expected: readonly object[], master: OpenMaster): Difference[] {
  const columns = sheet.columns.filter(isStored).filter(({ aside }) => !aside);
  const linesOf = (rows: readonly object[]): Line[] =>
    rows.map((row, index) => ({ index, values: columns.map((column) => valueOf(column, row, undefined)) }));
  const nameOf = ({ values }: Line): Value => (sheet.form ? null : (values[0] ?? null));
  const cellOf = ({ index }: Line, field: string) =>
    cellName(locate(master.reading, { list: sheet.list, index, field }));

  const equal = pair(linesOf(expected), linesOf(sheet.rows(master)), ({ values }) => JSON.stringify(values));
  const unmatched = equal.pairs.flatMap(({ line, twin }) => (twin ? [] : line));
  const { pairs, left } = pair(equal.left, unmatched, nameOf);
  return [
    ...pairs.flatMap(({ line, twin }): Difference[] => {
      const place = { sheet: sheet.name, row: nameOf(line) };
      if (!twin) return [{ ...place, change: "added", cell: cellOf(line, "") }];
      return columns.flatMap(({ header, field }, i) => {
        const [was = null, is = null] = [twin.values[i], line.values[i]];
        return was === is ? [] : { ...place, change: "changed", cell: cellOf(line, field), header, was, is };
      });
    }),
    ...left.map((line): Difference => ({ sheet: sheet.name, row: nameOf(line), change: "removed" })),
  ];
}

export const differences = (expected: Campaign, master: OpenMaster): Difference[] =>
  MASTER_BOOK.sheets.flatMap((sheet) =>
    differencesIn(sheet, sheet.rows({ ...master, campaign: expected }), master),
  );
