import { allUnits, isAlive, relocate } from "../board/board";
import { membersOf, ownersOf, type Piece, stationOf, troopsOf } from "../board/pieces";
import type { Hindrance } from "../events";
import { endOf } from "../roads";
import type { StationId } from "../state/land";
import { blockersAt, liftBlock, onlyWayOut } from "./blocks";
import { endResupply } from "./resupply";
import { encounter } from "./encounters";
import { appear } from "./sight";
import { report, tell, type Turn } from "./turn";

export interface March {
  readonly unit: Piece;
  readonly ahead: StationId[];
  readonly behind: StationId[];
  /** R46: the stations that it can cover, which a card may have made fewer than its route's. */
  readonly reach: number;
}

/** Moves a unit to a neighbouring station, in a march or in a retreat. */
export function stepTo(turn: Turn, unit: Piece, station: StationId): void {
  liftBlock(turn, unit);
  for (const troop of troopsOf(unit)) endResupply(turn, troop);
  unit.conduct.cameFrom = stationOf(unit);
  unit.conduct.arrived = turn.step;
  relocate(turn.board, unit, station);
  appear(turn, unit);
}

/** R22: the blocks where a unit has just arrived hold it there. */
function hold(turn: Turn, unit: Piece, blockers: ReturnType<typeof blockersAt>): void {
  const station = stationOf(unit);
  for (const member of membersOf(unit)) {
    member.heldBy = blockers.map(({ block }) => block);
    member.heldFrom = unit.conduct.cameFrom;
  }
  for (const blocker of blockers) {
    const readers = [...ownersOf(unit), ...ownersOf(blocker)];
    tell(turn, readers, "orders", { code: "stopped", unit: unit.code, station, blocker: blocker.code });
  }
}

/** Takes one step of a march, and says whether the march goes on. */
function advance(turn: Turn, { unit, ahead, behind, reach }: March, readers: readonly string[]): boolean {
  const end = (cutShort: Hindrance | null) => {
    tell(turn, readers, "orders", { code: "marched", unit: unit.code, route: behind, cutShort });
    return false;
  };
  const next = ahead.shift() as StationId;
  if (unit.conduct.fought || !isAlive(turn.board, unit)) return end("fight");
  if (behind.length > reach) return end("card");
  const from = onlyWayOut(unit);
  if (from !== null && from !== next) {
    report(turn, unit, { code: "held", unit: unit.code, station: endOf(behind), from });
    return false;
  }

  stepTo(turn, unit, next);
  behind.push(next);
  unit.conduct.movSpent += 1;
  const blockers = blockersAt(turn.board, next, unit.owner);
  const goesOn = ahead.length === 0 ? end(null) : blockers.length > 0 ? end("block") : true;
  if (blockers.length > 0) hold(turn, unit, blockers);
  encounter(turn, unit);
  return goesOn;
}

/** R21, parts 3 and 4. */
export function travel(turn: Turn): void {
  let marching = turn.marches.map((march) => ({ march, readers: ownersOf(march.unit) }));
  const units = allUnits(turn.board);
  for (const unit of units) appear(turn, unit);
  for (const unit of units) encounter(turn, unit);
  while (marching.length > 0) {
    turn.step += 1;
    marching = marching.filter(({ march, readers }) => advance(turn, march, readers));
  }
  for (const unit of allUnits(turn.board)) {
    if (unit.conduct.declaration && !unit.conduct.fought)
      report(turn, unit, { code: "noFight", unit: unit.code });
  }
}
