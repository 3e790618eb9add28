import { isLegalPair } from "../rules/action-pairs";
import { meanings, readWord, spell } from "../rules/words";
import { mediumOf, movementOf } from "./board/values";
import { rehearse } from "./check";
import { codeKey } from "./codes";
import { UNIT_ORDERS } from "./orders";
import type { ActionSlot, Command, UnitOrder, Wording } from "./orders/order";
import { UNIT_VERBS, type UnitVerb } from "./orders/verbs";
import { type Doubtful, Objection } from "./problems";
import { endOf, routesWithin, writeRoute } from "./roads";
import type { StationId } from "./state/land";
import type { Orders, UnitOrders } from "./state/orders";
import type { Code } from "./state/units";
import { type Action, actionsOf, cellsOf } from "./turn/actions";
import type { View } from "./view";

/** A legal action, as it is written in its three cells. */
export interface Offer extends Wording {
  readonly verb: UnitVerb;
  readonly action: string;
  /** What the checker would warn of. */
  readonly doubts: readonly Doubtful[];
}

/** The wordings to try for a verb. */
export type Candidates = (verb: UnitVerb, command: Command) => Partial<Wording>[];

const usualCandidates: Candidates = (verb, command) => UNIT_ORDERS[verb].candidates?.(command) ?? [{}];

/** The marches that begin with `route` and go farther, for a player who does not want the shortest way. */
export const onwardFrom =
  (route: readonly StationId[]): Candidates =>
  (verb, { board, unit }) =>
    (verb === "move"
      ? routesWithin(endOf(route), board.roads[mediumOf(unit)], movementOf(board, unit))
      : []
    ).map((rest) => ({ target: writeRoute([...route, ...rest.slice(1)]) }));

function legalOffers(verb: UnitVerb, command: Command, candidates: Candidates): Offer[] {
  const order = UNIT_ORDERS[verb];
  return candidates(verb, command).flatMap((candidate) => {
    const wording = { target: "", detail: "", ...candidate };
    const doubts: Doubtful[] = [];
    try {
      order.judge({ ...command, ...wording, warn: (_, doubt) => doubts.push(doubt) });
      return [{ verb, action: spell(UNIT_VERBS, verb), ...wording, doubts }];
    } catch (error) {
      if (error instanceof Objection) return [];
      throw error;
    }
  });
}

/**
 * What a unit may do in one of its slots, given the rest of the orders. The orders are rehearsed with a
 * probe for each verb in that slot, so each is judged at the very moment when it would be carried out.
 */
export function offersFor(
  view: View,
  orders: Orders,
  unit: Code,
  slot: ActionSlot,
  candidates = usualCandidates,
): Offer[] {
  const offers = new Map<UnitVerb, Offer[]>();
  const probeFor = (verb: UnitVerb): UnitOrder => ({
    ...UNIT_ORDERS[verb],
    judge(command) {
      offers.set(verb, legalOffers(verb, command, candidates));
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

export const NO_ACTION = { action: "", target: "", detail: "" };

/** The cells of a unit's row that put an action in a slot. */
export const inSlot = (
  slot: ActionSlot,
  { action, target, detail }: typeof NO_ACTION,
): Partial<UnitOrders> => ({
  [`action${slot}`]: action,
  [`target${slot}`]: target,
  [`detail${slot}`]: detail,
});
