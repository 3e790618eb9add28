import { codeKey, codeLetters, codeNumber } from "../../src/game/codes";
import { legsOf } from "../../src/game/roads";
import { holdBid } from "../../src/game/setup/bid";
import { dealCards } from "../../src/game/setup/deal";
import { DECK } from "../../src/game/setup/deck";
import { type Campaign, EMPTY_LISTS } from "../../src/game/state/campaign";
import type { Card, Hazard } from "../../src/game/state/cards";
import type { Station } from "../../src/game/state/land";
import { NEW_PLAYER, type Player } from "../../src/game/state/players";
import {
  type Army,
  NEW_PERSONALITY,
  NEW_TROOP,
  type Personality,
  type Troop,
} from "../../src/game/state/units";
import { cardQuota } from "../../src/rules/clans";
import { DEFAULT_SETTINGS } from "../../src/rules/settings";
import { BadCase, type Case } from "./format";

const { entries, keys, values } = Object;

const KOKU = 20;
const DAIMYO = { type: "bushi", glory: 5, honour: 5, ini: 1, at: 1, def: 1, mov: 3 } as const;
const UNTRAINED = { magicAt: 0, magicDef: 0, diplo: 0, upkeep: 0, mounted: false };
/** The default daimyos' stations are numbered from here, clear of any that a case would name. */
const FAR_AWAY = 90_001;

const named = <Row>(rows: Record<string, Row>) => entries(rows).map(([name, row]) => ({ name, ...row }));
const isSame = (a: string, b: string | null) => b !== null && codeKey(a) === codeKey(b);

/** A player's letters are those of its first unit. */
function lettersOf({ houses, troops, personalities }: Case, id: string): string {
  const [code] = entries({ ...troops, ...personalities }).find(([, { owner }]) => owner === id) ?? [];
  return houses[id]?.letters ?? codeLetters(code ?? id.padEnd(2, "x")).slice(0, 2);
}

/** Each is number 0 of its player's letters, so that it uses up no code. */
function defaultDaimyos(given: Case): Personality[] {
  const taken = new Set([given.troops, given.armies, given.personalities].flatMap(keys).map(codeKey));
  return given.players.flatMap((owner, index) => {
    const glory = given.houses[owner]?.glory ?? DAIMYO.glory;
    const [station, zero] = [FAR_AWAY + index, `${lettersOf(given, owner)}0`];
    const code = taken.has(zero) || !/^\p{L}{2}0$/u.test(zero) ? `zz${station}` : zero;
    taken.add(code);
    const daimyo = { ...NEW_PERSONALITY, ...DAIMYO, ...UNTRAINED, code, name: code, owner, station, rank: 0 };
    return glory === "none" ? [] : [{ ...daimyo, glory }];
  });
}

function playersOf(given: Case, personalities: readonly Personality[]): Player[] {
  const stranger = keys(given.houses).find((id) => !given.players.includes(id));
  if (stranger) throw new BadCase(`houses: ${stranger} is no player`);
  return given.players.map((id, index) => {
    const { glory: _, titles: __, ...house } = given.houses[id] ?? {};
    const [daimyo] = personalities
      .filter(({ owner }) => owner === id)
      .sort((a, b) => b.glory - a.glory || a.rank - b.rank);
    return {
      ...NEW_PLAYER,
      ...{ id, family: id, clan: id, rank: "great", letters: lettersOf(given, id), koku: KOKU },
      ...{ initiative: index + 1, daimyo: daimyo?.code ?? null },
      ...house,
    } as Player;
  });
}

function forcesOf(given: Case, personalities: readonly Personality[]): { troops: Troop[]; armies: Army[] } {
  const troops = entries(given.troops).map(([code, troop]) => {
    const [army = null, second] = keys(given.armies).filter((army) =>
      given.armies[army]?.some((member) => isSame(member, code)),
    );
    if (second) throw new BadCase(`armies: ${code} is in ${army} and in ${second}`);
    return { ...NEW_TROOP, ...troop, code, rank: codeNumber(code), army };
  });
  const armies = entries(given.armies).map(([code, members]) => {
    const owners = members.map((member) => {
      const troop = troops.find((other) => isSame(other.code, member));
      if (!troop) throw new BadCase(`armies: ${member} is no troop`);
      return troop.owner;
    });
    const general = personalities.find(({ leads }) => members.some((member) => isSame(member, leads)));
    return { code, owner: owners[0] ?? "", rank: codeNumber(code), general: general?.code ?? null };
  });
  return { troops, armies };
}

/** Every station that the case names, in a row unless it places them. */
function stationsOf(given: Case, units: readonly { station: number }[]): Station[] {
  const ids = [
    ...[...given.roads, ...given.sea].flat(),
    ...[given.stations, given.settlements, given.falcons, given.storms].flatMap(keys).map(Number),
    ...units.map(({ station }) => station),
  ];
  return [...new Set(ids)]
    .sort((a, b) => a - b)
    .map((id) => ({
      id,
      name: "",
      terrain: "",
      x: id,
      y: 0,
      defence: 0,
      territory: null,
      ...given.stations[id],
    }));
}

/** A card's holder is a player, a station or a unit. */
function cardsOf(given: Case, units: readonly { code: string; owner: string }[]): Card[] {
  return entries(given.cards).flatMap(([holder, cards]) => {
    const unit = units.find(({ code }) => isSame(code, holder));
    const settlement = given.settlements[holder];
    const owner = unit?.owner ?? settlement?.owner ?? holder;
    const place = { owner, unit: unit?.code ?? null, settlement: settlement ? Number(holder) : null };
    return cards.map((name) => ({ name, ...place }));
  });
}

function hazardsOf({ falcons, storms, players }: Case): Hazard[] {
  const hazard = (kind: Hazard["kind"], station: string, owner = players[0] ?? "") => ({
    ...{ kind, station: Number(station), owner, until: null },
  });
  return [
    ...entries(falcons).map(([station, owner]) => hazard("falcon", station, owner)),
    ...entries(storms).map(([station, kind]) => hazard(kind, station)),
  ];
}

/** The campaign as a case's first turn begins. */
export function positionOf(given: Case): Campaign {
  const personalities = [
    ...defaultDaimyos(given),
    ...entries(given.personalities).map(([code, { strength: _, ...personality }]) => ({
      ...{ ...NEW_PERSONALITY, ...personality, code, name: code, rank: codeNumber(code) },
    })),
  ];
  const { troops, armies } = forcesOf(given, personalities);
  const missions = named(given.missions);
  const campaign: Campaign = {
    ...EMPTY_LISTS,
    ...{ name: given.name, id: "case", deadline: "", timeZone: "", masterEmail: "", notice: "" },
    ...{ turn: given.turn, seed: given.seed, newClanPoints: given.newClanPoints },
    settings: { ...DEFAULT_SETTINGS, ...given.settings },
    players: playersOf(given, personalities),
    stations: stationsOf(given, [...values(given.troops), ...personalities]),
    roads: [
      ...given.roads.flatMap(legsOf).map(([from, to]) => ({ from, to, medium: "land" as const })),
      ...given.sea.flatMap(legsOf).map(([from, to]) => ({ from, to, medium: "sea" as const })),
    ],
    settlements: entries(given.settlements).map(([station, settlement]) => ({
      ...{ station: Number(station), startingOwner: settlement.owner, siegeTurns: 0, ...settlement },
    })),
    ...{ personalities, troops, armies },
    catalogue: named(given.catalogue),
    deck: [...DECK.filter(({ name }) => !(name in given.deck)), ...named(given.deck)],
    cards: cardsOf(given, [...personalities, ...troops, ...armies]),
    hazards: hazardsOf(given),
    pacts: given.pacts.map(([kind, from, to]) => ({ kind, from, to, turn: 0 })),
    titles: entries(given.houses).flatMap(([player, { titles = [] }]) =>
      titles.map((office) => ({ office, player, until: null, seat: null })),
    ),
    missionList: missions.map(({ owner: _, state: __, ...design }) => ({ ...design, text: design.name })),
    missions: missions.flatMap(({ name, owner, state }) =>
      owner ? [{ name, owner, state, until: null, progress: 0 }] : [],
    ),
  };
  const deals = campaign.players
    .filter(({ id }) => given.deal.includes(id))
    .map(({ id, clan }) => ({ player: id, cards: cardQuota(clan) }));
  return dealCards(given.bids ? holdBid(campaign, new Map(entries(given.bids))).campaign : campaign, deals);
}
