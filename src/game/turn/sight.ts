import { isAlive, isCaptive } from "../board/board";
import { type Individual, membersOf, type Piece, stationOf, unitOf } from "../board/pieces";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import type { Turn } from "./turn";

/** A unit's stay on one station. */
export interface Appearance {
  readonly unit: Piece;
  readonly owner: PlayerId;
  readonly station: StationId;
  readonly members: readonly Individual[];
  /** Its players, and whether each has a personality in it. */
  readonly eyes: ReadonlyMap<PlayerId, boolean>;
  /** It came from another station this turn. */
  readonly entered: boolean;
  /** The players whose units shared the station with it, and whether a personality was among those. */
  readonly witnesses: Map<PlayerId, boolean>;
}

/** One station's turn. */
interface Place {
  readonly stays: Appearance[];
  /** How many of the stays each player's troops, and his personalities, have had the chance to see. */
  readonly looked: Map<string, number>;
}

/** What there was to see this turn. Who saw it is worked out at the end (see sightings.ts). */
export interface Watch {
  readonly appearances: Appearance[];
  readonly latest: Map<Piece, Appearance>;
  readonly places: Map<StationId, Place>;
  readonly destroyed: Map<Piece, readonly PlayerId[]>;
  /** Units that laid a false trail, and the station where it shows them. */
  readonly trails: Map<Piece, StationId>;
  readonly spies: Map<StationId, readonly PlayerId[]>;
}

export const newWatch = (): Watch => ({
  appearances: [],
  latest: new Map(),
  places: new Map(),
  destroyed: new Map(),
  trails: new Map(),
  spies: new Map(),
});

function witness(seen: Appearance, player: PlayerId, close: boolean): void {
  if (player !== seen.owner && !seen.witnesses.get(player)) seen.witnesses.set(player, close);
}

function goesOn({ board, watch }: Turn, stay: Appearance): boolean {
  const { unit, station } = stay;
  const stands = watch.latest.get(unit) === stay && unitOf(unit) === unit && isAlive(board, unit);
  return stands && !isCaptive(unit) && stationOf(unit) === station;
}

/** R35: a unit shows itself where it stands, and it and those already there see each other. */
export function appear(turn: Turn, unit: Piece): void {
  const { board, watch } = turn;
  const station = stationOf(unit);
  const entered = unit.conduct.cameFrom !== null && watch.latest.get(unit)?.station === unit.conduct.cameFrom;
  const members = membersOf(unit);
  const eyes = new Map<PlayerId, boolean>();
  for (const { owner, kind } of members) if (!eyes.get(owner)) eyes.set(owner, kind === "personality");
  const appearance = { unit, owner: unit.owner, station, members, eyes, entered, witnesses: new Map() };
  watch.appearances.push(appearance);
  watch.latest.set(unit, appearance);

  const place: Place = watch.places.get(station) ?? { stays: [], looked: new Map() };
  watch.places.set(station, place);
  place.stays.push(appearance);
  for (const [player, { personality }] of board.present.get(station) ?? [])
    witness(appearance, player, personality.size > 0);
  for (const [player, close] of eyes) {
    const looker = `${close} ${player}`;
    for (const stay of place.stays.slice(place.looked.get(looker)))
      if (stay.owner !== player && goesOn(turn, stay)) witness(stay, player, close);
    place.looked.set(looker, place.stays.length);
  }
}

export function seeDestroyed({ watch }: Turn, unit: Piece, witnesses: readonly PlayerId[]): void {
  watch.destroyed.set(unit, witnesses);
}
