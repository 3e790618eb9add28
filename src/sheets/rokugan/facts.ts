import { stationIndex } from "../../game/board/open";
import { figuresOf, type Figures } from "../../game/figures";
import { indexBy } from "../../game/grouping";
import type { Campaign } from "../../game/state/campaign";
import type { Card, CardDesign } from "../../game/state/cards";
import type { Station, StationId } from "../../game/state/land";
import type { Code, Personality, Troop } from "../../game/state/units";
import type { View } from "../../game/view";
import { slotOf, type Slot } from "../../rules/cards";

/** What derived columns are worked out from: the engine's figures, and the rows by their names. */
export interface Facts {
  readonly state: Campaign | View;
  readonly figures: Figures;
  readonly stations: ReadonlyMap<StationId, Station>;
  readonly personalities: ReadonlyMap<Code, Personality>;
  readonly troops: ReadonlyMap<Code, Troop>;
  /** By the code of the troop that each leads. */
  readonly leaders: ReadonlyMap<Code | null, Personality>;
  readonly deck: ReadonlyMap<string, CardDesign>;
  /** Where each card is: `la3 At`, `12 #1`, or nowhere if it is in hand. */
  readonly places: ReadonlyMap<Card, string>;
  readonly cardAt: ReadonlyMap<string, Card>;
}

export const SLOT_NAMES: Record<Slot, string> = {
  attack: "At",
  defence: "Def",
  movement: "Mov",
  diplomacy: "Diplo",
};

function placesOf(cards: readonly Card[], deck: Facts["deck"]): Map<Card, string> {
  const places = new Map<Card, string>();
  const held = new Map<StationId, number>();
  for (const card of cards) {
    const design = deck.get(card.name);
    if (card.settlement !== null) held.set(card.settlement, (held.get(card.settlement) ?? 0) + 1);
    if (card.unit !== null) places.set(card, `${card.unit} ${design ? SLOT_NAMES[slotOf(design)] : ""}`);
    else if (card.settlement !== null) places.set(card, `${card.settlement} #${held.get(card.settlement)}`);
  }
  return places;
}

export function factsOf(state: Campaign | View): Facts {
  const deck = indexBy(state.deck, ({ name }) => name);
  const places = placesOf(state.cards, deck);
  return {
    state,
    figures: figuresOf(state),
    stations: stationIndex(state.stations),
    personalities: indexBy(state.personalities, ({ code }) => code),
    troops: indexBy(state.troops, ({ code }) => code),
    leaders: indexBy(state.personalities, ({ leads }) => leads),
    deck,
    places,
    cardAt: indexBy(state.cards, (card) => places.get(card) ?? ""),
  };
}
