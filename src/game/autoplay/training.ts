import { TRAINING } from "../../rules/settlements";
import { ATTRIBUTES, MOST_ATTRIBUTE } from "../../rules/units";
import { spell } from "../../rules/words";
import { drawn } from "../lots";
import { isListable } from "../orders/reading";
import { SETTLEMENT_VERBS } from "../orders/verbs";
import { BLANK_SETTLEMENT_ORDERS, type SettlementOrders } from "../state/orders";
import type { Situation } from "./situation";

/** Each point goes to the lower of At and Def. */
export function spendExperience({ individuals, draft }: Situation): void {
  for (const piece of individuals) {
    const bought = { at: 0, def: 0 };
    for (let left = piece.xp; left >= 1; left--) {
      const lower = piece.at + bought.at <= piece.def + bought.def ? "at" : "def";
      if (piece[lower] + bought[lower] + 1 > MOST_ATTRIBUTE) break;
      bought[lower] += 1;
    }
    draft.rowOf(piece).experience = (["at", "def"] as const)
      .filter((attribute) => bought[attribute] > 0)
      .map((attribute) => `${spell(ATTRIBUTES, attribute)}+${bought[attribute]}`)
      .join(", ");
  }
}

const DESIGNS_FAVOURED = 3;

/** Raises the best troops that the purse allows, first at the seat, where they will muster. */
export function train({ view, purse, lot, seat }: Situation): SettlementOrders[] {
  const favourites = view.catalogue
    .filter(({ name }) => isListable(name))
    .sort((a, b) => b.at + b.def - (a.at + a.def))
    .slice(0, DESIGNS_FAVOURED);

  return view.settlements
    .toSorted((a, b) => Number(b.station === seat) - Number(a.station === seat))
    .map(({ station, type }) => {
      const busy = view.trainings.filter((training) => training.station === station).length;
      const names = Array.from({ length: (TRAINING[type] ?? 0) - busy }, () =>
        drawn(favourites, lot),
      ).flatMap((design) => (design && purse.spend(design.cost, design.upkeep) ? [design.name] : []));
      const action = names.length > 0 ? spell(SETTLEMENT_VERBS, "train") : "";
      return { ...BLANK_SETTLEMENT_ORDERS, station: String(station), action, target: names.join(", ") };
    });
}
