/** What the map shows. A player's is made from that player's view, so it can give nothing away. */
import { type Board, bordersOf, isCaptive } from "../../game/board/board";
import { openBoard } from "../../game/board/open";
import { type Piece, stationOf, unitOf } from "../../game/board/pieces";
import { codeKey, codeLetters } from "../../game/codes";
import { knowledgeOf } from "../../game/knowledge";
import { endOf, legsOf, roadMap } from "../../game/roads";
import type { Campaign } from "../../game/state/campaign";
import type { ChronicleLine, ReportLine, SeenKind, SeenType } from "../../game/state/knowledge";
import type { Road, Station, StationId } from "../../game/state/land";
import type { House, PlayerId } from "../../game/state/players";
import type { Code } from "../../game/state/units";
import type { Territory } from "../../game/territory";
import type { View } from "../../game/view";
import type { SettlementType } from "../../rules/settlements";
import { placeOf } from "../court/names";

export interface Town {
  readonly station: StationId;
  readonly type: SettlementType;
  readonly owner: PlayerId | null;
  /** R35: when a player learnt who owns another's settlement; 0 for the starting map. */
  readonly since?: number;
}

/** A unit that the map knows of. */
export interface Token {
  readonly code: Code;
  /** Only personalities have one, and only their own side knows it. */
  readonly name: string;
  readonly owner: PlayerId;
  readonly station: StationId;
  readonly kind: SeenKind | null;
  readonly type: SeenType | null;
  /** The army or lone troop that it is part of. */
  readonly within: Code | null;
  /** The turn in which it was last seen, if it is known only by sight. */
  readonly seen?: number;
}

export type Line = ReportLine & Partial<ChronicleLine> & { readonly owner: PlayerId };

export interface Atlas {
  readonly title: string;
  readonly turn: number;
  readonly board: Board;
  readonly stations: ReadonlyMap<StationId, Station>;
  readonly roads: readonly Road[];
  readonly houses: ReadonlyMap<PlayerId, House>;
  readonly towns: ReadonlyMap<StationId, Town>;
  readonly holder: Territory;
  /** By `codeKey`. */
  readonly units: ReadonlyMap<string, Token>;
  /** Those of the units that are drawn: armies, lone troops and lone personalities. */
  readonly tokens: readonly Token[];
  readonly blocks: readonly Token[];
  /** Last turn's marches, retreats, battles and conquests. */
  readonly lines: readonly Line[];
}

function tokenOf(piece: Piece): Token {
  const { code, owner, kind } = piece;
  const name = kind === "personality" ? piece.name : "";
  const within = unitOf(piece) === piece ? null : unitOf(piece).code;
  return {
    code,
    name,
    owner,
    kind,
    type: kind === "army" ? kind : piece.type,
    within,
    station: stationOf(piece),
  };
}

function seenBy({ sightings, turn, roads }: View): Pick<Atlas, "tokens" | "lines"> {
  const living = sightings.filter(({ dead }) => !dead);
  return {
    tokens: living.map(({ code, owner, kind, type, within, route, turn }) => {
      return { code, name: "", owner, kind, type, within, station: endOf(route), seen: turn };
    }),
    // A unit may have left the viewer's sight and come back, by a way that is not known.
    lines: living
      .filter((unit) => !unit.within && unit.turn === turn - 1)
      .flatMap(({ code, owner, route }) =>
        legsOf(route)
          .filter(([from, to]) => roadMap(roads).any(from).includes(to))
          .map((stations): Line => ({
            section: "land",
            text: "",
            mark: "march",
            unit: code,
            owner,
            stations,
          })),
      ),
  };
}

export function atlasOf(state: View | Campaign): Atlas {
  const board = openBoard(state);
  const { stations, houses } = board;
  const isView = "player" in state;
  const seen = isView ? seenBy(state) : { tokens: [], lines: [] };
  const towns = [...(isView ? state.foreignSettlements : []), ...state.settlements];
  const pieces = [...board.pieces.values()].filter((piece) => !isCaptive(piece));
  const known = [...seen.tokens, ...pieces.map(tokenOf)].filter(({ station }) => stations.has(station));
  const units = new Map(known.map((token) => [codeKey(token.code), token]));
  // R31: a unit that fell is on no list, but its code begins with its owner's letters.
  const byLetters = new Map([...houses.values()].map(({ id, letters }) => [codeKey(letters), id]));
  const ownerOf = (code: Code) => units.get(codeKey(code))?.owner ?? byLetters.get(codeLetters(code)) ?? "";
  const marked = (isView ? state.report : state.chronicle).filter(({ mark }) => mark);
  const lines = [...marked.map((line) => ({ ...line, owner: ownerOf(line.unit ?? "") })), ...seen.lines];
  return {
    title: isView ? `${state.name} · ${state.player.family}` : state.name,
    turn: state.turn,
    board,
    stations,
    roads: state.roads,
    houses,
    towns: new Map(towns.map((town) => [town.station, town])),
    holder: isView ? knowledgeOf(state).territory : bordersOf(board),
    units,
    tokens: [...units.values()].filter(({ within }) => !within),
    blocks: pieces.filter(({ block }) => block).map(tokenOf),
    lines: lines.filter((line) => line.stations.length > 0 && line.stations.every((id) => stations.has(id))),
  };
}

export const unitCalled = ({ units }: Atlas, code: Code | null | undefined): Token | undefined =>
  units.get(codeKey(code ?? ""));

/** What stands on the map for a unit: itself, or the force that it is in. */
export function tokenCalled(atlas: Atlas, code: Code | undefined): Token | undefined {
  const unit = unitCalled(atlas, code);
  const drawn = codeKey(unit?.within ?? code ?? "");
  return atlas.tokens.find((token) => codeKey(token.code) === drawn) ?? unit;
}

export const placeName = ({ stations }: Pick<Atlas, "stations">, station: StationId): string =>
  placeOf({ stations: [stations.get(station) ?? []].flat() }, station);

export const familyName = ({ houses }: Atlas, player: PlayerId): string =>
  houses.get(player)?.family ?? player;
