import { ANSWERS, type Bilingual } from "../words";
import { isLoose, type Troop } from "./troops";

export const EVASIONS = {
  ...ANSWERS,
  tested: ["con test de disciplina", "avec un test de discipline"],
} as const satisfies Bilingual<string>;
export type Evasion = keyof typeof EVASIONS;

/** `again` is a further move away from the same enemy: another enemy starts a new evasion. */
export function evasion(frontalThreat: boolean, blocked: boolean, again: boolean): Evasion {
  if (!frontalThreat || blocked) return "no";
  return again ? "tested" : "yes";
}

/** Forward, whether or not the move is voluntary. Other pairs of troops are for the core book. */
export const mayInterpenetrate = (mover: Troop, crossed: Troop, coreBookAllows: boolean): boolean =>
  isLoose(mover) || isLoose(crossed) || crossed === "skirmishers" || coreBookAllows;

/** `pursuing` is after beating its defenders. */
export const mayCrossFortification = (inContact: boolean, defended: boolean, pursuing: boolean): boolean =>
  pursuing || (inContact && !defended);

/** Of a unit whose zone of control an enemy enters, on a path that could or could not charge it. */
export const mayReact = (zoneEntered: boolean, couldBeCharged: boolean): boolean =>
  zoneEntered && !couldBeCharged;

/** Only terrain limits `visibility`: troops hide nothing. */
export const seesTarget = (distance: number, visibility: number | null): boolean =>
  visibility === null || distance <= visibility;

/** Of a unit that a friend's charge has drawn into a new round of melee. */
export const keepsActivation = (drawnIn: boolean, sameCommand: boolean): boolean => !(drawnIn && sameCommand);
