import type { LossRule, Rounding } from "./settings";
import type { Words } from "./words";

/** R3: totals this close are equal, so that 14/6 + 6 ties with 16/3 + 3. */
const TOLERANCE = 1e-9;

export const exceeds = (a: number, b: number): boolean => a - b > TOLERANCE;

const ROUND: Record<Rounding, (mean: number) => number> = {
  exact: (mean) => mean,
  down: (mean) => Math.floor(mean + TOLERANCE),
  nearest: (mean) => Math.floor(mean + 0.5 + TOLERANCE),
};

/** The terms that add up to a total attack or defence. */
export interface Reckoning {
  readonly mean: number;
  readonly numbers: number;
  readonly bonus: number;
  readonly total: number;
}

/** R1-R3. `values` has the At or the Def of each troop; `bonus` is terrain and whatever else counts after the mean. */
export function reckon(values: readonly number[], bonus: number, rounding: Rounding): Reckoning {
  const sum = values.reduce((a, b) => a + b, 0);
  const isArmy = values.length > 1;
  const mean = isArmy ? ROUND[rounding](sum / values.length) : sum;
  const numbers = isArmy ? values.length : 0;
  return { mean, numbers, bonus, total: mean + numbers + bonus };
}

export interface Totals {
  readonly attack: number;
  readonly defence: number;
}

export type Role = "attacker" | "defender";
export type Winner = Role | "draw";
export const WINNERS: Words<Winner> = { attacker: ["atacante"], defender: ["defensor"], draw: ["empate"] };

/** R4, and R33 for duels. */
export function strike(attacker: Totals, defender: Totals): Winner {
  if (exceeds(attacker.attack, defender.defence)) return "attacker";
  if (exceeds(defender.attack, attacker.defence)) return "defender";
  return "draw";
}

/** R5: the share of its strength that the victor loses. */
export function victorLosses(loserAttack: number, victorDefence: number, rule: LossRule): number {
  const signed = loserAttack - victorDefence;
  const difference = rule === "absolute" ? Math.abs(signed) : signed;
  if (exceeds(5, difference)) return 0;
  if (exceeds(10, difference)) return 0.25;
  if (exceeds(15, difference)) return 0.5;
  return 0.75;
}

export interface Combat {
  readonly winner: Winner;
  /** The share that each side loses; a loser's is 1. */
  readonly lost: Readonly<Record<Role, number>>;
}

/** R4, R5 and R8. */
export function combat(attacker: Totals, defender: Totals, rule: LossRule): Combat {
  const winner = strike(attacker, defender);
  const lost = {
    attacker: { attacker: victorLosses(defender.attack, attacker.defence, rule), defender: 1 },
    defender: { attacker: 1, defender: victorLosses(attacker.attack, defender.defence, rule) },
    draw: { attacker: 0.5, defender: 0.5 },
  }[winner];
  return { winner, lost };
}
