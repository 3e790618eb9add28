import type { Month } from "../rules/calendar";
import type { Slot } from "../rules/cards";
import type { Medium } from "../rules/movement";
import type { Attribute } from "../rules/units";
import type { Bare, Coded, Finding } from "./findings";
import type { UnitVerb } from "./orders/verbs";
import type { StationId } from "./state/land";
import type { Orders } from "./state/orders";
import type { PlayerId } from "./state/players";
import type { Code } from "./state/units";

/** The kinds of thing that a cell can name. */
export type Noun =
  "action" | "unit" | "player" | "foe" | "station" | "route" | "design" | "attribute" | "answer" | "number";

/** We cannot tell what the player meant. */
export type Unclear = Coded<{
  missing: { noun: Noun };
  unknown: { noun: Noun; typed: string; suggestion: string | null };
  routeIsDate: { typed: string };
  routeIsDecimal: { typed: string };
  routeTooShort: { typed: string; station: StationId };
  repeatedRow: { typed: string };
}>;

/** The rules forbid it. */
export type Illegal = Coded<{
  illegalPair: { first: UnitVerb; second: UnitVerb };
  insideForce: { unit: Code; force: Code };
  newArmyActsSecond: { unit: Code };
  captive: { unit: Code };
  forcesOnly: Bare;
  routeStartsElsewhere: { start: StationId; station: StationId };
  noRoad: { from: StationId; to: StationId; medium: Medium; detour: readonly StationId[] | null };
  wrongMedium: { from: StationId; to: StationId; aboard: boolean };
  routeTooLong: { steps: number; mov: number; month: Month };
  inCastle: Bare;
  noMovLeft: { mov: number };
  noSeaRoute: { station: StationId };
  aboard: Bare;
  ashore: Bare;
  noOwnCastle: { station: StationId };
  alreadyInCastle: Bare;
  notInCastle: Bare;
  apart: { other: Code; here: StationId; there: StationId };
  oneAboard: { other: Code };
  alreadyJoined: { other: Code };
  joinsForcesOnly: { other: Code };
  otherClan: { other: Code };
  alreadyLed: { troop: Code; leader: Code };
  needsHorse: { troop: Code };
  wrongSchool: { troop: Code };
  noTroopToLead: { army: Code };
  nothingToLeave: Bare;
  loneTroopsOnly: Bare;
  fullStrength: Bare;
  alreadyResupplying: { turns: number };
  notInClanSettlement: { station: StationId };
  cannotPay: { cost: number; koku: number };
  ownSide: { typed: string };
  noSettlement: { station: StationId };
  ownSettlement: { station: StationId };
  notNextTo: { station: StationId; settlement: StationId; neighbours: readonly StationId[] };
  nothingToLift: Bare;
  tooLittleExperience: { spent: number; xp: number };
  aboveTen: { attribute: Attribute; value: number };
  lacksAttribute: { attribute: Attribute };
  armyHasNoExperience: Bare;
  trainingFull: { asked: number; free: number };
  slotTaken: { card: string; slot: Slot; holder: Code };
}>;

/** Legal, but probably not what the player wants. */
export type Doubtful = Coded<{
  cellIgnored: { typed: string };
  noPapers: { station: StationId; owner: PlayerId };
  heldByBlock: { from: StationId };
  leavesBlock: Bare;
  endsResupply: Bare;
  neverSeen: { unit: Code };
  defendsFromNobody: Bare;
  ringIncomplete: { settlement: StationId; open: readonly StationId[] };
  noGeneral: { army: Code };
  upkeepShortfall: { koku: number };
}>;

export type Problem = Unclear | Illegal | Doubtful;

export type OrderFinding = Finding<Problem, keyof Orders>;

/**
 * Thrown by whatever judges an order, and caught in one place (`attempt`), so that a rule can be
 * written as a list of conditions.
 */
export class Objection extends Error {
  constructor(
    readonly gravity: "unclear" | "illegal",
    readonly field: string,
    readonly problem: Problem,
  ) {
    super(problem.code);
  }
}

export const unclear = (field: string, problem: Unclear): Objection =>
  new Objection("unclear", field, problem);
export const illegal = (field: string, problem: Illegal): Objection =>
  new Objection("illegal", field, problem);
