import { meanings, type Words } from "./words";

export type Month = keyof typeof MONTHS;
export const MONTHS = {
  hare: ["Liebre"],
  dragon: ["Dragón"],
  snake: ["Serpiente"],
  horse: ["Caballo"],
  sheep: ["Oveja"],
  monkey: ["Mono"],
  rooster: ["Gallo"],
  dog: ["Perro"],
  pig: ["Cerdo"],
  rat: ["Rata"],
  ox: ["Buey"],
  tiger: ["Tigre"],
} as const satisfies Words<string>;

export const TURNS_PER_YEAR = 12;

/** R17: turn 1 is the Hare of year 1. */
export const monthOf = (turn: number): Month => meanings(MONTHS)[(turn - 1) % TURNS_PER_YEAR] as Month;
export const yearOf = (turn: number): number => Math.ceil(turn / TURNS_PER_YEAR);

export const closesYear = (turn: number): boolean => monthOf(turn) === "tiger";
export const isHarvest = (turn: number): boolean => monthOf(turn) === "rooster";
export const isUpkeep = (turn: number): boolean => monthOf(turn) === "dog";
export const isMonsoon = (turn: number): boolean => monthOf(turn) === "pig";
export const isWinter = (turn: number): boolean => ["rat", "ox", "tiger"].includes(monthOf(turn));

/** 0 in that month itself. */
const monthsTo =
  (month: Month) =>
  (turn: number): number =>
    (meanings(MONTHS).indexOf(month) - meanings(MONTHS).indexOf(monthOf(turn)) + TURNS_PER_YEAR) %
    TURNS_PER_YEAR;

export const monthsToHarvest = monthsTo("rooster");
export const monthsToUpkeep = monthsTo("dog");
