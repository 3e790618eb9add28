import type { Campaign } from "../state/campaign";
import type { CardDesign } from "../state/cards";
import type { MissionDesign } from "../state/court";
import type { Settlement, Station, StationId } from "../state/land";
import type { Player, PlayerId } from "../state/players";
import type { Army, Block, Code, Personality, Troop, TroopDesign } from "../state/units";
import { groupBy } from "../grouping";
import { commanded } from "../view";
import type { Verdict } from "./inspect";
import type { Thing } from "./problems";

/** The rows that define one kind of thing. Of two with one key, the first stands. */
export interface Index<Key, Row> {
  get(key: Key | null): Row | undefined;
  /** Judges a reference. An optional one passes when it is absent. */
  lacks(key: Key | null): Verdict;
}

function indexOf<Key extends string | number, Row>(
  thing: Thing,
  rows: readonly Row[],
  keyOf: (row: Row) => Key,
): Index<Key, Row> {
  const found = new Map<Key | null, Row>(rows.toReversed().map((row) => [keyOf(row), row]));
  return {
    get: (key) => found.get(key),
    lacks(key) {
      if (key === null || found.has(key)) return false;
      return key === "" ? { code: "blank" } : { code: "unknown", thing, name: String(key) };
    },
  };
}

/** Everything that a campaign defines, for checking whatever refers to it. */
export interface Register {
  readonly players: Index<PlayerId, Player>;
  readonly stations: Index<StationId, Station>;
  readonly settlements: Index<StationId, Settlement>;
  readonly units: Index<Code, Troop | Army | Personality>;
  readonly troops: Index<Code, Troop>;
  readonly armies: Index<Code, Army>;
  readonly personalities: Index<Code, Personality>;
  readonly blocks: Index<Code, Block>;
  readonly catalogue: Index<string, TroopDesign>;
  readonly deck: Index<string, CardDesign>;
  readonly missionList: Index<string, MissionDesign>;
  /** Judges a claim that something is this player's. Unknown things and players are other checks' to report. */
  notOwn(
    name: Code | StationId | null,
    thing: { readonly owner: PlayerId | null } | undefined,
    player: PlayerId,
  ): Verdict;
  troopsIn(army: Code): readonly Troop[];
  /** The troop that shows where a force is. */
  vanguard(force: Code): Troop | undefined;
}

/** A troop from where most of an army is, so that the stray is blamed and not the rest. */
function mainBody(troops: readonly Troop[]): Troop | undefined {
  const bodies = groupBy(troops, ({ station, aboard, inCastle }) => [station, aboard, inCastle].join());
  return [...bodies.values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

export function registerOf(campaign: Campaign): Register {
  const code = (unit: { code: Code }) => unit.code;
  const name = (design: { name: string }) => design.name;
  const armies = commanded(campaign.armies, campaign.personalities);
  const troops = indexOf("troop", campaign.troops, code);
  const enlisted = groupBy(campaign.troops, ({ army }) => army);
  const vanguards = new Map([...enlisted].map(([army, members]) => [army, mainBody(members)]));
  const players = indexOf("player", campaign.players, ({ id }) => id);
  return {
    players,
    stations: indexOf("station", campaign.stations, ({ id }) => id),
    settlements: indexOf("settlement", campaign.settlements, ({ station }) => station),
    units: indexOf("unit", [...campaign.personalities, ...campaign.troops, ...armies], code),
    troops,
    armies: indexOf("army", armies, code),
    personalities: indexOf("personality", campaign.personalities, code),
    blocks: indexOf("block", campaign.blocks, ({ force }) => force),
    catalogue: indexOf("design", campaign.catalogue, name),
    deck: indexOf("card", campaign.deck, name),
    missionList: indexOf("mission", campaign.missionList, name),
    notOwn(name, thing, player) {
      if (!thing || players.lacks(thing.owner) || players.lacks(player)) return false;
      return thing.owner !== player && { code: "notOwn", name: String(name), player };
    },
    troopsIn: (army) => enlisted.get(army) ?? [],
    vanguard: (force) => troops.get(force) ?? vanguards.get(force),
  };
}
