import type { Reckoning, Role, Totals, Winner } from "../rules/combat";
import type { Attribute } from "../rules/units";
import type { ClanRank } from "../rules/clans";
import type { Standing } from "./court/scoreboard";
import type { Coded } from "./findings";
import type { Courier, DuelKind } from "./orders/verbs";
import type { Hazard } from "./state/cards";
import type { Office, Pact, Proposal } from "./state/court";
import type { Problem } from "./problems";
import type { Decision, Fate } from "./state/decisions";
import type { Section, Sighting } from "./state/knowledge";
import type { StationId } from "./state/land";
import type { PlayerId } from "./state/players";
import type { Answer, Code } from "./state/units";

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

/** What can end a march before its route does. */
export type Hindrance = "fight" | "block" | "card";

export type Happening = Warfare | Intrigue | Summary;

export type Warfare = Coded<{
  orderVoid: Rejection;
  /** Legal when written, but no longer possible when its moment came. */
  orderFailed: Rejection;
  /** R20: it says no more than that. */
  targetAbsent: { unit: Code; target: string };
  noMeeting: { unit: Code; player: PlayerId };
  overruled: { unit: Code; slot: 1 | 2; typed: string };
  sheetMissing: { player: PlayerId; missed: number; excused: boolean };
  decisionUnused: { decision: Decision };

  improved: { unit: Code; attribute: Attribute; value: number };
  marched: { unit: Code; route: readonly StationId[]; cutShort: Hindrance | null };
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

interface Duellist extends Side {
  readonly name: string;
}

/** Why glory, honour or experience changed. */
export type Cause =
  | "duelRefused"
  | "challengedEmperor"
  | "attackedEmperor"
  | "demandRefused"
  | "unjustSeppuku"
  | "card"
  | "mission";

export type LetterEnd = "delivered" | "nobodyThere" | "carrierLost" | "block" | Hazard["kind"];

export const wasRead = (end: LetterEnd): boolean => ["delivered", "block", "falcon"].includes(end);

/** What the master is asked: a free action, a card with only text, an audience, or whether there was just cause. */
export type Topic = "free" | "card" | "audience" | "seppukuCause" | "attackCause";

export type Intrigue = Coded<{
  /** The master answers it with an `answer` decision whose subject is `key`. */
  question: { key: string; player: PlayerId; topic: Topic; text: string; answer: string | null };

  duel: {
    station: StationId;
    kind: DuelKind;
    challenger: Code;
    challenged: Code;
    winner: { unit: Code; owner: PlayerId } | null;
  };
  /** For the master. The attacker is the one that struck first. */
  duelWorking: { kind: DuelKind } & Record<Role, Duellist>;
  duelRefused: { challenger: Code; challenged: Code };
  yojimbo: { unit: Code; emperor: Code };
  /** The numbers are changes. */
  renown: { unit: Code; name: string; glory: number; honour: number; xp: number; cause: Cause };
  newDaimyo: { player: PlayerId; unit: Code; name: string };
  captiveHeld: { unit: Code; name: string; owner: PlayerId; captor: PlayerId };
  released: { unit: Code; name: string; captor: PlayerId; station: StationId };
  eliminated: { player: PlayerId };

  cardAssigned: { card: string; holder: string };
  cardPlayed: { unit: Code; card: string; aim: string; secret: boolean };
  /** To its victim. `by` is null for a secret spell, a murder or an event. */
  cardStruck: { card: string; aim: string; by: PlayerId | null };
  cardFailed: { unit: Code; card: string; cause: "outbid" | "resisted" };

  letterSent: { from: PlayerId; to: PlayerId; by: Courier };
  /** To its addressee, or to the one who intercepted it. */
  letterRead: {
    reader: PlayerId;
    from: PlayerId;
    to: PlayerId;
    by: Courier;
    text: string;
    seal: string;
    gift: string;
  };
  /** For the master. */
  letterEnded: { from: PlayerId; to: PlayerId; text: string; end: LetterEnd; station: StationId | null };

  gift: { from: PlayerId; to: PlayerId; goods: string; koku: number };
  /** In these three the proposal has no number, nor a tribute its sum until it is paid. */
  proposed: { proposal: Proposal };
  answered: { proposal: Proposal; answer: Answer };
  /** Accepted, but what it was about is gone. */
  proposalLapsed: { proposal: Proposal };
  pactMade: { pact: Pact };
  pactEnded: { pact: Pact };
  sealChanged: { player: PlayerId; seal: string };
  titleTaken: { office: Office; player: PlayerId; coup: boolean };
  titleLost: { office: Office; player: PlayerId };
  /** The one named lacks the glory or the land, or does not seek the honour. */
  unworthy: { player: PlayerId };
  rankChanged: { player: PlayerId; rank: ClanRank; newClan: string | null };
  settlementCeded: { station: StationId; from: PlayerId; to: PlayerId };
  capitalMoved: { from: StationId; to: StationId };
  winterCourt: { station: StationId };

  missionOffered: { player: PlayerId; mission: string; text: string };
  missionAnswered: { player: PlayerId; mission: string; answer: Answer; until: number | null };
  missionEnded: { player: PlayerId; mission: string; done: boolean; points: number };
  objectiveChosen: { player: PlayerId; objective: number };
  objectiveMet: { player: PlayerId; objective: number; points: number };
  firstWinner: { player: PlayerId };
  scoreboard: { year: number; standings: readonly Standing[] };
}>;

/** Not the turn's own: the chronicle adds them (see summaries.ts). */
type Summary = Coded<{
  improvements: { unit: Code; raised: readonly { attribute: Attribute; value: number }[] };
  troopsDestroyed: { units: readonly Code[]; station: StationId };
  sighted: {
    viewer: PlayerId;
    owner: PlayerId;
    places: readonly { station: StationId; units: readonly Sighting[] }[];
  };
  outlook: Record<"harvest" | "upkeep", { turn: number; koku: number }>;
}>;

/** Its readers may know every fact in it. The master reads them all. */
export type GameEvent = Happening & {
  readonly section: Section;
  readonly readers: readonly PlayerId[];
  /** The step of movement; 0 before anyone has moved. */
  readonly step: number;
};

export const MASTER_ONLY: readonly PlayerId[] = [];

/** The player who won, if the event is a battle and it was no draw. */
export const victorOf = (event: Happening): PlayerId | undefined =>
  event.code === "battle" && event.winner !== "draw" ? event[event.winner].owner : undefined;

const MISHAPS: readonly Happening["code"][] = [
  "orderVoid",
  "orderFailed",
  "targetAbsent",
  "noMeeting",
  "overruled",
  "sheetMissing",
  "decisionUnused",
];

/** What did not go as written. It is read first, where it cannot be missed. */
export const isMishap = (event: Happening): boolean =>
  event.code === "letterEnded" ? event.end !== "delivered" : MISHAPS.includes(event.code);
