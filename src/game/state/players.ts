import type { ClanRank } from "../../rules/clans";
import type { StationId } from "./land";
import type { Code } from "./units";

/** A short word such as `leon`, matched ignoring case and accents. It also names the player's files. */
export type PlayerId = string;

/** What everyone knows of a player. */
export interface House {
  readonly id: PlayerId;
  readonly family: string;
  /** Families of one clan have the same text here. */
  readonly clan: string;
  readonly rank: ClanRank;
  /** R31: the two letters that begin this player's codes. */
  readonly letters: string;
  /** R26: 1 acts first. */
  readonly initiative: number;
  readonly eliminated: boolean;
}

export interface Player extends House {
  readonly email: string;
  /** Nobody plays this family, so a missing sheet is no missed turn. */
  readonly unowned: boolean;
  readonly koku: number;
  /** R31: the last code number given out. */
  readonly lastNumber: number;
  /** R39: unexcused. */
  readonly missedTurns: number;
  readonly daimyo: Code | null;
  /** Closes this player's letters. */
  readonly seal: string;
  /** 1 to 10. */
  readonly objective: number | null;
  /** The turn in which the objective was met. */
  readonly objectiveMet: number | null;
  readonly points: number;
  /** R38: each settlement ever conquered, once. */
  readonly conquered: readonly StationId[];
  /** Clan champions killed in duels. */
  readonly championsSlain: number;
}

/** The fields of a player who has yet to play. */
export const NEW_PLAYER = {
  eliminated: false,
  email: "",
  unowned: false,
  lastNumber: 0,
  missedTurns: 0,
  daimyo: null,
  seal: "",
  objective: null,
  objectiveMet: null,
  points: 0,
  conquered: [],
  championsSlain: 0,
} as const satisfies Partial<Player>;
