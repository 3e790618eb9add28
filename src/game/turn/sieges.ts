import { cutsFromSiege, MOST_CUTS } from "../../rules/settlements";
import { type Board, blocksAt } from "../board/board";
import { ownersOf, type Piece, type SettlementPiece } from "../board/pieces";
import type { StationId } from "../state/land";
import { tell, type Turn } from "./turn";

/** For each station next to a settlement, the forces there that besiege it. */
export const besiegersOf = (board: Board, settlement: StationId): Piece[][] =>
  board.roads
    .any(settlement)
    .map((next) => blocksAt(board, next).filter(({ block }) => block.besieging === settlement));

/** R23 */
function tickSiege(turn: Turn, settlement: SettlementPiece): void {
  const { station, owner, siegeTurns: before } = settlement;
  const ring = besiegersOf(turn.board, station);
  const besiegers = ring.flat().flatMap(ownersOf);
  if (ring.length === 0 || ring.some((forces) => forces.length === 0)) {
    settlement.siegeTurns = 0;
    if (before > 0) tell(turn, [owner, ...besiegers], "land", { code: "siegeBroken", station });
    else if (besiegers.length > 0) tell(turn, besiegers, "land", { code: "siegeOpen", station });
    return;
  }
  const turns = (settlement.siegeTurns += 1);
  tell(turn, [owner, ...besiegers], "land", { code: "siegeHolds", station, turns });
  if (cutsFromSiege(turns) > cutsFromSiege(before)) cutHarvest(turn, settlement, 1);
}

export function cutHarvest(turn: Turn, settlement: SettlementPiece, cuts: number): void {
  settlement.cuts = Math.min(MOST_CUTS, Math.max(0, settlement.cuts + cuts));
  tell(turn, [settlement.owner], "accounts", {
    code: "harvestCut",
    station: settlement.station,
    cuts: settlement.cuts,
  });
}

export function runSieges(turn: Turn): void {
  for (const settlement of turn.board.settlements.values()) tickSiege(turn, settlement);
}
