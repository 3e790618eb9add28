import type { CardKind, Effect, Range } from "../../rules/cards";
import type { StationId } from "./land";
import type { PlayerId } from "./players";
import type { Code } from "./units";

/** R37: a row of the deck. */
export interface CardDesign {
  readonly name: string;
  readonly kind: CardKind;
  /** With none, the master judges the text. */
  readonly effect: Effect | null;
  readonly amount: number;
  readonly range: Range;
  /** A lasting card is not spent by use. */
  readonly lasting: boolean;
  readonly minDiplo: number;
  /** Of all who play it in one turn, only the highest Diplo succeeds. */
  readonly unique: boolean;
  /** In koku, as a guide for sales. */
  readonly value: number;
  readonly text: string;
}

/** A dealt card: on a unit, on a settlement or, with neither, in its owner's hand. */
export interface Card {
  /** A name in the deck. */
  readonly name: string;
  readonly owner: PlayerId;
  readonly unit: Code | null;
  readonly settlement: StationId | null;
}

export const HAZARDS = ["falcon", "snowstorm", "seaStorm"] as const satisfies Effect[];

/** What a played card leaves on a station to stop letters. */
export interface Hazard {
  readonly kind: (typeof HAZARDS)[number];
  readonly station: StationId;
  readonly owner: PlayerId;
  /** Its last turn, if it has one. */
  readonly until: number | null;
}

/** Whether a card is of any use to a troop or a personality that holds it. */
export const suits = (
  { kind, minDiplo }: CardDesign,
  holder: { type: string; diplo: number; ini?: number },
): boolean =>
  kind !== "event" &&
  holder.diplo >= minDiplo &&
  (kind !== "magic" || holder.type === "shugenja") &&
  (kind !== "diplomacy" || "ini" in holder);
