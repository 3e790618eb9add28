/** A campaign as it is written down. Battles are numbered, and everything else is dated by them. */
import type { Bilingual } from "../words";
import { earnedInBattle, keepsDishonour, RESULTS, type Result } from "./reputation";
import type { Scenario } from "./scenarios";
import type { Wound } from "./wounds";

export const CLAN_SIZE = 10;
export const MOST_BESIDE_HERO = 2;

/** Any ending but a plain victory. */
export const ENDINGS = {
  flight: RESULTS.flight,
  draw: RESULTS.draw,
  /** It settles the title, and changes no reputation. */
  playOff: ["desempate", "barrage"],
} as const satisfies Bilingual<string>;
export type Ending = keyof typeof ENDINGS;

export const ROLES = ["winner", "loser"] as const;
export type Role = (typeof ROLES)[number];

export interface Clan {
  readonly name: string;
  readonly player: string;
}

export interface Samurai {
  readonly name: string;
  readonly clan: string;
  /** The clan's first hero. */
  readonly hero: boolean;
  /** The battle after which he was recruited. A founder has neither this nor a cost. */
  readonly joined: number | null;
  readonly cost: number | null;
}

export interface Battle
  extends
    Readonly<Record<Role, string>>,
    Readonly<Record<`${Role}Quests`, number | null>>,
    Readonly<Record<`${Role}Dishonour`, boolean>> {
  readonly number: number;
  readonly scenario: Scenario | null;
  readonly points: number | null;
  readonly ending: Ending | null;
}

/** One samurai in one battle. */
export interface Appearance {
  readonly samurai: string;
  readonly battle: number | null;
  readonly wound: Wound | null;
}

export interface Succession {
  readonly successor: string;
  readonly after: number | null;
  readonly fallen: string;
  /** The text does not say with what reputation a successor starts. */
  readonly granted: number | null;
}

/** What is asked at the table, during a battle. */
export interface Query {
  readonly die: number | null;
  readonly special: boolean;
  readonly scenario: Scenario | null;
  readonly turn: number | null;
  readonly change: number | null;
}

export interface Ledger {
  readonly rules: { readonly defeatCosts: boolean };
  readonly clans: readonly Clan[];
  readonly samurai: readonly Samurai[];
  readonly battles: readonly Battle[];
  readonly appearances: readonly Appearance[];
  readonly successions: readonly Succession[];
  readonly query: Query;
}

/** One clan's part in a battle. */
export interface Part {
  readonly battle: Battle;
  readonly role: Role;
  readonly clan: string;
  readonly result: Result | "playOff";
  readonly earned: number;
  readonly dishonoured: boolean;
}

export function partIn(battle: Battle, role: Role, { rules }: Ledger): Part {
  const { ending } = battle;
  const failedTest = battle[`${role}Dishonour`];
  const who = { battle, role, clan: battle[role] };
  if (ending === "playOff") return { ...who, result: ending, earned: 0, dishonoured: failedTest };
  const result = role === "loser" ? (ending ?? "defeat") : ending === "draw" ? ending : "victory";
  return {
    ...who,
    result,
    earned: earnedInBattle(result, battle[`${role}Quests`] ?? 0, failedTest, rules.defeatCosts),
    dishonoured: keepsDishonour(result, failedTest),
  };
}

/** In the order in which they were fought. */
export const partsOf = (ledger: Ledger): Part[] =>
  ledger.battles
    .toSorted((a, b) => a.number - b.number)
    .flatMap((battle) => ROLES.map((role) => partIn(battle, role, ledger)));
