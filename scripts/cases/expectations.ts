/** For each key of `expect`, what the turn really gave. */
import { bordersOf, pieceCalled } from "../../src/game/board/board";
import { openBoard } from "../../src/game/board/open";
import { whereabouts } from "../../src/game/board/pieces";
import { checkOrders } from "../../src/game/check";
import { codeKey } from "../../src/game/codes";
import type { GameEvent } from "../../src/game/events";
import { knowledgeOf } from "../../src/game/knowledge";
import type { Resolution } from "../../src/game/resolve";
import { writeRoute } from "../../src/game/roads";
import type { Campaign } from "../../src/game/state/campaign";
import { NO_ORDERS, type Orders } from "../../src/game/state/orders";
import type { Player, PlayerId } from "../../src/game/state/players";
import { viewFor } from "../../src/game/view";
import { FULL_STRENGTH } from "../../src/rules/strength";
import { differences, matches, show } from "./differences";
import { BadCase, type Expectations } from "./format";
import type { Commanders } from "./sheets";

export interface Outcome extends Resolution {
  readonly before: Campaign;
  readonly sheets: Readonly<Partial<Record<PlayerId, Orders>>>;
  /** Every unit that there has ever been. */
  readonly commanders: Commanders;
}

type Check<Key extends keyof Expectations> = (
  expected: NonNullable<Expectations[Key]>,
  outcome: Outcome,
) => string[];

/** Compares each entry of a table with what `observe` finds for its key. */
const each = <Value>(
  path: string,
  table: Record<string, Value>,
  observe: (key: string, value: Value) => unknown,
) =>
  Object.entries(table).flatMap(([key, value]) => differences(`${path}.${key}`, value, observe(key, value)));

/** Where order does not count, what was found goes in the order expected. */
function inOrderOf<Item>(expected: readonly Item[] | undefined, found: readonly Item[]): Item[] {
  const rest = [...found];
  const shared = (expected ?? []).flatMap((item) => {
    const index = rest.findIndex((other) => matches(item, other));
    return index < 0 ? [] : rest.splice(index, 1);
  });
  return [...shared, ...rest];
}

// A misspelt name must not pass for dead, unseen or silent.
function mustExist<Thing>(name: string, thing: Thing | undefined): Thing {
  if (thing === undefined) throw new BadCase(`expect: ${name} is not in the case`);
  return thing;
}

const playerIn = ({ campaign }: Outcome, id: string): Player =>
  mustExist(
    id,
    campaign.players.find((player) => player.id === id),
  );
const settlementIn = ({ campaign }: Outcome, id: string) =>
  mustExist(
    `settlement ${id}`,
    campaign.settlements.find(({ station }) => station === Number(id)),
  );
const knownTo = (outcome: Outcome, id: string) =>
  knowledgeOf(viewFor(outcome.campaign, playerIn(outcome, id).id));

const toldTo = (outcome: Outcome, id: string): readonly GameEvent[] =>
  id === "master"
    ? outcome.events
    : outcome.events.filter(({ readers }) => readers.includes(playerIn(outcome, id).id));

function unitIn({ campaign, commanders }: Outcome, code: string, troopsExpected?: string[]) {
  mustExist(code, commanders.get(codeKey(code)));
  const piece = pieceCalled(openBoard(campaign), code);
  if (!piece) return { dead: true };
  const { station, aboard, inCastle } = whereabouts(piece);
  const troops = campaign.troops.filter(({ army }) => army === piece.code).map((troop) => troop.code);
  const row = [...campaign.troops, ...campaign.personalities, ...campaign.armies].find(
    (u) => u.code === piece.code,
  );
  const whole = piece.kind === "personality" ? { strength: FULL_STRENGTH } : {};
  return {
    dead: false,
    station,
    aboard,
    inCastle,
    troops: inOrderOf(troopsExpected, troops),
    ...whole,
    ...row,
  };
}

/** What a player saw of a unit in the turn just played. Older sightings stay on the sheet, and do not count. */
function sightingIn(outcome: Outcome, id: string, code: string) {
  mustExist(code, outcome.commanders.get(codeKey(code)));
  const sighting = knownTo(outcome, id).sighting(code);
  return sighting?.turn === outcome.before.turn ? sighting : undefined;
}

function sight(outcome: Outcome, id: string, code: string): string {
  const sighting = sightingIn(outcome, id, code);
  if (sighting?.type || outcome.commanders.get(codeKey(code)) === id) return "type";
  return sighting ? "code" : "nothing";
}

function battlesIn({ events }: Outcome) {
  return events.flatMap((event) => {
    if (event.code !== "battle") return [];
    const { attacker, defender, station } = event;
    const winner = event.winner === "draw" ? "draw" : event[event.winner].unit;
    const totals = [attacker.attack, attacker.defence, defender.attack, defender.defence];
    return [{ attacker: attacker.unit, defender: defender.unit, winner, station, totals }];
  });
}

const CHECKS: { [Key in keyof Expectations]-?: Check<Key> } = {
  units: (table, outcome) =>
    each("units", table, (code, expected) => {
      const unit = unitIn(outcome, code, expected.troops);
      return unit.dead && !("dead" in expected) ? "dead" : unit;
    }),
  owners: (table, outcome) => each("owners", table, (id) => settlementIn(outcome, id).owner),
  koku: (table, outcome) => each("koku", table, (id) => playerIn(outcome, id).koku),
  daimyo: (table, outcome) => each("daimyo", table, (id) => playerIn(outcome, id).daimyo),
  battles: (battles, outcome) => differences("battles", battles, battlesIn(outcome)),

  rejected(units, { events }) {
    // R22: a march past a block that still stands is void, though only the turn can tell.
    const voided = events.flatMap((e) =>
      (e.code === "orderVoid" || e.code === "held") && e.unit ? [e.unit] : [],
    );
    return differences("rejected", units, inOrderOf(units, [...new Set(voided)]));
  },

  sees: (table, outcome) =>
    Object.entries(table).flatMap(([id, units]) =>
      each(`sees.${id}`, units, (code) => sight(outcome, id, code)),
    ),

  reads: (table, outcome) =>
    each("reads", table, (id, texts) =>
      inOrderOf(
        texts,
        toldTo(outcome, id).flatMap((event) => (event.code === "letterRead" ? [event.text] : [])),
      ),
    ),

  routesSeen: (table, outcome) =>
    Object.entries(table).flatMap(([id, units]) =>
      each(`routesSeen.${id}`, units, (code) => writeRoute(sightingIn(outcome, id, code)?.route ?? [])),
    ),

  ownersKnown: (table, outcome) =>
    Object.entries(table).flatMap(([id, owners]) =>
      each(`ownersKnown.${id}`, owners, (station) => knownTo(outcome, id).ownerOf(Number(station))),
    ),

  territory: (table, { campaign }) =>
    each("territory", table, (id) => bordersOf(openBoard(campaign))(Number(id))),
  settlements: (table, outcome) => each("settlements", table, (id) => settlementIn(outcome, id)),

  houses: (table, outcome) =>
    each("houses", table, (id, expected) => {
      const { titles, missions, cards } = outcome.campaign;
      const offices = titles.filter(({ player }) => player === id).map(({ office }) => office);
      const undertaken = missions.filter(({ owner }) => owner === id).map(({ name }) => name);
      return {
        ...playerIn(outcome, id),
        conquests: playerIn(outcome, id).conquered.length,
        titles: inOrderOf(expected.titles, offices),
        missions: inOrderOf(expected.missions, undertaken),
        cards: cards.filter(({ owner }) => owner === id).length,
      };
    }),

  cards: (table, { campaign }) =>
    each("cards", table, (holder, names) => {
      const held = campaign.cards.filter((card) =>
        matches(holder, String(card.unit ?? card.settlement ?? card.owner)),
      );
      return inOrderOf(
        names,
        held.map(({ name }) => name),
      );
    }),

  pacts: (pacts, { campaign }) =>
    differences(
      "pacts",
      pacts,
      inOrderOf(
        pacts,
        campaign.pacts.map(({ kind, from, to }) => [kind, from, to] as const),
      ),
    ),

  findings: (table, outcome) =>
    each("findings", table, (id, codes) => {
      const found = checkOrders(
        viewFor(outcome.before, playerIn(outcome, id).id),
        outcome.sheets[id] ?? NO_ORDERS,
      );
      return inOrderOf(
        codes,
        found.map(({ problem }) => problem.code),
      );
    }),

  told: (table, outcome) =>
    Object.entries(table).flatMap(([id, patterns]) =>
      patterns.flatMap((pattern) => {
        const alike = toldTo(outcome, id).filter(({ code }) => code === pattern.code);
        if (alike.some((event) => matches(pattern, event))) return [];
        return [`told.${id}: expected ${show(pattern)}, got ${show(alike)}`];
      }),
    ),

  untold: (table, outcome) =>
    Object.entries(table).flatMap(([id, patterns]) =>
      toldTo(outcome, id)
        .filter((event) => patterns.some((pattern) => matches(pattern, event)))
        .map((event) => `untold.${id}: got ${show(event)}`),
    ),
};

/** A line for each expectation that the turn does not meet. */
export const mismatches = (expectations: Expectations, outcome: Outcome): string[] =>
  Object.entries(expectations).flatMap(([key, expected]) =>
    (CHECKS[key as keyof Expectations] as (expected: unknown, outcome: Outcome) => string[])(
      expected,
      outcome,
    ),
  );
