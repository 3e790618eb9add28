import type { Reckoning, Role, Totals, Winner } from "../rules/combat";
import type { Attribute } from "../rules/units";
import type { Coded } from "./findings";
import type { Problem } from "./problems";
import type { Decision, Fate } from "./state/decisions";
import type { Section } from "./state/knowledge";
import type { StationId } from "./state/land";
import type { PlayerId } from "./state/players";
import type { Code } from "./state/units";

interface Side extends Totals {
  readonly unit: Code;
  readonly owner: PlayerId;
}

interface Working {
  readonly unit: Code;
  readonly troops: readonly Code[];
  readonly attack: Reckoning;
  readonly defence: Reckoning;
  readonly terrain: number;
}

interface Rejection {
  readonly player: PlayerId;
  /** The unit or settlement that was given the order; blank for a letter or the court. */
  readonly unit: string;
  readonly slot: 1 | 2 | null;
  readonly typed: string;
  readonly problem: Problem;
}

export type Happening = Coded<{
  orderVoid: Rejection;
  /** Legal when written, but no longer possible when its moment came. */
  orderFailed: Rejection;
  /** R20: it says no more than that. */
  targetAbsent: { unit: Code; target: string };
  tooLate: { unit: Code; typed: string; cause: "gone" | "drew" };
  overruled: { unit: Code; slot: 1 | 2; typed: string };
  sheetMissing: { player: PlayerId; missed: number; excused: boolean };
  decisionUnused: { decision: Decision };

  improved: { unit: Code; attribute: Attribute; value: number };
  marched: { unit: Code; route: readonly StationId[]; cutShort: "fight" | "block" | null };
  held: { unit: Code; station: StationId; from: StationId };
  stopped: { unit: Code; station: StationId; blocker: Code };
  boarded: { unit: Code; station: StationId; aboard: boolean };
  castleGate: { unit: Code; station: StationId; inside: boolean };
  joined: { unit: Code; force: Code };
  left: { unit: Code; force: Code };
  armyFormed: { unit: Code; troops: readonly Code[] };
  armyDissolved: { unit: Code; survivor: Code };
  newGeneral: { unit: Code; general: Code };
  blockSet: { unit: Code; station: StationId; besieging: StationId | null; pass: readonly PlayerId[] };
  blockLifted: { unit: Code; besieging: StationId | null };
  noFight: { unit: Code };

  battle: { station: StationId; winner: Winner; lost: Readonly<Record<Role, number>> } & Record<Role, Side>;
  battleWorking: { station: StationId } & Record<Role, Working>;
  troopDestroyed: { unit: Code; station: StationId };
  troopWeakened: { unit: Code; strength: number };
  personalityFell: {
    unit: Code;
    name: string;
    owner: PlayerId;
    station: StationId;
    fate: Fate;
    by: PlayerId | null;
  };
  experienceGained: { units: readonly Code[] };
  retreated: { unit: Code; route: readonly StationId[] };

  trespass: { unit: Code; owner: PlayerId; station: StationId; invasion: boolean };
  conquest: { unit: Code; station: StationId; from: PlayerId | null; by: PlayerId };
  siegeHolds: { station: StationId; turns: number };
  siegeOpen: { station: StationId };
  siegeBroken: { station: StationId };
  harvestCut: { station: StationId; cuts: number };

  resupplyBegun: { unit: Code; cost: number; turns: number };
  resupplied: { unit: Code; strength: number };
  resupplyEnded: { unit: Code };
  trainingBegun: { station: StationId; design: string; cost: number; turns: number };
  trained: { unit: Code; owner: PlayerId; station: StationId; design: string };
  trainingLost: { station: StationId; design: string };
  harvest: { player: PlayerId; koku: number };
  upkeep: { player: PlayerId; koku: number };
  treasury: { player: PlayerId; before: number; after: number };
}>;

/** Its readers may know every fact in it. The master reads them all. */
export type GameEvent = Happening & {
  readonly section: Section;
  readonly readers: readonly PlayerId[];
  /** The step of movement; 0 before anyone has moved. */
  readonly step: number;
};

export const MASTER_ONLY: readonly PlayerId[] = [];
