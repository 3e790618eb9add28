import type { Bilingual } from "../words";

export const RESULTS = {
  victory: ["victoria", "victoire"],
  defeat: ["derrota", "défaite"],
  /** A defeat that brings a dishonour card without a test. */
  flight: ["huida", "fuite"],
  /** The text scores only victories and defeats. */
  draw: ["empate", "égalité", "nul"],
} as const satisfies Bilingual<string>;
export type Result = keyof typeof RESULTS;

export const STARTING_REPUTATION = 5;
const FOR_VICTORY = 3;
const FOR_DEFEAT = 1;

export interface Deeds {
  readonly victories: number;
  readonly defeats: number;
  readonly quests: number;
  /** Dishonour cards kept at the end of a battle. */
  readonly dishonours: number;
}

const earned = ({ victories, defeats, quests, dishonours }: Deeds, forDefeat: number): number =>
  FOR_VICTORY * victories + forDefeat * defeats + quests - dishonours;

export const reputationOf = (deeds: Deeds, spent: number): number =>
  STARTING_REPUTATION + earned(deeds, FOR_DEFEAT) - spent;

/** A hero keeps one card at most. */
export const keepsDishonour = (result: Result, failedTest: boolean): boolean =>
  failedTest || result === "flight";

/** The text gives a point for a defeat, yet says that defeats tarnish a name: `defeatCosts` reads it as -1. */
export function earnedInBattle(
  result: Result,
  quests: number,
  failedTest: boolean,
  defeatCosts: boolean,
): number {
  const deeds = {
    victories: Number(result === "victory"),
    defeats: Number(result === "defeat" || result === "flight"),
    quests,
    dishonours: Number(keepsDishonour(result, failedTest)),
  };
  return earned(deeds, defeatCosts ? -FOR_DEFEAT : FOR_DEFEAT);
}

export const isDisgraced = (reputation: number): boolean => reputation <= 0;
