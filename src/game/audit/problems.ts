import type { Bare, Coded, Gravity } from "../findings";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import type { Code } from "../state/units";

/** What a cell may refer to. */
export type Thing =
  | "player"
  | "station"
  | "settlement"
  | "unit"
  | "troop"
  | "army"
  | "personality"
  | "block"
  | "design"
  | "card"
  | "mission";

/** What can be wrong in the master's own data. */
export type DataProblem = Coded<{
  blank: Bare;
  outOfRange: { value: number; least: number | null; most: number | null; whole: boolean };
  aboveScale: { value: number; most: number };
  duplicate: { name: string };
  repeated: Bare;
  unknown: { thing: Thing; name: string };
  forgotten: { thing: Thing; name: string };
  notOwn: { name: string; player: PlayerId };
  samePlayer: { player: PlayerId };
  unlistable: { name: string };

  badDeadline: { text: string };
  badTimeZone: { text: string };
  badEmail: { text: string };

  noPlayers: Bare;
  tooManyPlayers: { most: number };
  badPlayerId: { text: string; most: number };
  reservedId: { text: string };
  badLetters: { text: string };
  sharedLetters: { letters: string; other: PlayerId };
  noPersonalities: { player: PlayerId };
  wrongDaimyo: { expected: Code };
  titleTaken: { other: PlayerId };

  roadToItself: { station: StationId };
  isolated: { station: StationId };
  cutOff: { station: StationId; stations: number };
  noIncome: { temple: boolean };

  badCode: { text: string };
  codeTaken: { unit: Code; other: Code };
  codeStyle: { unit: Code; expected: Code };
  badStrength: { value: number };
  needlessResupply: { most: number };
  noCastle: { station: StationId };
  noSea: { station: StationId };
  aboardInCastle: Bare;

  smallArmy: { army: Code; troops: number };
  apart: { other: Code; station: StationId };
  outOfStep: { other: Code };
  otherClan: { other: Code };
  noGeneral: { army: Code };
  generalOutside: { general: Code; army: Code };
  twoLeaders: { troop: Code; other: Code };
  barred: { troop: Code; bar: "horse" | "school" };
  captiveLeads: Bare;

  notAForce: { unit: Code };
  notAdjacent: { unit: Code; station: StationId };
  ownSiege: { station: StationId };

  nobodyTrains: { name: string };
  overTraining: { station: StationId; most: number };

  idleCard: Bare;
  twoPlaces: Bare;
  slotTaken: { unit: Code; other: string };
  settlementFull: { station: StationId; most: number };
}>;

type ProblemCode = DataProblem["code"];

/** The turn runs in spite of these. */
const WARNINGS: readonly ProblemCode[] = [
  "aboveScale",
  "repeated",
  "forgotten",
  "badEmail",
  "sharedLetters",
  "noPersonalities",
  "wrongDaimyo",
  "isolated",
  "cutOff",
  "codeStyle",
  "needlessResupply",
  "noSea",
  "noGeneral",
  "ownSiege",
  "nobodyTrains",
  "overTraining",
  "idleCard",
];

const UNCLEAR: readonly ProblemCode[] = [
  "blank",
  "unknown",
  "badDeadline",
  "badTimeZone",
  "badCode",
  "badLetters",
];

export function gravityOf({ code }: DataProblem): Gravity {
  if (WARNINGS.includes(code)) return "warning";
  return UNCLEAR.includes(code) ? "unclear" : "illegal";
}
