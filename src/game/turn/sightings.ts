import { TURNS_PER_YEAR } from "../../rules/calendar";
import { allUnits, bordersOf, byCode, playersAt } from "../board/board";
import type { Piece } from "../board/pieces";
import { endOf } from "../roads";
import type { Campaign } from "../state/campaign";
import type { OwnerSeen, Sighting } from "../state/knowledge";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import type { Territory } from "../territory";
import { appear, type Appearance } from "./sight";
import type { Turn } from "./turn";

/** A sighting this old is dropped. */
const MEMORY = TURNS_PER_YEAR;

type Watchers = (land: PlayerId | null) => Iterable<PlayerId>;

/** R35: a player's land is watched by that player, and by those who have a personality in it. */
function watchersOf(appearances: readonly Appearance[], borders: Territory): Watchers {
  const visitors = new Map<PlayerId, Set<PlayerId>>();
  for (const { station, eyes } of appearances) {
    const land = borders(station);
    for (const [owner, hasPersonality] of eyes) {
      if (land !== null && hasPersonality)
        visitors.set(land, (visitors.get(land) ?? new Set([land])).add(owner));
    }
  }
  return (land) => (land === null ? [] : (visitors.get(land) ?? [land]));
}

/** Everything known to each player: earlier turns' sightings, overwritten by this turn's. */
function sightingLog({ board, watch }: Turn, earlier: readonly Sighting[]) {
  const key = (viewer: PlayerId, code: string) => `${viewer} ${code}`;
  const log = new Map(
    earlier.filter(({ turn }) => board.turn - turn < MEMORY).map((s) => [key(s.viewer, s.code), s]),
  );

  function note(
    viewer: PlayerId,
    piece: Piece,
    station: StationId,
    close: boolean,
    within: Piece | null,
  ): void {
    const { code, owner } = piece;
    if (owner === viewer) return;
    const before = log.get(key(viewer, code));
    const trail = before?.turn === board.turn ? before.route : [];
    log.set(key(viewer, code), {
      viewer,
      code,
      owner,
      turn: board.turn,
      route: endOf(trail) === station ? trail : [...trail, station],
      kind: close ? piece.kind : (before?.kind ?? null),
      type: close ? (piece.kind === "army" ? "army" : piece.type) : (before?.type ?? null),
      within: within?.code ?? null,
      dead: watch.destroyed.get(within ?? piece)?.includes(viewer) ?? false,
    });
  }

  function noteAll(appearances: readonly Appearance[], borders: Territory, watchers: Watchers): void {
    for (const { unit, station, members, witnesses } of appearances) {
      const spies = (watch.spies.get(station) ?? []).map((spy) => [spy, true] as const);
      const shown = watch.trails.get(unit) ?? station;
      for (const viewer of watchers(borders(shown))) note(viewer, unit, shown, false, null);
      for (const [viewer, close] of [...witnesses, ...spies]) {
        note(viewer, unit, station, close, null);
        if (close)
          for (const member of members) if (member !== unit) note(viewer, member, station, true, unit);
      }
    }
  }

  return { noteAll, all: () => [...log.values()].sort(byCode(board)) };
}

/** R35: the owners that each player has seen for himself, where they differ from the starting map. */
function ownersSeen(
  { board, watch }: Turn,
  before: Campaign,
  during: Watchers,
  after: Watchers,
): OwnerSeen[] {
  const key = (viewer: PlayerId, station: StationId) => `${viewer} ${station}`;
  const log = new Map(before.ownersSeen.map((seen) => [key(seen.viewer, seen.station), seen]));
  const earlier = new Map(before.settlements.map(({ station, owner }) => [station, owner]));

  function learn(viewer: PlayerId, station: StationId, owner: PlayerId | null): void {
    const known = log.get(key(viewer, station)) ?? { owner: board.settlements.get(station)?.startingOwner };
    if (known.owner !== owner) log.set(key(viewer, station), { viewer, station, owner, turn: board.turn });
  }

  for (const { station, eyes } of watch.appearances) {
    const owner = earlier.get(station);
    if (owner !== undefined) for (const viewer of eyes.keys()) learn(viewer, station, owner);
  }
  for (const { station, owner } of board.settlements.values()) {
    const present = playersAt(board, station);
    for (const viewer of [...during(earlier.get(station) ?? null), ...after(owner), ...present])
      learn(viewer, station, owner);
  }
  return [...log.values()];
}

/** R35: what each player saw of the turn, and sees now that it is over. */
export function survey(turn: Turn, before: Campaign): Pick<Campaign, "sightings" | "ownersSeen"> {
  const { board, borders, watch } = turn;
  const moves = watch.appearances.slice();
  watch.latest.clear();
  for (const unit of allUnits(board)) appear(turn, unit);
  const [standing, newBorders] = [watch.appearances.slice(moves.length), bordersOf(board)];
  const [during, after] = [watchersOf(moves, borders), watchersOf(standing, newBorders)];

  const log = sightingLog(turn, before.sightings);
  log.noteAll(moves, borders, during);
  log.noteAll(standing, newBorders, after);
  return { sightings: log.all(), ownersSeen: ownersSeen(turn, before, during, after) };
}
