import { cutsFromSiege, MOST_CUTS } from "../../rules/settlements";
import { FULL_STRENGTH, QUARTER, resupply, TURNS_PER_QUARTER } from "../../rules/strength";
import { add, type Board, blocksAt, nextCode, sameClan } from "../board/board";
import { troopPiece } from "../board/open";
import { ownersOf, type Piece, type SettlementPiece, type TroopPiece } from "../board/pieces";
import { codeNumber } from "../codes";
import type { StationId } from "../state/land";
import { NEW_TROOP, type Training } from "../state/units";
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

/** R28 */
function muster(turn: Turn, { station, owner, design }: Training): void {
  const { board } = turn;
  const profile = board.catalogue.find(({ name }) => name === design);
  if (!profile) return tell(turn, [owner], "accounts", { code: "trainingLost", station, design });
  const code = nextCode(board, owner, "troop");
  add(board, troopPiece({ ...profile, ...NEW_TROOP, code, owner, station, rank: codeNumber(code) }));
  tell(turn, [owner], "accounts", { code: "trained", unit: code, owner, station, design });
}

/** R21, part 7. */
export function runClocks(turn: Turn): void {
  const { board } = turn;
  for (const settlement of board.settlements.values()) tickSiege(turn, settlement);
  for (const piece of board.pieces.values()) {
    if (piece.kind === "troop" && piece.resupplyLeft > 0) tickResupply(turn, piece);
  }
  for (const training of board.trainings) if (--training.turnsLeft <= 0) muster(turn, training);
  board.trainings = board.trainings.filter(({ turnsLeft }) => turnsLeft > 0);
}
