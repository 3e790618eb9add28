import { type Piece, stationOf, whereabouts } from "../board/pieces";
import { movementOf } from "../board/values";
import { endOf, routeToNearest, writeRoute } from "../roads";
import type { StationId } from "../state/land";
import { onlyWayOut } from "../turn/blocks";
import type { Situation } from "./situation";

export type Route = readonly StationId[];
export type Goal = (station: StationId) => boolean;

export const routeTo = ({ board }: Situation, from: StationId, isGoal: Goal): Route | undefined =>
  routeToNearest(from, board.roads.land, isGoal);

/** Makes for the nearest coast, and lands there. */
function goAshore({ board, draft }: Situation, unit: Piece): void {
  const isCoast = (station: StationId) => board.roads.land(station).length > 0;
  const course = routeToNearest(stationOf(unit), board.roads.sea, isCoast) ?? [];
  const leg = course.slice(0, movementOf(board, unit) + 1);
  if (leg.length > 1) draft.order(unit, "move", writeRoute(leg));
  else if (course.length === 1 && movementOf(board, unit, "land") > 0) draft.order(unit, "land");
}

/** Orders as much of a route as the unit can cover this month, and returns where that leaves it. */
export function follow(
  situation: Situation,
  unit: Piece,
  route: Route | undefined,
  mov = movementOf(situation.board, unit),
): StationId {
  const { draft } = situation;
  const { station, aboard, inCastle } = whereabouts(unit);
  if (aboard) goAshore(situation, unit);
  const onward = route?.[1];
  if (aboard || !route || onward === undefined || mov === 0) return station;

  const exit = onlyWayOut(unit) ?? onward;
  const leg = exit === onward ? route.slice(0, mov + 1) : [station, exit];
  if (!situation.board.roads.land(station).includes(exit)) return station;
  if (inCastle) draft.order(unit, "leaveCastle");
  else if (unit.block) draft.order(unit, "lift");
  return draft.order(unit, "move", writeRoute(leg)) ? endOf(leg) : station;
}

export const goTo = (situation: Situation, unit: Piece, isGoal: Goal): StationId =>
  follow(situation, unit, routeTo(situation, stationOf(unit), isGoal));

export const goHome = (situation: Situation, unit: Piece): StationId =>
  situation.seat === undefined
    ? stationOf(unit)
    : goTo(situation, unit, (station) => station === situation.seat);
