import type { Bilingual } from "../words";
import { isMelee, type Cause } from "./cohesion";

export const FATES = {
  unharmed: ["ileso", "indemne"],
  captured: ["capturado", "capturé"],
  killed: ["muerto", "tué"],
  capturedInRout: ["capturado; su mando huye", "capturé ; son corps déroute"],
  killedInRout: ["muerto; su mando huye", "tué ; son corps déroute"],
  disaster: ["si es el jefe, huye el ejército", "si c'est le chef, l'armée déroute"],
} as const satisfies Bilingual<string>;
export type Fate = keyof typeof FATES;

/** The amendments give 7 to 12. The other rows are the core book's: see docs/impetus.md. */
export function fateOf(score: number, cause: Cause): Fate {
  if (score <= 6) return "unharmed";
  if (score <= 8) return isMelee(cause) ? "captured" : "unharmed";
  if (score <= 10) return "killed";
  if (score <= 12) return isMelee(cause) ? "capturedInRout" : "killed";
  return score <= 14 ? "killedInRout" : "disaster";
}

/** Of an expert general, who changes level once at most. */
export const becomesCharismatic = (doubleSix: boolean, isChief: boolean, hasChanged: boolean): boolean =>
  doubleSix && isChief && !hasChanged;
