/** The amendments give the heavy foot's bonus. The test itself is the core book's: see docs/impetus.md. */
import type { Bilingual } from "../words";
import { isHeavyFoot, type Troop } from "./troops";

export const CAUSES = {
  footMelee: ["melé", "mêlée", "melé con infantería", "mêlée contre l'infanterie"],
  mountedMelee: ["melé con montados", "mêlée contre des montés", "mêlée contre des montées"],
  shooting: ["tiro", "tir", "artillería B", "artillerie B"],
  pilum: ["pilum", "pilum"],
  heavyArtillery: [
    "artillería A o C",
    "artillerie A ou C",
    "artillería A",
    "artillería C",
    "artillerie A",
    "artillerie C",
  ],
} as const satisfies Bilingual<string>;
export type Cause = keyof typeof CAUSES;

export const isMelee = (cause: Cause): boolean => cause === "footMelee" || cause === "mountedMelee";

export const DISTANCES = {
  pointBlank: ["a quemarropa", "à bout portant"],
  short: ["corto", "courte", "corta", "court"],
  long: ["largo", "longue", "larga", "long"],
} as const satisfies Bilingual<string>;
export type Distance = keyof typeof DISTANCES;

const FOR_DISTANCE = { pointBlank: 0, short: 1, long: 2 };

/** Pikes are heavy foot, so the sentence on pikes in three ranks adds no case. */
export const heavyFootBonus = (troop: Troop, cause: Cause): number =>
  Number(isHeavyFoot(troop) && cause !== "footMelee" && cause !== "heavyArtillery");

export interface CohesionTest {
  readonly vbu: number;
  readonly hits: number;
  readonly troop: Troop;
  readonly cause: Cause;
  readonly distance: Distance;
  readonly disordered: boolean;
  readonly withGeneral: boolean;
  readonly modifier: number;
}

export function criticalNumber(test: CohesionTest): number {
  const { vbu, hits, troop, cause, distance, disordered, withGeneral, modifier } = test;
  const forDistance = isMelee(cause) ? 0 : FOR_DISTANCE[distance];
  const modifiers = heavyFootBonus(troop, cause) + forDistance + Number(withGeneral) - Number(disordered);
  return Math.max(1, vbu - hits + modifiers + modifier);
}

export const FACES = 6;

export const passes = (critical: number, die: number): boolean => die <= critical && die < FACES;

/** The unit ends disordered either way. */
export const vbuLost = (critical: number, die: number, disordered: boolean): number =>
  passes(critical, die) ? Number(disordered) : Math.max(1, die - critical);

export function oddsOf(critical: number, disordered: boolean): { passing: number; meanLoss: number } {
  const faces = Array.from({ length: FACES }, (_, i) => i + 1);
  return {
    passing: faces.filter((die) => passes(critical, die)).length / FACES,
    meanLoss: faces.reduce((sum, die) => sum + vbuLost(critical, die, disordered), 0) / FACES,
  };
}
