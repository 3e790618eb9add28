import { readNumber } from "../../rules/numbers";
import { writeLetter } from "../orders/letter";
import { isBlank, notUnderstood, word } from "../orders/reading";
import { COURT_VERBS, type CourtVerb } from "../orders/verbs";
import type { Proposal } from "../state/court";
import { ANSWERS } from "../state/units";
import { attempt, quote, rowsOf, type Sheet } from "../turn/sheet";
import type { Turn } from "../turn/turn";
import { type CourtOrder, FAMILY_ORDERS } from "./family-orders";
import { POWERS } from "./powers";
import { answerProposal } from "./proposals";

const COURT_ORDERS: Record<CourtVerb, CourtOrder> = { ...FAMILY_ORDERS, ...POWERS };

const written = <List extends "letters" | "court">(sheets: readonly Sheet[], list: List) =>
  rowsOf(sheets, list).filter(({ row }) => !Object.values(row).every(isBlank));

/** R21, part 8. */
export function sendLetters(turn: Turn, sheets: readonly Sheet[]): void {
  for (const { row, ...place } of written(sheets, "letters")) {
    attempt(turn, { part: "letter", unit: "", typed: quote(row.by, row.to, row.route), ...place }, (scene) =>
      writeLetter(scene, row),
    );
  }
}

/** R48: a returned sheet that gives no usable answer refuses. */
function hearAnswer(turn: Turn, sheet: Sheet, proposal: Proposal): void {
  const index = sheet.orders.answers.findIndex(({ number }) => readNumber(number) === proposal.number);
  const typed = sheet.orders.answers[index]?.answer ?? "";
  const entry = {
    sheet,
    list: "answers",
    index: Math.max(0, index),
    part: String(proposal.number),
    unit: "",
    typed,
  } as const;
  const answered =
    !isBlank(typed) &&
    attempt(turn, entry, (scene) =>
      answerProposal(scene, proposal, word(ANSWERS, "answer", "answer", typed)),
    );
  if (answered) return;
  attempt(turn, { ...entry, part: `${entry.part} by default` }, (scene) => {
    if (isBlank(typed)) scene.warn("answer", { code: "unanswered" });
    return answerProposal(scene, proposal, "refuse");
  });
}

/** R48: the answers to last turn's proposals, then each daimyo's own orders. */
export function holdCourt(turn: Turn, sheets: readonly Sheet[]): void {
  for (const sheet of sheets)
    for (const proposal of sheet.knows.view.proposals) hearAnswer(turn, sheet, proposal);
  for (const { row, ...place } of rowsOf(sheets, "answers")) {
    const asked = place.sheet.knows.view.proposals.some(({ number }) => number === readNumber(row.number));
    if (asked || isBlank(row.answer)) continue;
    attempt(turn, { part: "number", unit: "", typed: quote(row.number, row.answer), ...place }, () => {
      throw notUnderstood("number", "proposal", row.number);
    });
  }
  for (const { row, ...place } of written(sheets, "court")) {
    const [target, detail] = [row.target.trim(), row.detail.trim()];
    attempt(turn, { part: "action", unit: "", typed: quote(row.action, target, detail), ...place }, (scene) =>
      COURT_ORDERS[word(COURT_VERBS, "action", "action", row.action)]({ target, detail, ...scene }),
    );
  }
}
