/** One battle turn: how the generals fare, and what the Mass Combat Table deals each character. */
import { exceeds } from "../../rules/combat";
import { meanings } from "../../rules/words";
import type { Bilingual } from "../words";

/** From the rear to the front. */
export const ENGAGEMENTS = {
  reserves: ["apoyo", "soutien"],
  disengaged: ["retirado", "désengagé", "retirada", "désengagée"],
  engaged: ["trabado", "engagé", "trabada", "engagée"],
  frontLine: ["primera línea", "première ligne"],
} as const satisfies Bilingual<string>;
export type Engagement = keyof typeof ENGAGEMENTS;

/** From the best to the worst. */
export const FORTUNES = {
  winning: ["gana", "gagne"],
  even: ["empata", "tenue en échec", "est tenue en échec", "tenu en échec", "égalité", "à égalité", "empate"],
  losing: ["pierde", "perd"],
} as const satisfies Bilingual<string>;
export type Fortune = keyof typeof FORTUNES;

export const ENCOUNTERS = {
  duel: ["duelo", "duel"],
  opportunity: ["oportunidad", "opportunité"],
} as const satisfies Bilingual<string>;
export type Encounter = keyof typeof ENCOUNTERS;

const MEN_PER_TURN = 250;
const WINNING_LEAD = 5;

/** The text has only equal armies. Here the smaller one counts, and so does a part of 250. */
export const battleTurns = (men: number, enemies: number): number =>
  Math.ceil(Math.min(men, enemies) / MEN_PER_TURN);

export function fortuneOf(ownRoll: number, enemyRoll: number): Fortune {
  if (exceeds(WINNING_LEAD, Math.abs(ownRoll - enemyRoll))) return "even";
  return ownRoll > enemyRoll ? "winning" : "losing";
}

const depthOf = (engagement: Engagement): number => meanings(ENGAGEMENTS).indexOf(engagement);

export const stepsBetween = (from: Engagement, to: Engagement): number =>
  Math.abs(depthOf(to) - depthOf(from));

export type TableCell = readonly [woundDice: number, glory: number, encounter?: Encounter];

const D = "duel";
const H = "opportunity";

/** As printed, with its oddities in the rows 7-9 and 10-12. */
// prettier-ignore
export const TABLE: readonly (readonly TableCell[])[] = [
  [[1, 0], [2, 0],    [3, 1],    [4, 1],    [5, 1, D], [6, 3, H]],
  [[1, 0], [1, 0],    [3, 1],    [4, 1],    [5, 1, D], [5, 2, H]],
  [[1, 0], [0, 0],    [2, 1],    [3, 1, D], [4, 1, H], [5, 1, D]],
  [[0, 0], [0, 0],    [2, 0, D], [3, 0, H], [4, 1, H], [4, 1, D]],
  [[0, 1], [0, 1],    [1, 1],    [2, 1, D], [3, 1],    [4, 1, H]],
  [[0, 1], [0, 1, D], [1, 1],    [2, 1, D], [3, 2],    [3, 2, H]],
  [[0, 2], [0, 2],    [1, 2, H], [2, 2],    [3, 2, H], [3, 2, D]],
  [[0, 2], [0, 2, H], [0, 2],    [1, 2, H], [2, 3],    [3, 3, D]],
  [[0, 2], [0, 2],    [0, 3, D], [1, 3],    [2, 4, H], [3, 4, H]],
  [[0, 3], [0, 3],    [0, 4, H], [1, 4, D], [2, 5, D], [3, 5, H]],
];

export const TOTALS_PER_ROW = 3;
const HIGHEST_TOTAL = TABLE.length * TOTALS_PER_ROW;

const nearestTotal = (total: number): number => Math.min(Math.max(total, 1), HIGHEST_TOTAL);

export function tableCell(total: number, engagement: Engagement, fortune: Fortune): TableCell {
  const row = Math.ceil(nearestTotal(total) / TOTALS_PER_ROW) - 1;
  return TABLE[row]![depthOf(engagement) + meanings(FORTUNES).indexOf(fortune)]!;
}
