/** Everything that is wrong with a workbook, each at its cell and in the reader's language. */
import type { Gravity } from "../game/findings";
import { say, type Advice } from "../i18n/catalogue";
import type { FirstTexts } from "../i18n/languages";
import { cellName, type Address } from "./address";
import type { Misread } from "./misreads";
import { locate, type Reading } from "./reading";

export interface CellFinding extends Address {
  readonly gravity: Gravity;
  readonly code: string;
  /** `C5` */
  readonly cell: string;
  readonly what: string;
  readonly mend: string;
}

const atCell = (address: Address, gravity: Gravity, code: string, [what, mend]: Advice): CellFinding => ({
  gravity,
  code,
  ...address,
  cell: cellName(address),
  what,
  mend,
});

const wordAll = (misreads: readonly Misread[], gravity: Gravity, { sheets }: FirstTexts): CellFinding[] =>
  misreads.map(({ problem, ...address }) =>
    atCell(address, gravity, problem.code, say(sheets.problems, problem)),
  );

const STRUCTURAL = ["missingSheet", "missingHeader"];

/** In the order of the workbook's sheets and cells. */
export function findingsOf({ reading }: { readonly reading: Reading }, texts: FirstTexts): CellFinding[] {
  const unread = wordAll(reading.misreads, "unclear", texts);
  // With a whole sheet or column gone, the game would only report what follows from that.
  if (unread.some(({ code }) => STRUCTURAL.includes(code))) return unread;
  const key = ({ sheet, cell }: CellFinding) => `${sheet}!${cell}`;
  const standIns = new Set(unread.map(key));
  const judged = reading.design
    .check(reading.content, texts)
    .map((finding) =>
      atCell(locate(reading, finding), finding.gravity, finding.problem.code, finding.problem.advice),
    )
    .filter((finding) => !standIns.has(key(finding)));
  const tabs = reading.book.pages.map(({ name }) => name);
  return [...unread, ...judged, ...wordAll(reading.doubts, "warning", texts)].sort(
    (a, b) => tabs.indexOf(a.sheet) - tabs.indexOf(b.sheet) || a.row - b.row || a.column - b.column,
  );
}
