import { actsBefore, playersAt, unitsAt } from "../board/board";
import { membersOf, ownersOf, type SettlementPiece, whereabouts } from "../board/pieces";
import type { PlayerId } from "../state/players";
import { liftBlock } from "./blocks";
import { besiegersOf } from "./sieges";
import { claims } from "./enmity";
import { tell, type Turn } from "./turn";

/** R16, R43: a settlement changes hands with its cards and its cuts, but not its sieges or its recruits. */
export function handOver(turn: Turn, settlement: SettlementPiece, owner: PlayerId | null): void {
  const { board } = turn;
  const { station } = settlement;
  for (const training of board.trainings.filter((other) => other.station === station)) {
    tell(turn, [training.owner], "accounts", { code: "trainingLost", station, design: training.design });
  }
  board.trainings = board.trainings.filter((training) => training.station !== station);
  for (const force of besiegersOf(board, station).flat()) liftBlock(turn, force);
  for (const individual of unitsAt(board, station).flatMap(membersOf)) individual.inCastle = false;
  settlement.owner = owner;
  settlement.siegeTurns = 0;
}

/** R16 */
export function conquer(turn: Turn): void {
  const { board } = turn;
  for (const settlement of board.settlements.values()) {
    const { station, owner: from } = settlement;
    if (turn.spared.has(station) || playersAt(board, station).some((player) => player === from)) continue;
    const [victor] = unitsAt(board, station)
      .filter((unit) => claims(unit, from) && !whereabouts(unit).aboard)
      .sort(actsBefore(board));
    const player = victor && board.players.get(victor.owner);
    if (!player) continue;
    tell(turn, [...ownersOf(victor), from], "land", {
      code: "conquest",
      unit: victor.code,
      station,
      from,
      by: player.id,
    });
    handOver(turn, settlement, player.id);
    player.conquered = [...new Set([...player.conquered, station])];
  }
}
