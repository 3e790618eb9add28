import type { Medium } from "../rules/movement";
import { fold } from "../rules/words";
import type { Road, StationId } from "./state/land";

/** The stations one step from a station, in rising order. */
export type Neighbours = (station: StationId) => readonly StationId[];

export type RoadMap = Readonly<Record<Medium | "any", Neighbours>>;

function neighboursBy(roads: readonly Road[]): Neighbours {
  const joined = new Map<StationId, Set<StationId>>();
  for (const { from, to } of roads) {
    joined.set(from, (joined.get(from) ?? new Set<StationId>()).add(to));
    joined.set(to, (joined.get(to) ?? new Set<StationId>()).add(from));
  }
  const sorted = new Map([...joined].map(([id, others]) => [id, [...others].sort((a, b) => a - b)]));
  return (station) => sorted.get(station) ?? [];
}

/** Every view of a campaign shares its list of roads, so they share this too. */
const built = new WeakMap<readonly Road[], RoadMap>();

export function roadMap(roads: readonly Road[]): RoadMap {
  const map = built.get(roads) ?? {
    land: neighboursBy(roads.filter(({ medium }) => medium === "land")),
    sea: neighboursBy(roads.filter(({ medium }) => medium === "sea")),
    any: neighboursBy(roads),
  };
  built.set(roads, map);
  return map;
}

/**
 * The shortest route to every station within reach, a ring at a time, beginning with `start` itself.
 * Of two routes equally short, the one that first takes a lower station number is kept (R8).
 */
export function* ringsAround(start: StationId, neighbours: Neighbours): Generator<StationId[][]> {
  const reached = new Set([start]);
  for (let ring = [[start]]; ring.length > 0;) {
    yield ring;
    ring = ring.flatMap((route) =>
      neighbours(endOf(route))
        .filter((next) => !reached.has(next) && reached.add(next))
        .map((next) => [...route, next]),
    );
  }
}

/** The shortest route to each other station at most `steps` away. */
export function routesWithin(start: StationId, neighbours: Neighbours, steps: number): StationId[][] {
  const routes: StationId[][] = [];
  let distance = 0;
  for (const ring of ringsAround(start, neighbours)) {
    if (distance > 0) routes.push(...ring);
    if (++distance > steps) break;
  }
  return routes;
}

/** The shortest route to the nearest goal; of two goals equally near, to the lower number (R8). */
export function routeToNearest(
  start: StationId,
  neighbours: Neighbours,
  isGoal: (station: StationId) => boolean,
): StationId[] | undefined {
  for (const ring of ringsAround(start, neighbours)) {
    const [route] = ring.filter((found) => isGoal(endOf(found))).sort((a, b) => endOf(a) - endOf(b));
    if (route) return route;
  }
  return undefined;
}

export const endOf = (route: readonly StationId[]): StationId => route[route.length - 1] as StationId;

export const legsOf = (stations: readonly StationId[]): [from: StationId, to: StationId][] =>
  stations.slice(1).map((to, index) => [stations[index] as StationId, to]);

/** A route as it is written on the turn sheet. */
export const writeRoute = (route: readonly StationId[]): string => route.join("-");

/** The numbers of `1-2-3`, `1, 2, 3`, `1 2 3` or `1 → 2 → 3`. */
export function routeIn(typed: string): StationId[] | undefined {
  const parts = fold(typed)
    .split(/[\s,;>→⇒➔\p{Pd}]+/u)
    .filter(Boolean);
  return parts.length > 0 && parts.every((part) => /^\d+$/.test(part)) ? parts.map(Number) : undefined;
}
