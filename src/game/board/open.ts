import { roadMap } from "../roads";
import type { Campaign } from "../state/campaign";
import type { Station, StationId } from "../state/land";
import type { Army, Code, Troop } from "../state/units";
import { commanded, type View } from "../view";
import { add, type Board, countUpTo, pieceCalled, putBlock } from "./board";
import {
  type ArmyPiece,
  atRest,
  type BlockPiece,
  enrol,
  type PersonalityPiece,
  type TroopPiece,
} from "./pieces";

// A literal that names each field is many times faster than one that spreads a row.

export const armyPiece = ({ code, owner, rank, general }: Army): ArmyPiece => ({
  kind: "army",
  code,
  owner,
  rank,
  general,
  conduct: atRest(),
  block: null,
  cards: [],
  spells: [],
  troops: [],
  contingents: new Map(),
  founder: null,
  survivor: null,
});

export const troopPiece = (troop: Troop): TroopPiece => ({
  kind: "troop",
  code: troop.code,
  owner: troop.owner,
  rank: troop.rank,
  station: troop.station,
  aboard: troop.aboard,
  inCastle: troop.inCastle,
  heldBy: [],
  heldFrom: troop.heldFrom,
  xp: troop.xp,
  mounted: troop.mounted,
  at: troop.at,
  def: troop.def,
  mov: troop.mov,
  magicAt: troop.magicAt,
  magicDef: troop.magicDef,
  diplo: troop.diplo,
  honour: troop.honour,
  upkeep: troop.upkeep,
  type: troop.type,
  strength: troop.strength,
  resupplyLeft: troop.resupplyLeft,
  army: null,
  leader: null,
  conduct: atRest(),
  block: null,
  cards: [],
  spells: [],
});

/** Every view of a campaign shares its list of stations, so they share this too. */
const stationIndexes = new WeakMap<readonly Station[], Map<StationId, Station>>();

export function stationIndex(stations: readonly Station[]): ReadonlyMap<StationId, Station> {
  const index = stationIndexes.get(stations) ?? new Map(stations.map((station) => [station.id, station]));
  stationIndexes.set(stations, index);
  return index;
}

/** Sets out the pieces. References that lead nowhere are left out, so a workbook being edited can be shown. */
export function openBoard(state: Campaign | View): Board {
  const players = ("player" in state ? [state.player] : state.players)
    .map((player) => ({ ...player, hand: [] }))
    .sort((a, b) => a.initiative - b.initiative);
  const board: Board = {
    turn: state.turn,
    settings: state.settings,
    stations: stationIndex(state.stations),
    roads: roadMap(state.roads),
    settlements: new Map(state.settlements.map((s) => [s.station, { cards: [], spells: [], ...s }])),
    houses: new Map(
      [...("houses" in state ? state.houses : []), ...players].map((house) => [house.id, house]),
    ),
    players: new Map(players.map((player) => [player.id, player])),
    pieces: new Map(),
    formerArmies: new Map(),
    present: new Map(),
    blockers: new Map(),
    counters: new Map(),
    catalogue: state.catalogue,
    deck: state.deck,
    missionList: state.missionList,
    trainings: state.trainings.map((training) => ({ ...training })),
    hazards: [...state.hazards],
    pacts: [...state.pacts],
    titles: [...state.titles],
    proposals: [],
    carriedLetters: [...state.carriedLetters],
    missions: state.missions.map((mission) => ({ ...mission })),
  };
  for (const { letters, lastNumber } of players) countUpTo(board, letters, lastNumber);
  setOutUnits(board, state);
  dealOut(board, state);
  return board;
}

function setOutUnits(board: Board, state: Campaign | View): void {
  const blocks = new Map<Code, BlockPiece>(
    state.blocks.map((block) => [block.force, { ...block, lifted: false }]),
  );
  // A view names the foreign blocks that hold its units and the foreign armies that have its troops, and no more.
  const blockOf = (force: Code) => blocks.get(force) ?? { force, besieging: null, pass: [], lifted: false };
  const armies = new Map(
    commanded(state.armies, state.personalities).map((army) => [army.code, armyPiece(army)]),
  );
  const armyOf = (code: Code) => armies.get(code) ?? armyPiece({ code, owner: "", rank: 0, general: null });

  for (const troop of state.troops) {
    const piece = troopPiece(troop);
    piece.heldBy = troop.heldBy.map(blockOf);
    if (troop.army !== null) enrol(piece, armyOf(troop.army));
    add(board, piece);
  }
  for (const army of armies.values()) if (army.troops.length > 0) add(board, army);
  for (const block of blocks.values()) {
    const force = pieceCalled(board, block.force);
    if (force) putBlock(board, force, block);
  }
  for (const personality of state.personalities) {
    const led = pieceCalled(board, personality.leads ?? "");
    const leads = led?.kind === "troop" ? led : null;
    const heldBy = personality.heldBy.map(blockOf);
    const piece: PersonalityPiece = {
      kind: "personality",
      conduct: atRest(),
      block: null,
      cards: [],
      spells: [],
      ...personality,
      leads,
      heldBy,
    };
    if (leads) leads.leader = piece;
    add(board, piece);
  }
}

function dealOut(board: Board, state: Campaign | View): void {
  const designs = new Map(state.deck.map((design) => [design.name, design]));
  for (const { name, owner, unit, settlement } of state.cards) {
    const design = designs.get(name);
    const holder = unit
      ? pieceCalled(board, unit)
      : settlement === null
        ? null
        : board.settlements.get(settlement);
    if (design) (holder?.cards ?? board.players.get(owner)?.hand)?.push(design);
  }
}
