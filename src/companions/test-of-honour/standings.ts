/** How a campaign stands after the last thing in its ledger. */
import { groupBy, indexBy } from "../../game/grouping";
import { total } from "../sums";
import { partsOf, type Appearance, type Clan, type Ledger, type Part, type Samurai } from "./ledger";
import { isDisgraced, STARTING_REPUTATION } from "./reputation";
import { conditionAfter, isGone, type Condition } from "./wounds";

interface Balance {
  readonly victories: number;
  readonly defeats: number;
  readonly earned: number;
  readonly spent: number;
  readonly granted: number;
  readonly reputation: number;
  readonly lastBattle: number;
  readonly dishonoured: boolean;
  /** Its hero is to commit seppuku, and no successor has been named. */
  readonly disgraced: boolean;
  readonly playOffsLost: number;
}

export interface Standing extends Balance {
  readonly place: number;
  readonly members: number;
  readonly hero: Samurai | undefined;
}

export interface Health {
  readonly isHero: boolean;
  readonly battles: number;
  readonly condition: Condition;
}

export interface Standings {
  readonly ledger: Ledger;
  readonly clanOf: (samurai: string) => string | undefined;
  /** What is left of each wound. */
  readonly scars: ReadonlyMap<Appearance, Condition>;
  readonly samurai: ReadonlyMap<Samurai, Health>;
  readonly clans: ReadonlyMap<Clan, Standing>;
}

function balanceOf(
  parts: readonly Part[],
  members: readonly Samurai[],
  successions: Ledger["successions"],
): Balance {
  const earned = total(parts, (part) => part.earned);
  const spent = total(members, ({ cost }) => cost ?? 0);
  const granted = total(successions, (it) => it.granted ?? 0);
  const reputation = STARTING_REPUTATION + earned - spent + granted;
  const lastBattle = parts.at(-1)?.battle.number ?? 0;
  const lastChange = Math.max(lastBattle, ...members.map(({ joined }) => joined ?? 0));
  return {
    ...{ earned, spent, granted, reputation, lastBattle },
    victories: total(parts, ({ result }) => Number(result === "victory")),
    defeats: total(parts, ({ result }) => Number(result === "defeat" || result === "flight")),
    dishonoured: parts.some(({ battle, dishonoured }) => battle.number === lastBattle && dishonoured),
    disgraced:
      isDisgraced(reputation) && !successions.some(({ after }) => after !== null && after >= lastChange),
    playOffsLost: total(parts, ({ result, role }) => Number(result === "playOff" && role === "loser")),
  };
}

const isAhead = (other: Balance, own: Balance): boolean =>
  other.reputation === own.reputation
    ? own.playOffsLost > 0 && other.playOffsLost === 0
    : other.reputation > own.reputation;

const WORST_FIRST = ["dead", "erased", "recovering", "marked"] as const;

export function standingsOf(ledger: Ledger): Standings {
  const { clans, appearances, successions } = ledger;
  const named = indexBy(ledger.samurai, ({ name }) => name);
  const clanOf = (samurai: string) => named.get(samurai)?.clan;
  const partsBy = groupBy(partsOf(ledger), ({ clan }) => clan);
  const membersBy = groupBy(ledger.samurai, ({ clan }) => clan);
  const successionsBy = groupBy(successions, ({ successor }) => clanOf(successor));
  const balances = new Map(
    clans.map(({ name }) => [
      name,
      balanceOf(partsBy.get(name) ?? [], membersBy.get(name) ?? [], successionsBy.get(name) ?? []),
    ]),
  );

  const scars = new Map<Appearance, Condition>();
  for (const appearance of appearances) {
    const { samurai, battle, wound } = appearance;
    if (battle === null || wound === null) continue;
    const hasFoughtSince = (balances.get(clanOf(samurai) ?? "")?.lastBattle ?? 0) > battle;
    scars.set(appearance, conditionAfter(wound, Number(hasFoughtSince)));
  }

  const appearancesBy = groupBy(appearances, ({ samurai }) => samurai);
  const successors = new Set(successions.map(({ successor }) => successor));
  const fallen = new Set(successions.map((it) => it.fallen));
  function healthOf({ name, clan, hero }: Samurai): Health {
    const fought = appearancesBy.get(name) ?? [];
    const isHero = (hero || successors.has(name)) && !fallen.has(name);
    const marks = fought.map((appearance) => scars.get(appearance));
    if (fallen.has(name) || (isHero && balances.get(clan)?.disgraced)) marks.push("erased");
    return {
      isHero,
      battles: fought.length,
      condition: WORST_FIRST.find((it) => marks.includes(it)) ?? "fit",
    };
  }
  const samurai = new Map(ledger.samurai.map((it) => [it, healthOf(it)]));

  const all = [...balances.values()];
  function standingOf({ name }: Clan): Standing {
    const balance = balances.get(name)!;
    const living = (membersBy.get(name) ?? []).filter((it) => !isGone(samurai.get(it)!.condition));
    return {
      ...balance,
      place: 1 + total(all, (other) => Number(isAhead(other, balance))),
      members: living.length,
      hero: living.find((it) => samurai.get(it)!.isHero),
    };
  }
  return { ledger, clanOf, scars, samurai, clans: new Map(clans.map((clan) => [clan, standingOf(clan)])) };
}
