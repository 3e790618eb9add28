import type { Finding } from "../findings";
import type { EMPTY_LISTS } from "../state/campaign";
import { gravityOf, type DataProblem } from "./problems";

/** The campaign's single values are the one row of `heading` and of `settings`. */
export type DataList = keyof typeof EMPTY_LISTS | "heading" | "settings";
export type DataFinding = Finding<DataProblem, DataList>;

/** A problem, or nothing. Checks are chained with `||`, so a cell gets only its first problem. */
export type Verdict = DataProblem | false | undefined;
export type Verdicts<Row> = { readonly [Field in keyof Row]?: Verdict };

/** Turns what `judge` says of each field of each row into findings. Rows are judged in order. */
export function inspect<List extends DataList, Row>(
  list: List,
  rows: readonly Row[],
  judge: (row: Row) => Verdicts<Row>,
): Finding<DataProblem, List>[] {
  const findings: Finding<DataProblem, List>[] = [];
  rows.forEach((row, index) => {
    const verdicts = judge(row);
    for (const field in verdicts) {
      const problem: Verdict = verdicts[field];
      if (problem) findings.push({ gravity: gravityOf(problem), problem, list, index, field });
    }
  });
  return findings;
}

/** Remembers who first claimed each key, and names that one to whoever claims it later. */
export function claims<Holder = true>(): (key: string | number, holder: Holder) => Holder | undefined {
  const holders = new Map<string | number, Holder>();
  return (key, holder) => {
    const earlier = holders.get(key);
    if (earlier === undefined) holders.set(key, holder);
    return earlier;
  };
}

/** Counts the calls for each key, this one included. */
export function tally(): (key: string | number) => number {
  const counts = new Map<string | number, number>();
  return (key) => {
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count;
  };
}

export const firstOf = <Item>(items: readonly Item[], judge: (item: Item) => Verdict): Verdict =>
  items.map(judge).find(Boolean);
