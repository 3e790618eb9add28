import { unitsAt } from "../board/board";
import { type Individual, membersOf, type Piece, stationOf } from "../board/pieces";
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

/** What there was to see this turn. Who saw it is worked out at the end (see sightings.ts). */
export interface Watch {
  readonly appearances: Appearance[];
  readonly latest: Map<Piece, Appearance>;
  readonly destroyed: Map<Piece, readonly PlayerId[]>;
  /** Units that laid a false trail, and the station where it shows them. */
  readonly trails: Map<Piece, StationId>;
  readonly spies: Map<StationId, readonly PlayerId[]>;
}

export const newWatch = (): Watch => ({
  appearances: [],
  latest: new Map(),
  destroyed: new Map(),
  trails: new Map(),
  spies: new Map(),
});

function witness(seen: Appearance, by: Appearance): void {
  for (const [player, close] of by.eyes) if (!seen.witnesses.get(player)) seen.witnesses.set(player, close);
}

/** R35: a unit shows itself where it stands, and it and those already there see each other. */
export function appear({ board, watch }: Turn, unit: Piece): void {
  const station = stationOf(unit);
  const entered = unit.conduct.cameFrom !== null && watch.latest.get(unit)?.station === unit.conduct.cameFrom;
  const members = membersOf(unit);
  const eyes = new Map<PlayerId, boolean>();
  for (const { owner, kind } of members) if (!eyes.get(owner)) eyes.set(owner, kind === "personality");
  const appearance = { unit, owner: unit.owner, station, members, eyes, entered, witnesses: new Map() };
  watch.appearances.push(appearance);
  watch.latest.set(unit, appearance);
  for (const other of unitsAt(board, station, unit.owner)) {
    const met = watch.latest.get(other);
    if (met?.station !== station) continue;
    witness(appearance, met);
    witness(met, appearance);
  }
}

export function seeDestroyed({ watch }: Turn, unit: Piece, witnesses: readonly PlayerId[]): void {
  watch.destroyed.set(unit, witnesses);
}
