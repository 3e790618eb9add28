/** Reads and writes the rows of a player's court sheet. */
import { COURT_VERBS, type CourtVerb } from "../../game/orders/verbs";
import { BLANK_COURT_ORDERS, type CourtOrders } from "../../game/state/orders";
import { readWord, spell } from "../../rules/words";
import { amend } from "../orders/amend";

export const verbOf = ({ action }: CourtOrders): CourtVerb | undefined => readWord(COURT_VERBS, action);

export interface Decree {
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
