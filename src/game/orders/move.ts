import { monthOf } from "../../rules/calendar";
import type { Medium } from "../../rules/movement";
import type { Board } from "../board/board";
import { stationOf, troopsOf, whereabouts } from "../board/pieces";
import { cardBonus, mediumOf, movementOf } from "../board/values";
import { mayEnter } from "../pacts";
import { illegal, unclear } from "../problems";
import { endOf, legsOf, routesWithin, routeToNearest, writeRoute } from "../roads";
import type { StationId } from "../state/land";
import { onlyWayOut } from "../turn/blocks";
import type { Command, UnitOrder } from "./order";
import { route } from "./reading";

export function noRoad(
  board: Board,
  field: string,
  [from, to]: [StationId, StationId],
  medium: Medium | "any",
) {
  const detour = routeToNearest(from, board.roads[medium], (station) => station === to) ?? null;
  return illegal(field, { code: "noRoad", from, to, medium: medium === "sea" ? "sea" : "land", detour });
}

const movLeft = ({ board, unit }: Command) => Math.max(0, movementOf(board, unit) - unit.conduct.movSpent);

/** R46: by a card played this turn. The checker's board has no other player, and there R20 holds. */
const isSlowed = ({ board, unit }: Command) =>
  board.players.size > 1 &&
  [unit, ...troopsOf(unit)].some(({ spells }) =>
    spells.some(({ effect, amount }) => effect === "movement" && amount < 0),
  );

function checkLegs({ board, unit }: Command, stations: readonly StationId[]): void {
  const medium = mediumOf(unit);
  let shortcuts = medium === "land" ? cardBonus(unit, "offRoad") : 0;
  for (const [from, to] of legsOf(stations)) {
    if (board.roads[medium](from).includes(to)) continue;
    if (board.roads.any(from).includes(to)) {
      throw illegal("target", { code: "wrongMedium", from, to, aboard: medium === "sea" });
    }
    if (shortcuts-- > 0 && acrossCountry(board, from).includes(to)) continue;
    throw noRoad(board, "target", [from, to], medium);
  }
}

const OFF_ROAD_REACH = 1.5;

/** R45: off the road, a step reaches any station on land up to half again as far as this one's longest road. */
function acrossCountry(board: Board, from: StationId): StationId[] {
  const gap = (to: StationId) => {
    const [a, b] = [board.stations.get(from), board.stations.get(to)];
    return a && b ? Math.hypot(a.x - b.x, a.y - b.y) : Infinity;
  };
  const reach = Math.max(0, ...board.roads.land(from).map(gap)) * OFF_ROAD_REACH;
  return [...board.stations.keys()].filter(
    (to) => to !== from && board.roads.land(to).length > 0 && gap(to) <= reach,
  );
}

function warnOfCosts({ board, knows, unit, warn }: Command, stations: readonly StationId[]): void {
  const from = onlyWayOut(unit);
  if (from !== null && from !== stations[1]) warn("target", { code: "heldByBlock", from });
  if (unit.block) warn("action", { code: "leavesBlock" });
  if (troopsOf(unit).some(({ resupplyLeft }) => resupplyLeft > 0)) warn("action", { code: "endsResupply" });
  for (const station of stations.slice(1)) {
    const owner = knows.territory(station);
    if (owner === null || mayEnter(board, unit.owner, owner)) continue;
    return warn("target", { code: "noPapers", station, owner });
  }
}

export const move: UnitOrder = {
  class: { group: "movement", kind: "travel" },
  announced: true,
  reads: ["target"],

  judge(command) {
    const { turn, board, unit, target } = command;
    const stations = route(command, "target", target);
    const [start, station, steps] = [stations[0] as StationId, stationOf(unit), stations.length - 1];
    if (steps === 0) throw unclear("target", { code: "routeTooShort", typed: target, station });
    if (start !== station) throw illegal("target", { code: "routeStartsElsewhere", start, station });
    if (whereabouts(unit).inCastle) throw illegal("action", { code: "inCastle" });
    checkLegs(command, stations);
    const mov = movLeft(command);
    if (steps > mov && !isSlowed(command))
      throw illegal("target", { code: "routeTooLong", steps, mov, month: monthOf(board.turn) });
    warnOfCosts(command, stations);
    return () => turn.marches.push({ unit, ahead: stations.slice(1), behind: [start], reach: mov });
  },

  candidates(command) {
    const { board, unit } = command;
    const [start, mov, roads] = [stationOf(unit), movLeft(command), board.roads[mediumOf(unit)]];
    const exit = onlyWayOut(unit);
    const routes = routesWithin(start, (at) => (at === start && exit !== null ? [exit] : roads(at)), mov);
    const byRoad = new Set(routes.map(endOf));
    const shortcuts =
      cardBonus(unit, "offRoad") > 0 ? acrossCountry(board, start).filter((to) => !byRoad.has(to)) : [];
    return [...routes, ...shortcuts.map((to) => [start, to])].map((stations) => ({
      target: writeRoute(stations),
    }));
  },
};
