import { isLegalPair } from "../rules/action-pairs";
import { meanings, readWord, spell } from "../rules/words";
import { rehearse } from "./check";
import { codeKey } from "./codes";
import { UNIT_ORDERS } from "./orders";
import type { ActionSlot, Command, UnitOrder, Wording } from "./orders/order";
import { UNIT_VERBS, type UnitVerb } from "./orders/verbs";
import { Objection } from "./problems";
import type { Orders } from "./state/orders";
import type { Code } from "./state/units";
import { type Action, actionsOf, cellsOf } from "./turn/actions";
import type { View } from "./view";

/** A legal action, as it is written in its three cells. */
export interface Offer extends Wording {
  readonly verb: UnitVerb;
  readonly action: string;
}

function legalWordings(order: UnitOrder, command: Command): Wording[] {
  const candidates = order.candidates?.(command) ?? (order.reads.length === 0 ? [{}] : []);
  return candidates
    .map((candidate) => ({ target: "", detail: "", ...candidate }))
    .filter((wording) => {
      try {
        order.judge({ ...command, ...wording });
        return true;
      } catch (error) {
        if (error instanceof Objection) return false;
        throw error;
      }
    });
}

/**
 * What a unit may do in one of its slots, given the rest of the orders. The orders are rehearsed with a
 * probe for each verb in that slot, so each is judged at the very moment when it would be carried out.
 */
export function offersFor(view: View, orders: Orders, unit: Code, slot: ActionSlot): Offer[] {
  const offers = new Map<UnitVerb, Offer[]>();
  const probeFor = (verb: UnitVerb): UnitOrder => ({
    ...UNIT_ORDERS[verb],
    judge(command) {
      const action = spell(UNIT_VERBS, verb);
      offers.set(
        verb,
        legalWordings(UNIT_ORDERS[verb], command).map((wording) => ({ verb, action, ...wording })),
      );
      return () => undefined;
    },
  });

  rehearse(view, orders, (turn, rows) =>
    rows.flatMap((entry) => {
      const written = actionsOf(turn, [entry]);
      if (codeKey(entry.unit) !== codeKey(unit)) return written;
      const second = slot === 1 ? readWord(UNIT_VERBS, cellsOf(entry.row, 2).action) : undefined;
      const probes = meanings(UNIT_VERBS)
        .filter((verb) => !second || isLegalPair(UNIT_ORDERS[verb].class, UNIT_ORDERS[second].class))
        .map((verb): Action => ({
          ...entry,
          slot,
          part: verb,
          typed: "",
          target: "",
          detail: "",
          verb,
          order: probeFor(verb),
        }));
      return [...written.filter((action) => action.slot < slot), ...probes];
    }),
  );
  return meanings(UNIT_VERBS).flatMap((verb) => offers.get(verb) ?? []);
}
