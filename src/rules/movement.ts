import { isMonsoon, isWinter } from "./calendar";
import type { Words } from "./words";

export type Traveller = "troop" | "personality";
export const TRAVELLERS: Words<Traveller> = {
  troop: ["tropa", "tropas", "ejército"],
  personality: ["personalidad", "personalidades"],
};

export type Medium = "land" | "sea";
export const MEDIA: Words<Medium> = { land: ["tierra", "camino"], sea: ["mar", "ruta marítima"] };

/** R18: the stations that a Mov covers in the month of this turn. */
export function stationsThisMonth(mov: number, turn: number, traveller: Traveller, medium: Medium): number {
  if (traveller === "personality" || mov === 0) return mov;
  if (isMonsoon(turn)) return mov - 1;
  if (isWinter(turn) && medium === "land") return Math.max(1, Math.floor(mov / 2));
  return mov;
}
