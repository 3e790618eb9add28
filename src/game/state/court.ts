import type { Words } from "../../rules/words";
import type { StationId } from "./land";
import type { PlayerId } from "./players";
import type { Code } from "./units";

export type PactKind = keyof typeof PACT_KINDS;
export const PACT_KINDS = {
  papers: ["papeles de viaje"],
  imperialPapers: ["papeles imperiales"],
  alliance: ["alianza"],
  enmity: ["enemistad"],
} as const satisfies Words<string>;

/** An alliance binds both ways. The others go from one player to another. */
export interface Pact {
  readonly kind: PactKind;
  readonly from: PlayerId;
  readonly to: PlayerId;
  readonly turn: number;
}

export type Office = keyof typeof OFFICES;
export const OFFICES = {
  emperor: ["Emperador"],
  heir: ["Heredero"],
  emerald: ["Campeón Esmeralda"],
  champion: ["Campeón de clan"],
} as const satisfies Words<string>;

/** Titles are public, and borne by the player's daimyo. */
export interface Title {
  readonly office: Office;
  readonly player: PlayerId;
  /** Its last turn, if it has one. */
  readonly until: number | null;
  /** The settlement that goes with it: the Emerald Champion's castle. */
  readonly seat: StationId | null;
}

export type ProposalKind = keyof typeof PROPOSAL_KINDS;
export const PROPOSAL_KINDS = {
  alliance: ["alianza"],
  sale: ["venta"],
  callToArms: ["llamada a las armas"],
  champion: ["ceder el título de campeón"],
  tribute: ["tributo"],
  land: ["ceder un asentamiento"],
  seppuku: ["seppuku"],
  levy: ["ceder una tropa"],
  command: ["orden del campeón"],
} as const satisfies Words<string>;

/** An offer or a demand, which `to` accepts or refuses on the next turn sheet. */
export interface Proposal {
  /** Counts from 1 for each `to`. */
  readonly number: number;
  readonly kind: ProposalKind;
  readonly from: PlayerId;
  readonly to: PlayerId;
  /** The title that backs a demand. */
  readonly office: Office | null;
  /** The card, mission, station, troop, player or words that it is about. */
  readonly subject: string;
  readonly koku: number;
}

/** A letter on its way in a personality's hands. */
export interface CarriedLetter {
  readonly from: PlayerId;
  readonly to: PlayerId;
  readonly carrier: Code;
  readonly text: string;
  /** An object card that goes with it, or blank. */
  readonly gift: string;
}

export type Goal = keyof typeof GOALS;
export const GOALS = {
  /** The first four count deeds since the mission was accepted. */
  conquests: ["conquistas"],
  victories: ["victorias"],
  duels: ["duelos"],
  trained: ["tropas entrenadas"],
  /** The next three are held at the end of a turn. */
  alliances: ["alianzas"],
  koku: ["koku"],
  settlements: ["asentamientos"],
  /** The master says when it is done. */
  judged: ["juicio del máster"],
} as const satisfies Words<string>;

/** A row of the mission list. */
export interface MissionDesign {
  readonly name: string;
  /** For minor clans; otherwise for all the rest. */
  readonly minor: boolean;
  readonly goal: Goal;
  readonly amount: number;
  /** 0 is no time limit. */
  readonly turns: number;
  readonly glory: number;
  readonly xp: number;
  readonly points: number;
  /** Glory lost when the time runs out. */
  readonly penalty: number;
  readonly text: string;
}

export type MissionState = keyof typeof MISSION_STATES;
export const MISSION_STATES = {
  offered: ["ofrecida"],
  accepted: ["aceptada"],
  refused: ["rechazada"],
} as const satisfies Words<string>;

export interface Mission {
  /** A name in the mission list. */
  readonly name: string;
  readonly owner: PlayerId;
  readonly state: MissionState;
  /** Its last turn, once accepted, if it has one. */
  readonly until: number | null;
  readonly progress: number;
}
