import { CARDS_PER_SETTLEMENT, slotOf, type Effect } from "../../rules/cards";
import { MOST_ATTRIBUTE } from "../../rules/units";
import type { Campaign } from "../state/campaign";
import { HAZARDS, type Card, type CardDesign } from "../state/cards";
import { claims, inspect, tally, type DataFinding, type Verdict } from "./inspect";
import type { Register } from "./register";
import { amount, count, listable } from "./values";

/** Effects whose amount is a number of times or of turns, and those whose amount must be whole but may take away. */
const COUNTED: readonly (Effect | null)[] = [...HAZARDS, "offRoad"];
const STEPPED: readonly (Effect | null)[] = ["movement", "strength", "blight", "experience"];

function cardAmount({ effect, amount: value }: CardDesign): Verdict {
  if (COUNTED.includes(effect)) return count(value);
  return STEPPED.includes(effect) ? count(value, null) : amount(value, null);
}

/** R37 */
export function checkCards({ deck, cards, hazards }: Campaign, known: Register): DataFinding[] {
  const name = listable();
  const slots = claims<string>();
  const placed = tally();

  function slot({ name, unit }: Card): Verdict {
    const design = known.deck.get(name);
    if (unit === null || !design) return false;
    const other = slots(`${unit} ${slotOf(design)}`, name);
    return other !== undefined && { code: "slotTaken", unit, other };
  }

  function site({ unit, settlement: station }: Card): Verdict {
    if (station === null) return false;
    if (unit !== null) return { code: "twoPlaces" };
    return (
      placed(station) > CARDS_PER_SETTLEMENT && {
        code: "settlementFull",
        station,
        most: CARDS_PER_SETTLEMENT,
      }
    );
  }

  return [
    ...inspect("deck", deck, (design) => ({
      name: name(design.name),
      effect: design.effect === null && design.text === "" && { code: "idleCard" },
      amount: cardAmount(design),
      minDiplo: amount(design.minDiplo, 0, MOST_ATTRIBUTE),
      value: amount(design.value),
    })),
    ...inspect("cards", cards, (card) => ({
      name: known.deck.lacks(card.name),
      owner:
        known.players.lacks(card.owner) ||
        known.notOwn(card.unit, known.units.get(card.unit), card.owner) ||
        known.notOwn(card.settlement, known.settlements.get(card.settlement), card.owner),
      unit: known.units.lacks(card.unit) || slot(card),
      settlement: known.settlements.lacks(card.settlement) || site(card),
    })),
    ...inspect("hazards", hazards, ({ station, owner, until }) => ({
      station: known.stations.lacks(station),
      owner: known.players.lacks(owner),
      until: count(until, 1),
    })),
  ];
}
