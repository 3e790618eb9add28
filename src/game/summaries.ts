/** What a report says beyond the turn's events: things that are clearer told together. */
import { monthsToHarvest, monthsToUpkeep } from "../rules/calendar";
import { accountsOf } from "./board/accounts";
import { openBoard } from "./board/open";
import type { GameEvent } from "./events";
import { groupBy } from "./grouping";
import { endOf } from "./roads";
import type { Campaign } from "./state/campaign";
import type { Sighting } from "./state/knowledge";
import type { PlayerId } from "./state/players";

/** All that each unit bought with its experience, in place of one event a point. */
export function improvements(events: readonly GameEvent[]): GameEvent[] {
  const improved = events.filter((event) => event.code === "improved");
  return [...groupBy(improved, ({ unit }) => unit)].map(([unit, steps]) => ({
    code: "improvements",
    unit,
    raised: steps.map(({ attribute, value }) => ({ attribute, value })),
    section: "orders",
    readers: steps[0]?.readers ?? [],
    step: 0,
  }));
}

/** The events, with the troops that a player loses in one battle on one line. */
export function withLossesTogether(events: readonly GameEvent[]): GameEvent[] {
  const battles = new Map<PlayerId | undefined, number>();
  const groups = groupBy(events, (event) => {
    if (event.code === "battle") for (const id of event.readers) battles.set(id, (battles.get(id) ?? 0) + 1);
    if (event.code !== "troopDestroyed") return event;
    return [battles.get(event.readers[0]), event.station, ...event.readers].join();
  });
  return [...groups.values()].map((group) => {
    const [first] = group as [GameEvent];
    if (first.code !== "troopDestroyed" || group.length === 1) return first;
    const { station, section, readers, step } = first;
    const units = group.flatMap((event) => (event.code === "troopDestroyed" ? event.unit : []));
    return { code: "troopsDestroyed", units, station, section, readers, step };
  });
}

/** R35: what each player saw of each other family in the turn just played, by where it was last seen. */
export function sightings({ sightings, turn }: Campaign): GameEvent[] {
  const fresh = sightings.filter((seen) => seen.turn === turn - 1 && !seen.dead && !seen.within);
  return [...groupBy(fresh, ({ viewer, owner }) => `${viewer} ${owner}`).values()].map((units) => {
    const [{ viewer, owner }] = units as [Sighting];
    const places = [...groupBy(units, ({ route }) => endOf(route))]
      .map(([station, here]) => ({ station, units: here }))
      .sort((a, b) => a.station - b.station);
    return { code: "sighted", viewer, owner, places, section: "sightings", readers: [viewer], step: 0 };
  });
}

/** The harvest and the upkeep that each player may expect. */
export function outlooks(campaign: Campaign): GameEvent[] {
  const { turn, players } = campaign;
  const accounts = accountsOf(openBoard(campaign));
  return players
    .filter(({ eliminated }) => !eliminated)
    .map(({ id }) => ({
      code: "outlook",
      harvest: { turn: turn + monthsToHarvest(turn), koku: accounts.get(id)?.income ?? 0 },
      upkeep: { turn: turn + monthsToUpkeep(turn), koku: accounts.get(id)?.upkeep ?? 0 },
      section: "accounts",
      readers: [id],
      step: 0,
    }));
}
