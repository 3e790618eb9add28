import { stationIndex } from "./board/open";
import { codeKey } from "./codes";
import { roadMap } from "./roads";
import type { Sighting } from "./state/knowledge";
import type { Code } from "./state/units";
import { type OwnerOf, type Territory, territory } from "./territory";
import type { View } from "./view";

/** What a player believes about the others as the turn begins. R20: orders are judged on this alone. */
export interface Knowledge {
  readonly view: View;
  readonly ownerOf: OwnerOf;
  readonly territory: Territory;
  readonly sighting: (code: string) => Sighting | undefined;
  /** Of the units that he owns or commands, by `codeKey`. */
  readonly ownCodes: () => ReadonlyMap<string, Code>;
}

export function knowledgeOf(view: View): Knowledge {
  const owners = new Map([...view.foreignSettlements, ...view.settlements].map((s) => [s.station, s.owner]));
  const sightings = new Map(view.sightings.map((sighting) => [codeKey(sighting.code), sighting]));
  const ownerOf: OwnerOf = (station) => owners.get(station);
  let codes: Map<string, Code> | undefined;
  return {
    view,
    ownerOf,
    territory: territory(stationIndex(view.stations), roadMap(view.roads).land, ownerOf),
    sighting: (code) => sightings.get(codeKey(code)),
    ownCodes: () =>
      (codes ??= new Map(
        [...view.personalities, ...view.troops, ...view.armies].map(({ code }) => [codeKey(code), code]),
      )),
  };
}

/** The foreign units that were seen alive last turn. */
export const justSeen = (view: View): Sighting[] =>
  view.sightings.filter(({ turn, dead }) => turn === view.turn - 1 && !dead);
