/** The kinds of value, and the bits of formula, that the game's tables share. */
import { monthOf, MONTHS, yearOf } from "../../rules/calendar";
import { spell } from "../../rules/words";
import type { References } from "../description";
import { flag, nameIn, namesIn, number, optional, orElse, whole, type Kind } from "../kinds";

/** Raise it when a workbook can no longer be read by the release before. */
export const FORMAT = 1;

/** The fields of a state that are lists of rows. */
export type ListOf<State> = {
  [Key in keyof State]: State[Key] extends readonly object[] ? Key : never;
}[keyof State];

/** The master may have typed any number for the turn. */
export const monthName = (turn: number): string => (turn >= 1 ? spell(MONTHS, monthOf(turn)) : "");

export const captionOf = (turn: number): string => `turno ${turn} (${monthName(turn)}, año ${yearOf(turn)})`;

export const player = nameIn("Jugadores");
export const players = namesIn("Jugadores");
export const unit = nameIn("Personalidades", "Tropas", "Ejércitos");
export const station: Kind<number> = { ...whole, choices: "Estaciones" };
export const lastTurn = optional(whole);
export const count = orElse(whole, 0);
export const amount = orElse(number, 0);
export const yesNo = flag({ yes: ["sí", "s"], no: ["no", "n"] });

/** `sí` may have lost its accent. */
export const isYes = (cell: string): string => `LEFT(${cell},1)="s"`;

/** The cell under `wanted` in the first row of a sheet that has `key` under `by`. */
export const lookUp = (
  at: References,
  sheet: string,
  wanted: string,
  by: string,
  key: string,
  otherwise = '""',
) => `IFERROR(INDEX(${at.column(sheet, wanted)},MATCH(${key},${at.column(sheet, by)},0),1),${otherwise})`;

/** The sum under `wanted` of a sheet's rows that have `key` under `by`. */
export const sumOf = (at: References, sheet: string, wanted: string, by: string, key: string): string =>
  `SUMIF(${at.column(sheet, by)},${key},${at.column(sheet, wanted)})`;

export const countOf = (at: References, sheet: string, by: string, key: string): string =>
  `COUNTIF(${at.column(sheet, by)},${key})`;
