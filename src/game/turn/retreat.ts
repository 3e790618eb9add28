import type { Role } from "../../rules/combat";
import type { Board } from "../board/board";
import { ownersOf, type Piece, stationOf, whereabouts } from "../board/pieces";
import { movementOf } from "../board/values";
import { legsOf, routeIn, routeToNearest } from "../roads";
import type { StationId } from "../state/land";
import { blockersAt, onlyWayOut } from "./blocks";
import { stepTo } from "./marches";
import { decided, tell, type Turn } from "./turn";

/** R8: the whole road from a unit's station to its nearest other settlement, by `firstStep` if one is set. */
export function wayHome(board: Board, unit: Piece, firstStep: StationId | null): StationId[] | undefined {
  const field = stationOf(unit);
  const roads = (station: StationId) =>
    board.roads.land(station).filter((next) => station !== field || firstStep === null || next === firstStep);
  return routeToNearest(
    field,
    roads,
    (station) => station !== field && board.settlements.get(station)?.owner === unit.owner,
  );
}

function byTheRule(board: Board, unit: Piece, role: Role): StationId[] {
  const firstStep = (role === "attacker" ? unit.conduct.cameFrom : null) ?? onlyWayOut(unit);
  const way = whereabouts(unit).aboard ? undefined : wayHome(board, unit, firstStep);
  const route = way?.slice(0, movementOf(board, unit) + 1) ?? [stationOf(unit)];
  const blocked = route.findIndex(
    (station, step) => step > 0 && blockersAt(board, station, unit.owner).length > 0,
  );
  return blocked < 0 ? route : route.slice(0, blocked);
}

function byTheMaster(board: Board, unit: Piece, typed: string): StationId[] | undefined {
  const route = routeIn(typed);
  const joined = route && legsOf(route).every(([from, to]) => board.roads.any(from).includes(to));
  return joined && route[0] === stationOf(unit) ? route : undefined;
}

/** R8 */
export function retreat(turn: Turn, unit: Piece, role: Role): void {
  const { board } = turn;
  const field = stationOf(unit);
  const route =
    decided(turn, "retreat", unit.code, (typed) => byTheMaster(board, unit, typed)) ??
    byTheRule(board, unit, role);
  tell(turn, ownersOf(unit), "battles", { code: "retreated", unit: unit.code, route });
  if (route.length === 1) return;
  unit.conduct.withdrew = true;
  if (board.settlements.get(field)?.owner === unit.owner) turn.spared.add(field);
  for (const station of route.slice(1)) stepTo(turn, unit, station);
}
