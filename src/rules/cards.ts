import type { Words } from "./words";

export type CardKind = keyof typeof CARD_KINDS;
export const CARD_KINDS = {
  magic: ["magia", "maho"],
  object: ["objeto"],
  attack: ["ataque"],
  defence: ["defensa"],
  diplomacy: ["diplomacia"],
  event: ["suceso"],
} as const satisfies Words<string>;

/** Everything that a card can do by itself. The master judges a card that has only text. */
export type Effect = keyof typeof EFFECTS;
export const EFFECTS = {
  /** The first three add the amount: while held if the card is lasting, else for the turn it is played. */
  attack: ["ataque"],
  defence: ["defensa"],
  movement: ["movimiento"],
  /** This turn's route may cut across country, `amount` times. */
  offRoad: ["fuera de camino"],
  /** The next three stay on a station: for `amount` turns, or for good if that is 0. */
  falcon: ["halcón"],
  snowstorm: ["nieve"],
  seaStorm: ["temporal"],
  /** Kills a personality whose Def (Def.Mag against magic) is below the amount. */
  murder: ["asesinato"],
  /** Those who watch the land see the unit on the station named, and not where it really goes. */
  falseTrail: ["pista falsa"],
  /** Shows the units on a station as a personality would see them. */
  spy: ["espionaje"],
  /** Quarters of strength for a troop; a negative amount takes them. */
  strength: ["fuerza"],
  /** Cuts to a settlement's next harvest; a negative amount undoes them. */
  blight: ["recorte"],
  /** Koku for the player's treasury. */
  koku: ["koku"],
  /** The last three add the amount to a personality. */
  glory: ["gloria"],
  honour: ["honor"],
  experience: ["experiencia"],
} as const satisfies Words<string>;

export type Range = keyof typeof RANGES;
export const RANGES = {
  personal: ["personal"],
  region: ["región"],
  empire: ["imperio"],
} as const satisfies Words<string>;

/** A unit holds one card in each slot. Cards that wait to be played go in the last. */
export const SLOTS = ["attack", "defence", "movement", "diplomacy"] as const;
export type Slot = (typeof SLOTS)[number];

export const CARDS_PER_SETTLEMENT = 2;

export function slotOf({ effect, lasting }: { effect: Effect | null; lasting: boolean }): Slot {
  return (lasting && SLOTS.find((slot) => slot === effect)) || "diplomacy";
}
