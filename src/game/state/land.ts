import type { Medium } from "../../rules/movement";
import type { SettlementType, Wealth } from "../../rules/settlements";
import type { PlayerId } from "./players";

export type StationId = number;

/** Stands for a player where the master rules that a station belongs to none. */
export const NOBODY = "nadie";

/** The map is public. */
export interface Station {
  readonly id: StationId;
  readonly name: string;
  readonly terrain: string;
  readonly x: number;
  /** Grows southward. */
  readonly y: number;
  /** R11: helps the defender where there is no settlement. */
  readonly defence: number;
  /** R29: the master's override, a player or NOBODY. */
  readonly territory: PlayerId | null;
}

/** Runs both ways. */
export interface Road {
  readonly from: StationId;
  readonly to: StationId;
  readonly medium: Medium;
}

/** Its name and terrain are its station's. */
export interface Settlement {
  readonly station: StationId;
  readonly owner: PlayerId | null;
  /** R35: the owner that everyone knows of. Resolving turn 1 fills it in. */
  readonly startingOwner: PlayerId | null;
  readonly type: SettlementType;
  readonly wealth: Wealth;
  /** R24: above 0 it replaces the table's. */
  readonly income: number;
  readonly defence: number;
  readonly castle: boolean;
  readonly castleDefence: number;
  readonly castleUpkeep: number;
  /** R23: unbroken turns of siege so far. Their cuts are already in `cuts`. */
  readonly siegeTurns: number;
  /** R23: quarters that the next harvest has lost. */
  readonly cuts: number;
}
