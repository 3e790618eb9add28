/** Walks through one clan's history, to find what it could not have done at the time. */
import { groupBy } from "../../game/grouping";
import { flagAt, type CompanionFinding, type Flag, type Problem } from "../findings";
import type { Appearance, Battle, Part, Samurai, Succession } from "./ledger";
import { CLAN_SIZE, MOST_BESIDE_HERO } from "./ledger";
import { isDisgraced, STARTING_REPUTATION } from "./reputation";
import { SCENARIOS } from "./scenarios";

/** A row of the ledger, with the way to report on its cells. */
export interface Noted<Row> {
  readonly row: Row;
  readonly flag: Flag<Row>;
}

export const noted = <Row>(list: string, rows: readonly Row[]): Noted<Row>[] =>
  rows.map((row, index) => ({ row, flag: flagAt<Row>(list, index) }));

export interface History {
  readonly members: readonly Noted<Samurai>[];
  readonly battles: readonly { readonly part: Part; readonly flag: Flag<Battle> }[];
  readonly appearances: readonly Noted<Appearance>[];
  readonly successions: readonly Noted<Succession>[];
}

interface Clan {
  hero: string | undefined;
  reputation: number;
  readonly living: Set<string>;
  readonly gone: Set<string>;
  recovering: ReadonlySet<string>;
  /** Why the hero's place is empty, and the cell that made it so. */
  vacancy?: { readonly isDead: boolean; readonly flag: (problem: Problem) => CompanionFinding };
}

function lose(clan: Clan, name: string): void {
  clan.living.delete(name);
  clan.gone.add(name);
}

function* recruit(clan: Clan, { row: { name, cost, joined }, flag }: Noted<Samurai>) {
  if (clan.living.size >= CLAN_SIZE) yield flag("name", { code: "clanFull", most: CLAN_SIZE });
  clan.living.add(name);
  if (cost === null && joined !== null) yield flag("cost", { code: "noCost" });
  if (!cost) return;
  if (cost > clan.reputation) yield flag("cost", { code: "cannotPay", reputation: clan.reputation });
  clan.reputation -= cost;
  if (isDisgraced(clan.reputation)) clan.vacancy ??= { isDead: false, flag: (it) => flag("cost", it) };
}

function* checkLineUp(
  clan: Clan,
  { part, flag }: History["battles"][number],
  fielded: readonly Noted<Appearance>[],
) {
  const { hero, recovering, gone, living } = clan;
  const { scenario, number } = part.battle;
  const withoutHero = scenario && SCENARIOS[scenario].withoutHero;
  let beside = 0;
  for (const { row, flag: flagRow } of fielded) {
    const name = row.samurai;
    if (gone.has(name)) yield flagRow("samurai", { code: "gone", name });
    else if (!living.has(name)) yield flagRow("samurai", { code: "notYetJoined", battle: number });
    else if (recovering.has(name)) yield flagRow("samurai", { code: "recovering", name });
    else if (name === hero && withoutHero) yield flagRow("samurai", { code: "heroBarred" });
    else if (name !== hero && !withoutHero && ++beside > MOST_BESIDE_HERO) {
      yield flagRow("samurai", { code: "tooManyFielded", most: MOST_BESIDE_HERO });
    }
  }
  // The text does not say what a clan does while its hero is recovering.
  const isExpected = hero !== undefined && !withoutHero && !clan.vacancy && !recovering.has(hero);
  if (isExpected && fielded.length > 0 && !fielded.some(({ row }) => row.samurai === hero)) {
    yield flag(part.role, { code: "heroAbsent", hero });
  }
}

function fight(
  clan: Clan,
  { part, flag }: History["battles"][number],
  fielded: readonly Noted<Appearance>[],
): void {
  clan.recovering = new Set(fielded.filter(({ row }) => row.wound === "grave").map(({ row }) => row.samurai));
  for (const { row, flag: flagRow } of fielded.filter((it) => it.row.wound === "death")) {
    lose(clan, row.samurai);
    if (row.samurai === clan.hero) clan.vacancy = { isDead: true, flag: (it) => flagRow("wound", it) };
  }
  clan.reputation += part.earned;
  if (isDisgraced(clan.reputation)) clan.vacancy ??= { isDead: false, flag: (it) => flag(part.role, it) };
}

function* succeed(clan: Clan, { row: { successor, fallen, after, granted }, flag }: Noted<Succession>) {
  const { hero = fallen } = clan;
  if (!clan.vacancy) yield flag("after", { code: "noVacancy", hero });
  else if (fallen !== hero) yield flag("fallen", { code: "notTheHero", hero });
  else if (successor === hero) yield flag("successor", { code: "succeedsHimself" });
  else if (clan.gone.has(successor)) yield flag("successor", { code: "gone", name: successor });
  else if (!clan.living.has(successor)) yield flag("successor", { code: "notYetJoined", battle: after ?? 0 });
  lose(clan, hero);
  Object.assign(clan, { hero: successor, reputation: clan.reputation + (granted ?? 0), vacancy: undefined });
}

const unfilled = ({ vacancy, hero }: Clan): CompanionFinding[] =>
  vacancy && hero ? [vacancy.flag({ code: "successorNeeded", hero, isDead: vacancy.isDead })] : [];

/** After each battle come the recruits, and then the succession. */
export function* checkHistory({ members, battles, appearances, successions }: History) {
  const clan: Clan = {
    hero: members.find(({ row }) => row.hero)?.row.name,
    reputation: STARTING_REPUTATION,
    ...{ living: new Set(), gone: new Set(), recovering: new Set() },
  };
  const fought = groupBy(battles, ({ part }) => part.battle.number);
  const fielded = groupBy(appearances, ({ row }) => row.battle);
  const joined = groupBy(members, ({ row }) => row.joined ?? 0);
  const named = groupBy(successions, ({ row }) => row.after ?? 0);
  let neglected: CompanionFinding[] = [];
  for (const date of [...new Set([...fought.keys(), ...joined.keys(), ...named.keys()])].sort(
    (a, b) => a - b,
  )) {
    for (const battle of fought.get(date)?.slice(0, 1) ?? []) {
      if (neglected.length === 0) neglected = unfilled(clan);
      yield* checkLineUp(clan, battle, fielded.get(date) ?? []);
      fight(clan, battle, fielded.get(date) ?? []);
    }
    for (const member of joined.get(date) ?? []) yield* recruit(clan, member);
    for (const succession of named.get(date) ?? []) yield* succeed(clan, succession);
  }
  // Until the clan fights again, a successor is merely awaited.
  yield* neglected.length > 0
    ? neglected
    : unfilled(clan).map((it) => ({ ...it, gravity: "warning" as const }));
}
