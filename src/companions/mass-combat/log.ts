/** A battle as it is written down. `null` is what has not been given yet. */
import type { Bilingual } from "../words";
import type { Opportunity, Outcome } from "./opportunities";
import type { Engagement } from "./table";

export const SIDES = { A: ["A", "A"], B: ["B", "B"] } as const satisfies Bilingual<string>;
export type Side = keyof typeof SIDES;

type EachSide<Name extends string, T> = Readonly<Record<`${Name}${Side}`, T>>;

export interface Battle
  extends EachSide<"men", number | null>, EachSide<"dice", number | null>, EachSide<"kept", number | null> {
  /** In place of the number that the armies' size gives. */
  readonly turnsSet: number | null;
  readonly oneStep: boolean;
  /** A roll that is not typed is drawn from it. */
  readonly seed: string;
  readonly faces: number | null;
  readonly explodes: boolean;
}

export interface Character {
  readonly name: string;
  readonly side: Side | null;
  readonly water: number;
  readonly skill: number;
}

/** The generals' opposed roll. */
export interface Round extends EachSide<"roll", number | null>, EachSide<"modifier", number | null> {
  readonly turn: number;
}

/** A character's roll on the table. */
export interface Entry {
  readonly character: string;
  readonly turn: number | null;
  readonly engagement: Engagement | null;
  readonly die: number | null;
  readonly modifier: number | null;
  readonly extraGlory: number | null;
}

/** A heroic opportunity, and what came of it. */
export interface Deed {
  readonly character: string;
  readonly turn: number | null;
  readonly opportunity: Opportunity | null;
  readonly outcome: Outcome | null;
  readonly foeRank: number | null;
  /** The last turn in which a lasting one was held. */
  readonly until: number | null;
}

export interface BattleLog {
  readonly battle: Battle;
  readonly characters: readonly Character[];
  readonly rounds: readonly Round[];
  readonly entries: readonly Entry[];
  readonly deeds: readonly Deed[];
}

export const newBattleLog = (seed: string): BattleLog => ({
  battle: {
    ...{ menA: 500, menB: 500, turnsSet: null, oneStep: false },
    ...{ seed, faces: 10, explodes: false, diceA: null, keptA: null, diceB: null, keptB: null },
  },
  characters: [],
  rounds: [],
  entries: [],
  deeds: [],
});
