import { add, allPersonalities } from "../board/board";
import type { PersonalityPiece } from "../board/pieces";
import { tell, type Turn } from "../turn/turn";

/** R42: a captive goes free on the station where it was taken. */
export function release(turn: Turn, captive: PersonalityPiece): void {
  const { code: unit, name, owner, station, captor } = captive;
  if (captor === null) return;
  captive.captor = null;
  add(turn.board, captive);
  tell(turn, [captor, owner], "people", { code: "released", unit, name, captor, station });
}

/** A captor's own sheets do not list his captives, so each report does. */
export function listCaptives(turn: Turn): void {
  for (const { code: unit, name, owner, captor } of allPersonalities(turn.board)) {
    if (captor !== null)
      tell(turn, [captor, owner], "people", { code: "captiveHeld", unit, name, owner, captor });
  }
}
