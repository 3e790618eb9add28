import { type Board, blocksAt, byCode, putBlock } from "../board/board";
import { membersOf, ownersOf, type Piece } from "../board/pieces";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import { tell, type Turn } from "./turn";

/** R22: the forces on a station whose checkpoints or sieges do not let this player by. */
export const blockersAt = (board: Board, station: StationId, player: PlayerId): ReturnType<typeof blocksAt> =>
  blocksAt(board, station)
    .filter((force) => !force.block.pass.includes(player) && !ownersOf(force).includes(player))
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
export function handOverBlock({ board }: Turn, from: Piece, to: Piece): void {
  if (from.block) putBlock(board, to, Object.assign(from.block, { force: to.code }));
  from.block = null;
}
