import type { Settings } from "../../rules/settings";
import { fold } from "../../rules/words";
import { codeKey, codeLetters, codeNumber, writeCode } from "../codes";
import type { RoadMap } from "../roads";
import type { CardDesign, Hazard } from "../state/cards";
import type { CarriedLetter, Mission, MissionDesign, Pact, Proposal, Title } from "../state/court";
import type { Station, StationId } from "../state/land";
import type { House, PlayerId } from "../state/players";
import type { Code, Training, TroopDesign } from "../state/units";
import { type Territory, territory } from "../territory";
import {
  type BlockPiece,
  type Draft,
  type Individual,
  membersOf,
  type PersonalityPiece,
  type Piece,
  type PlayerPiece,
  type SettlementPiece,
  stationOf,
  unitOf,
} from "./pieces";

/** What one player has on a station. Never empty. */
type Party = Readonly<Record<Individual["kind"], Set<Individual>>>;

/** A working copy of a campaign, or of as much of it as one player knows. */
export interface Board {
  readonly turn: number;
  readonly settings: Settings;
  readonly stations: ReadonlyMap<StationId, Station>;
  readonly roads: RoadMap;
  readonly settlements: ReadonlyMap<StationId, SettlementPiece>;
  readonly houses: ReadonlyMap<PlayerId, House>;
  /** In order of initiative. */
  readonly players: ReadonlyMap<PlayerId, PlayerPiece>;
  /** The living, by `codeKey`. */
  readonly pieces: Map<string, Piece>;
  /** Armies dissolved this turn, by `codeKey`. */
  readonly formerArmies: Map<string, Piece>;
  /** Who stands on each station, by owner, so that nobody searches his own host for a stranger. */
  readonly present: Map<StationId, Map<PlayerId, Party>>;
  /** The forces that have held a block on each station this turn. See `blocksAt`. */
  readonly blockers: Map<StationId, Set<Piece>>;
  /** R31: the last number given out under each pair of letters. */
  readonly counters: Map<string, number>;
  readonly catalogue: readonly TroopDesign[];
  readonly deck: readonly CardDesign[];
  readonly missionList: readonly MissionDesign[];
  trainings: Draft<Training>[];
  hazards: Hazard[];
  pacts: Pact[];
  titles: Title[];
  proposals: Proposal[];
  carriedLetters: CarriedLetter[];
  missions: Draft<Mission>[];
}

export const pieceCalled = (board: Board, code: string): Piece | undefined => board.pieces.get(codeKey(code));

export const isAlive = (board: Board, piece: Piece): boolean => pieceCalled(board, piece.code) === piece;

export const isCaptive = (piece: Piece): boolean => piece.kind === "personality" && piece.captor !== null;

const partyAt = (board: Board, station: StationId, player: PlayerId) =>
  board.present.get(station)?.get(player);

/** The troops and free personalities that one player has on a station. */
export function familyAt(board: Board, station: StationId, player: PlayerId): Individual[] {
  const party = partyAt(board, station, player);
  return party ? [...party.troop, ...party.personality] : [];
}

export const hasTroopsAt = (board: Board, station: StationId, player: PlayerId): boolean =>
  Boolean(partyAt(board, station, player)?.troop.size);

export const playersAt = (board: Board, station: StationId): PlayerId[] => [
  ...(board.present.get(station)?.keys() ?? []),
];

export const personalitiesAt = (board: Board, station: StationId, player: PlayerId): PersonalityPiece[] =>
  [...(partyAt(board, station, player)?.personality ?? [])] as PersonalityPiece[];

/** The armies, lone troops and lone personalities on a station. */
export const unitsAt = (board: Board, station: StationId): Piece[] => [
  ...new Set(playersAt(board, station).flatMap((player) => familyAt(board, station, player).map(unitOf))),
];

export function putBlock(board: Board, force: Piece, block: BlockPiece): void {
  const station = stationOf(force);
  force.block = block;
  board.blockers.set(station, (board.blockers.get(station) ?? new Set<Piece>()).add(force));
}

/** R22: the forces on a station that hold a checkpoint or a siege. */
export const blocksAt = (board: Board, station: StationId): (Piece & { block: BlockPiece })[] =>
  [...(board.blockers.get(station) ?? [])].filter(
    (force): force is Piece & { block: BlockPiece } =>
      force.block !== null && isAlive(board, force) && stationOf(force) === station,
  );

/** Every army, lone troop and lone personality on the map, in the order in which they act. */
export const allUnits = (board: Board): Piece[] =>
  [...board.pieces.values()]
    .filter((piece) => unitOf(piece) === piece && !isCaptive(piece))
    .sort(actsBefore(board));

export const allPersonalities = (board: Board): PersonalityPiece[] =>
  [...board.pieces.values()].filter((piece) => piece.kind === "personality");

export const initiativeOf = (board: Board, player: PlayerId): number =>
  board.houses.get(player)?.initiative ?? 0;

/** R21: by initiative, then by `Orden`, then by code number. */
export const actsBefore =
  (board: Board) =>
  (a: Piece, b: Piece): number =>
    initiativeOf(board, a.owner) - initiativeOf(board, b.owner) ||
    a.rank - b.rank ||
    codeNumber(a.code) - codeNumber(b.code);

/** An order that gives away no player's `Orden`. */
export const byCode =
  (board: Board) =>
  (a: { owner: PlayerId; code: Code }, b: { owner: PlayerId; code: Code }): number =>
    initiativeOf(board, a.owner) - initiativeOf(board, b.owner) ||
    codeNumber(a.code) - codeNumber(b.code) ||
    Number(a.code > b.code) - Number(a.code < b.code);

export function add(board: Board, piece: Piece): void {
  board.pieces.set(codeKey(piece.code), piece);
  countUpTo(board, codeLetters(piece.code), codeNumber(piece.code));
  if (piece.kind !== "army" && !isCaptive(piece)) setDown(board, piece, piece.station);
}

export function pickUp(board: Board, individual: Individual): void {
  const { station, owner, kind } = individual;
  const party = partyAt(board, station, owner);
  party?.[kind].delete(individual);
  if (party?.troop.size === 0 && party.personality.size === 0) board.present.get(station)?.delete(owner);
}

function setDown(board: Board, individual: Individual, station: StationId): void {
  const { owner, kind } = individual;
  individual.station = station;
  let party = partyAt(board, station, owner);
  if (!party) {
    party = { troop: new Set(), personality: new Set() };
    board.present.set(station, (board.present.get(station) ?? new Map<PlayerId, Party>()).set(owner, party));
  }
  party[kind].add(individual);
}

/** Leaving a station ends whatever a unit had there: its castle, its resupply, and being held. */
export function relocate(board: Board, unit: Piece, station: StationId): void {
  for (const member of membersOf(unit)) {
    pickUp(board, member);
    setDown(board, member, station);
    member.inCastle = false;
    member.heldBy = [];
    member.heldFrom = null;
    if (member.kind === "troop") member.resupplyLeft = 0;
  }
}

export function countUpTo(board: Board, letters: string, number: number): number {
  const last = Math.max(number, board.counters.get(codeKey(letters)) ?? 0);
  board.counters.set(codeKey(letters), last);
  return last;
}

/** R31: numbers never return. */
export function nextCode(board: Board, owner: PlayerId, kind: Piece["kind"]): Code {
  const letters = board.houses.get(owner)?.letters ?? "";
  return writeCode(letters, countUpTo(board, letters, countUpTo(board, letters, 0) + 1), kind === "army");
}

/** The borders as they stand now; later conquests do not move them. */
export function bordersOf(board: Board): Territory {
  const owners = new Map([...board.settlements.values()].map(({ station, owner }) => [station, owner]));
  return territory(board.stations, board.roads.land, (station) => owners.get(station));
}

export function sameClan({ houses }: Board, player: PlayerId, other: PlayerId | null | undefined): boolean {
  const [ours, theirs] = [houses.get(player), houses.get(other ?? "")];
  return ours !== undefined && theirs !== undefined && fold(ours.clan) === fold(theirs.clan);
}

export function daimyoOf(board: Board, player: PlayerId): PersonalityPiece | undefined {
  const piece = pieceCalled(board, board.players.get(player)?.daimyo ?? "");
  return piece?.kind === "personality" ? piece : undefined;
}

export const settlementsOf = (board: Board, player: PlayerId): SettlementPiece[] =>
  [...board.settlements.values()].filter(({ owner }) => owner === player);
