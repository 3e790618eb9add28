import { fold } from "../../rules/words";
import { NOBODY } from "../state/land";
import type { PlayerId } from "../state/players";
import { idFrom, SHADOWLANDS, type Entrant } from "./families";
import type { GameMap } from "./map";

/**
 * The family that gets each domain, by the name of its owner on the map. A family takes the domain that
 * bears its id, else its clan's, else the next one free. The Shadowlands' is for them alone.
 */
export function allotDomains(map: GameMap, entrants: readonly Entrant[]): Map<PlayerId, Entrant> {
  const free = new Map(
    map.settlements.flatMap(({ owner }) => (owner === null ? [] : [[fold(owner), owner]])),
  );
  const allotted = new Map<PlayerId, Entrant>();
  const allot = (waiting: readonly Entrant[], wish: (entrant: Entrant) => string | undefined) =>
    waiting.filter((entrant) => {
      const key = wish(entrant) ?? "";
      const domain = free.get(key);
      if (domain !== undefined) allotted.set(domain, entrant);
      return !free.delete(key);
    });

  const strangers = allot(entrants, ({ id }) => fold(id));
  free.delete(SHADOWLANDS.id);
  allot(
    allot(strangers, ({ clan }) => idFrom(clan)),
    () => free.keys().next().value,
  );
  return allotted;
}

/** The map at peace and in the families' hands. A domain that no family takes is nobody's. */
export function occupy(map: GameMap, entrants: readonly Entrant[]): GameMap {
  const allotted = allotDomains(map, entrants);
  const heir = (owner: PlayerId | null) => allotted.get(owner ?? "")?.id ?? null;
  return {
    roads: map.roads,
    stations: map.stations.map((station) =>
      station.territory === NOBODY ? station : { ...station, territory: heir(station.territory) },
    ),
    settlements: map.settlements.map((settlement) => {
      const owner = heir(settlement.owner);
      return { ...settlement, owner, startingOwner: owner, siegeTurns: 0, cuts: 0 };
    }),
  };
}
