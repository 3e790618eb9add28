import type { Campaign } from "../state/campaign";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import { firstOf, inspect, type DataFinding, type Verdict } from "./inspect";
import type { Register } from "./register";
import { count } from "./values";

/** The past may name what the master has since removed, and the turn comes to no harm by it. */
const remembered = (verdict: Verdict): Verdict =>
  verdict && verdict.code === "unknown" ? { ...verdict, code: "forgotten" } : verdict;

/** R35. The codes in it are not checked, since units die. */
export function checkKnowledge(
  { sightings, ownersSeen, chronicle }: Campaign,
  known: Register,
): DataFinding[] {
  const player = (id: PlayerId | null) => remembered(known.players.lacks(id));
  const station = (id: StationId) => remembered(known.stations.lacks(id));

  return [
    ...inspect("sightings", sightings, ({ viewer, owner, turn, route }) => ({
      viewer: player(viewer),
      owner: player(owner),
      turn: count(turn),
      route: route.length === 0 ? { code: "blank" } : firstOf(route, station),
    })),
    ...inspect("ownersSeen", ownersSeen, (seen) => ({
      viewer: player(seen.viewer),
      station: station(seen.station),
      owner: player(seen.owner),
      turn: count(seen.turn),
    })),
    ...inspect("chronicle", chronicle, ({ readers, stations }) => ({
      readers: firstOf(readers, player),
      stations: firstOf(stations, station),
    })),
  ];
}
