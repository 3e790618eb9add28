import type { Words } from "./words";

export type SettlementType = keyof typeof SETTLEMENT_TYPES;
export const SETTLEMENT_TYPES = {
  village: ["aldea"],
  town: ["pueblo"],
  city: ["ciudad"],
  capital: ["capital"],
  temple: ["templo"],
} as const satisfies Words<string>;

export type Wealth = keyof typeof WEALTHS;
export const WEALTHS = {
  poor: ["pobre"],
  middling: ["media", "medio"],
  rich: ["rica", "rico"],
} as const satisfies Words<string>;

const KOKU: Record<SettlementType, Partial<Record<Wealth, number>>> = {
  village: { poor: 5, middling: 10, rich: 15 },
  town: { poor: 20, middling: 25, rich: 30 },
  city: { poor: 35, middling: 40, rich: 45 },
  capital: { middling: 50, rich: 55 },
  temple: {},
};

/** How many troops a settlement trains at once. The table has no row for a temple. */
export const TRAINING: Partial<Record<SettlementType, number>> = { village: 1, town: 2, city: 3, capital: 3 };

/** R24: the master's figure if he entered one, else the table's, which lacks the temple and the poor capital. */
export const fullIncome = (type: SettlementType, wealth: Wealth, entered: number): number | undefined =>
  entered > 0 ? entered : KOKU[type][wealth];

export const MOST_CUTS = 4;

/** R23: each third unbroken turn of siege is a cut. */
export const cutsFromSiege = (turns: number): number => Math.floor(turns / 3);

/** R23: each cut takes a quarter of the full income. */
export const incomeAfterCuts = (full: number, cuts: number): number =>
  full * (1 - Math.min(cuts, MOST_CUTS) / MOST_CUTS);
