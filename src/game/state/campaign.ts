import type { Settings } from "../../rules/settings";
import type { Card, CardDesign, Hazard } from "./cards";
import type { CarriedLetter, Mission, MissionDesign, Pact, Proposal, Title } from "./court";
import type { Decision } from "./decisions";
import type { ChronicleLine, OwnerSeen, Sighting } from "./knowledge";
import type { Road, Settlement, Station } from "./land";
import type { Player } from "./players";
import type { Army, Block, Personality, Training, Troop, TroopDesign } from "./units";

export interface Heading {
  readonly name: string;
  /** Tells this campaign's sheets from another's. Public, and fixed when the campaign is made. */
  readonly id: string;
  /** The turn about to be played. */
  readonly turn: number;
  /** R39: the last minute for this turn's sheets, `2027-01-08 23:59` in `timeZone`; blank for none. */
  readonly deadline: string;
  /** An IANA name. */
  readonly timeZone: string;
  /** Where players send their sheets. */
  readonly masterEmail: string;
  /** A line for everyone, such as that the data is invented. */
  readonly notice: string;
  readonly settings: Settings;
}

/** The lists that a campaign has in full and a player's view has in part. */
export interface Holdings {
  readonly stations: readonly Station[];
  readonly roads: readonly Road[];
  readonly settlements: readonly Settlement[];
  readonly personalities: readonly Personality[];
  readonly troops: readonly Troop[];
  readonly armies: readonly Army[];
  readonly blocks: readonly Block[];
  readonly catalogue: readonly TroopDesign[];
  readonly trainings: readonly Training[];
  readonly deck: readonly CardDesign[];
  readonly cards: readonly Card[];
  readonly hazards: readonly Hazard[];
  readonly pacts: readonly Pact[];
  readonly titles: readonly Title[];
  readonly proposals: readonly Proposal[];
  readonly carriedLetters: readonly CarriedLetter[];
  readonly missionList: readonly MissionDesign[];
  readonly missions: readonly Mission[];
  readonly sightings: readonly Sighting[];
}

/** The whole state of a game between two turns: what the master's workbook holds. */
export interface Campaign extends Heading, Holdings {
  /** R40: secret. */
  readonly seed: string;
  /** R38: the points of objective 10, which the book does not print. */
  readonly newClanPoints: number;
  readonly players: readonly Player[];
  readonly ownersSeen: readonly OwnerSeen[];
  /** What happened last turn, and what the master decided in it. */
  readonly chronicle: readonly ChronicleLine[];
  readonly decisions: readonly Decision[];
}

export const EMPTY_LISTS = {
  players: [],
  stations: [],
  roads: [],
  settlements: [],
  personalities: [],
  troops: [],
  armies: [],
  blocks: [],
  catalogue: [],
  trainings: [],
  deck: [],
  cards: [],
  hazards: [],
  pacts: [],
  titles: [],
  proposals: [],
  carriedLetters: [],
  missionList: [],
  missions: [],
  sightings: [],
  ownersSeen: [],
  chronicle: [],
  decisions: [],
} as const satisfies Partial<Campaign>;
