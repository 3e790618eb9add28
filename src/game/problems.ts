import type { Month } from "../rules/calendar";
import type { Range, Slot } from "../rules/cards";
import type { Medium } from "../rules/movement";
import type { Attribute } from "../rules/units";
import type { Bare, Coded, Finding } from "./findings";
import type { UnitVerb } from "./orders/verbs";
import type { Office, PactKind } from "./state/court";
import type { StationId } from "./state/land";
import type { Orders } from "./state/orders";
import type { PlayerId } from "./state/players";
import type { Code } from "./state/units";

/** The kinds of thing that a cell can name. */
export type Noun =
  | "action"
  | "unit"
  | "player"
  | "foe"
  | "station"
  | "route"
  | "design"
  | "attribute"
  | "answer"
  | "number"
  | "card"
  | "goods"
  | "price"
  | "mission"
  | "duel"
  | "courier"
  | "text"
  | "code"
  | "objective"
  | "proposal";

/** We cannot tell what the player meant. */
export type Unclear = Coded<{
  missing: { noun: Noun };
  unknown: { noun: Noun; typed: string; suggestion: string | null };
  routeIsDate: { typed: string };
  routeIsDecimal: { typed: string };
  routeTooShort: { typed: string; station: StationId };
  repeatedRow: { typed: string };
  /** `Turno!I7` */
  unreadableCell: { cell: string };
}>;

/** The rules forbid it. */
export type Illegal = IllegalInWar | IllegalInIntrigue;

type IllegalInWar = Coded<{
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
  unitGone: { unit: Code };
  afterDraw: Bare;
}>;

type IllegalInIntrigue = Coded<{
  personalitiesOnly: Bare;
  notPersonality: { unit: Code };
  notTroop: { unit: Code };
  cardElsewhere: { card: string; station: StationId };
  eventStaysInHand: { card: string };
  notForSettlements: { card: string };
  settlementFull: Bare;
  notHeld: { card: string };
  cardIsPassive: { card: string };
  needsShugenja: { card: string };
  onlyMagicIsSecret: { card: string };
  tooLittleDiplo: { card: string; needed: number; diplo: number };
  outOfRange: { card: string; range: Range; station: StationId };
  onlyObjectsTravel: { card: string };
  pigeonCarriesNothing: Bare;
  pigeonOverSea: { from: StationId; to: StationId };
  letterOrigin: { station: StationId };
  textTooLong: { most: number };
  addressInText: Bare;
  severalPlayers: { typed: string; players: readonly PlayerId[] };
  eliminated: { player: PlayerId };
  pactExists: { kind: PactKind; player: PlayerId };
  noSuchPact: { kind: PactKind; player: PlayerId };
  threeEnemies: Bare;
  objectiveFixed: { objective: number };
  objectiveBarred: { objective: number };
  missionAnswered: { mission: string };
  needsOffice: { offices: readonly Office[] };
  notVassal: { player: PlayerId };
  wrongRank: { player: PlayerId };
  demandRepeated: { player: PlayerId };
  noEmerald: Bare;
  notTheirs: { typed: string; player: PlayerId };
  clanExists: { clan: string };
}>;

/** Legal, but probably not what the player wants. */
export type Doubtful = DoubtfulInWar | DoubtfulInIntrigue;

type DoubtfulInWar = Coded<{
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

type DoubtfulInIntrigue = Coded<{
  playedTooLate: { card: string };
  cardsInHand: { cards: readonly string[] };
  addresseeUnknownThere: { player: PlayerId; station: StationId };
  unanswered: Bare;
}>;

export type Problem = Unclear | Illegal | Doubtful;

/** Those of cards, letters and the court. */
export type IntrigueProblem = IllegalInIntrigue | DoubtfulInIntrigue;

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
