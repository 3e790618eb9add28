/** What a player may do at court, and at what price, found by rehearsing it. */
import { meanings, spell } from "../../rules/words";
import { openBoard } from "../board/open";
import { checkOrders, rehearse } from "../check";
import { COURT_VERBS, type CourtVerb } from "../orders/verbs";
import type { Proposal } from "../state/court";
import { NO_ORDERS } from "../state/orders";
import { ANSWERS } from "../state/units";
import type { View } from "../view";
import { OBJECTIVES } from "./objectives";

/** The glory and honour that the daimyo would lose by refusing. */
export function costOfRefusing(view: View, { number }: Proposal): { glory: number; honour: number } {
  const answers = [{ number: String(number), answer: spell(ANSWERS, "refuse") }];
  const [{ events }] = rehearse(
    { ...view, proposals: view.proposals.filter((p) => p.number === number) },
    { ...NO_ORDERS, answers },
  );
  const loss = events.find((event) => event.code === "renown");
  return { glory: Math.abs(loss?.glory ?? 0), honour: Math.abs(loss?.honour ?? 0) };
}

/** Those for which the player has the title, if they need one. */
export function verbsOpenTo(view: View): CourtVerb[] {
  const verbs = meanings(COURT_VERBS);
  const court = verbs.map((verb) => ({ action: spell(COURT_VERBS, verb), target: "", detail: "" }));
  const barred = checkOrders(view, { ...NO_ORDERS, court }).filter(
    ({ problem }) => problem.code === "needsOffice",
  );
  return verbs.filter((_, at) => !barred.some(({ index }) => index === at));
}

export function objectivesOpenTo(view: View): number[] {
  const board = openBoard(view);
  return Object.keys(OBJECTIVES)
    .map(Number)
    .filter((objective) => OBJECTIVES[objective]?.openTo?.(board, view.player) ?? true);
}
