import { justSeen } from "./knowledge";
import type { Courier } from "./orders/verbs";
import { endOf, roadMap, routeToNearest } from "./roads";
import type { StationId } from "./state/land";
import type { PlayerId } from "./state/players";
import type { View } from "./view";

/**
 * R36: for each place where the addressee is thought to be, the shortest route to it from any settlement
 * or personality of the sender's. The shortest come first, since they pass the fewest falcons.
 */
export function letterRoutes(view: View, to: PlayerId, by: Exclude<Courier, "personality">): StationId[][] {
  const own = view.personalities.filter(({ owner, captor }) => owner === view.player.id && !captor);
  const origins = new Set([...view.settlements, ...own].map(({ station }) => station));
  const addresses = new Set([
    ...view.foreignSettlements.filter(({ owner }) => owner === to).map(({ station }) => station),
    ...justSeen(view)
      .filter(({ owner, kind }) => owner === to && kind === "personality")
      .map(({ route }) => endOf(route)),
  ]);
  const roads = roadMap(view.roads)[by === "pigeon" ? "land" : "any"];
  return [...addresses]
    .map((address) => routeToNearest(address, roads, (station) => origins.has(station))?.toReversed())
    .filter((route) => route !== undefined)
    .sort((a, b) => a.length - b.length);
}
