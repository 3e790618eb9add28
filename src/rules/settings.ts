import type { Words } from "./words";

export type Rounding = keyof typeof ROUNDINGS;
export const ROUNDINGS = {
  exact: ["exacto", "exacta"],
  down: ["abajo"],
  nearest: ["cercano", "cercana"],
} as const satisfies Words<string>;

export type LossRule = keyof typeof LOSS_RULES;
export const LOSS_RULES = {
  signed: ["diferencia"],
  absolute: ["absoluta", "absoluto"],
} as const satisfies Words<string>;

/** The three rulings that a campaign may set for itself. */
export interface Settings {
  /** R26 */
  readonly purse: number;
  /** R5 */
  readonly losses: LossRule;
  /** R3 */
  readonly rounding: Rounding;
}

export const SETTING_NAMES: Words<keyof Settings> = {
  purse: ["Puja"],
  losses: ["Pérdidas"],
  rounding: ["Redondeo"],
};

export const DEFAULT_SETTINGS: Settings = { purse: 30, losses: "signed", rounding: "exact" };
