/** Reads and writes the rows of a player's court sheet. */
import { COURT_VERBS, type CourtVerb } from "../../game/orders/verbs";
import { BLANK_COURT_ORDERS, type CourtOrders } from "../../game/state/orders";
import { type Answer, ANSWERS } from "../../game/state/units";
import { fold, meanings, readWord, spell } from "../../rules/words";
import { amend } from "../orders/amend";

export const verbOf = ({ action }: CourtOrders): CourtVerb | undefined => readWord(COURT_VERBS, action);

export const MISSION_VERBS: Record<Answer, CourtVerb> = { accept: "acceptMission", refuse: "refuseMission" };

/** The row that answers a mission, or -1. One that names no mission answers the one on offer. */
export function missionAnswerIn(rows: readonly CourtOrders[], mission: string) {
  const answers = rows.map((row) =>
    ["", fold(mission)].includes(fold(row.target))
      ? meanings(ANSWERS).find((answer) => MISSION_VERBS[answer] === verbOf(row))
      : undefined,
  );
  const index = answers.findIndex(Boolean);
  return { index, answer: answers[index] };
}

interface Decree {
  readonly verb: CourtVerb;
  readonly target: string;
  readonly detail?: string;
}

/** Writes over the order at `index`, or in a free row if that is -1. With no decree it clears the row. */
export function setDecree(index: number, decree: Decree | undefined): Promise<void> {
  const cells = decree
    ? { action: spell(COURT_VERBS, decree.verb), target: decree.target, detail: decree.detail ?? "" }
    : BLANK_COURT_ORDERS;
  return amend({ list: "court", index, cells });
}
