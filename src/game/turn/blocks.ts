import { type Board, byCode, unitsAt } from "../board/board";
import { type BlockPiece, membersOf, ownersOf, type Piece } from "../board/pieces";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import { tell, type Turn } from "./turn";

/** R22: the forces on a station whose checkpoints or sieges do not let this player by. */
export const blockersAt = (
  board: Board,
  station: StationId,
  player: PlayerId,
): (Piece & { block: BlockPiece })[] =>
  unitsAt(board, station, player)
    .filter(
      (unit): unit is Piece & { block: BlockPiece } =>
        unit.block !== null && !unit.block.pass.includes(player) && !ownersOf(unit).includes(player),
    )
    .sort(byCode(board));

/** R22: the station that a held unit must go back to, or null if it is free. */
export const onlyWayOut = (unit: Piece): StationId | null =>
  membersOf(unit).find(({ heldBy }) => heldBy.some(({ lifted }) => !lifted))?.heldFrom ?? null;

export function liftBlock(turn: Turn, force: Piece): void {
  if (!force.block) return;
  tell(turn, ownersOf(force), "orders", {
    code: "blockLifted",
    unit: force.code,
    besieging: force.block.besieging,
  });
  force.block.lifted = true;
  force.block = null;
}

/** R32: the same block, and those it holds, under another code. */
export function handOverBlock(from: Piece, to: Piece): void {
  [to.block, from.block] = [from.block, null];
  if (to.block) to.block.force = to.code;
}
