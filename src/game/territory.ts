import type { Neighbours } from "./roads";
import { NOBODY, type Station, type StationId } from "./state/land";
import type { PlayerId } from "./state/players";

/** The owner of the settlement on a station: null if it has none, undefined if there is no settlement. */
export type OwnerOf = (station: StationId) => PlayerId | null | undefined;

export type Territory = (station: StationId) => PlayerId | null;

/** R29: whose land each station is, given who owns the settlements. */
export function territory(
  stations: ReadonlyMap<StationId, Station>,
  roads: Neighbours,
  ownerOf: OwnerOf,
): Territory {
  const isSettled = (station: StationId) => ownerOf(station) !== undefined;

  const withinTwoSteps = (station: StationId) =>
    roads(station).flatMap((next) => (isSettled(next) ? [next] : roads(next)));

  /** Where an unbranched road ends, leaving `station` by way of `next`. */
  function roadEnd(station: StationId, next: StationId): StationId {
    let [behind, here] = [station, next];
    while (here !== station && !isSettled(here) && roads(here).length === 2) {
      [behind, here] = [here, roads(here).find((other) => other !== behind) as StationId];
    }
    return here;
  }

  function joiningTwo(station: StationId): StationId[] {
    if (roads(station).length !== 2) return [];
    const [a, b] = roads(station).map((next) => roadEnd(station, next)) as [StationId, StationId];
    return a !== b && ownerOf(a) === ownerOf(b) ? [a] : [];
  }

  function holder(station: StationId): PlayerId | null {
    const override = stations.get(station)?.territory;
    if (override) return override === NOBODY ? null : override;
    if (isSettled(station)) return ownerOf(station) ?? null;
    const [claim, ...others] = [...withinTwoSteps(station), ...joiningTwo(station)].flatMap(
      (s) => ownerOf(s) ?? [],
    );
    return claim && others.every((other) => other === claim) ? claim : null;
  }

  const settled = new Map<StationId, PlayerId | null>();
  return (station) => {
    if (!settled.has(station)) settled.set(station, holder(station));
    return settled.get(station) ?? null;
  };
}
