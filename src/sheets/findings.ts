/** Everything that is wrong with a workbook, each at its cell and in the reader's language. */
import { checkCampaign } from "../game/audit";
import { checkOrders } from "../game/check";
import type { Finding, Gravity } from "../game/findings";
import { say, type Advice } from "../i18n/catalogue";
import type { Texts } from "../i18n/languages";
import { cellName, type Address } from "./address";
import type { Workbook } from "./open";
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

/** The cells and sheets that could not be read. */
export const misreadFindings = ({ misreads }: Reading, texts: Texts): CellFinding[] =>
  misreads.map(({ problem, ...address }) =>
    atCell(address, "unclear", problem.code, say(texts.sheets.problems, problem)),
  );

/** A game's findings, each at the cell that it is about. */
export const placeFindings = <Problem extends { code: string }>(
  reading: Reading,
  findings: readonly Finding<Problem, string>[],
  word: (problem: Problem) => Advice,
): CellFinding[] =>
  findings.map((finding) =>
    atCell(locate(reading, finding), finding.gravity, finding.problem.code, word(finding.problem)),
  );

function gameFindings(workbook: Workbook, texts: Texts): CellFinding[] {
  switch (workbook.kind) {
    case "player":
      return placeFindings(workbook.reading, checkOrders(workbook.view, workbook.orders), (problem) =>
        say(texts.problems, problem),
      );
    case "master":
      return placeFindings(workbook.reading, checkCampaign(workbook.campaign), (problem) =>
        say(texts.audit, problem),
      );
    case "companion":
      return [];
  }
}

const STRUCTURAL = ["missingSheet", "missingHeader"];

/** In the order of the workbook's sheets and cells. */
export function findingsOf(workbook: Workbook, texts: Texts): CellFinding[] {
  const unread = misreadFindings(workbook.reading, texts);
  // With a whole sheet or column gone, the game would only report what follows from that.
  if (unread.some(({ code }) => STRUCTURAL.includes(code))) return unread;
  const key = ({ sheet, cell }: CellFinding) => `${sheet}!${cell}`;
  const standIns = new Set(unread.map(key));
  const tabs = workbook.reading.book.pages.map(({ name }) => name);
  return [...unread, ...gameFindings(workbook, texts).filter((finding) => !standIns.has(key(finding)))].sort(
    (a, b) => tabs.indexOf(a.sheet) - tabs.indexOf(b.sheet) || a.row - b.row || a.column - b.column,
  );
}
