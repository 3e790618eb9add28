import { FULL_STRENGTH, QUARTER, resupply, TURNS_PER_QUARTER } from "../../rules/strength";
import { sameClan } from "../board/board";
import type { TroopPiece } from "../board/pieces";
import { tell, type Turn } from "./turn";

/** R27: with no refund. */
export function endResupply(turn: Turn, troop: TroopPiece): void {
  if (troop.resupplyLeft > 0)
    tell(turn, [troop.owner], "orders", { code: "resupplyEnded", unit: troop.code });
  troop.resupplyLeft = 0;
}

/** R27 */
function tickResupply(turn: Turn, troop: TroopPiece): void {
  const { board } = turn;
  if (!sameClan(board, troop.owner, board.settlements.get(troop.station)?.owner))
    return endResupply(turn, troop);
  troop.resupplyLeft -= 1;
  if (troop.resupplyLeft % TURNS_PER_QUARTER === 0) restore(turn, troop, troop.strength + QUARTER);
}

export function restore(turn: Turn, troop: TroopPiece, strength: number): void {
  troop.strength = Math.min(FULL_STRENGTH, strength);
  // A card may heal a troop that is being resupplied, which then has less to wait for.
  troop.resupplyLeft = Math.min(troop.resupplyLeft, resupply(FULL_STRENGTH - troop.strength)?.turns ?? 0);
  tell(turn, [troop.owner], "orders", { code: "resupplied", unit: troop.code, strength: troop.strength });
}

export function runResupply(turn: Turn): void {
  for (const piece of turn.board.pieces.values()) {
    if (piece.kind === "troop" && piece.resupplyLeft > 0) tickResupply(turn, piece);
  }
}
