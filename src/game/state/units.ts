import type { PersonalityType, TroopType } from "../../rules/units";
import type { Words } from "../../rules/words";
import type { StationId } from "./land";
import type { PlayerId } from "./players";

/** R31: two letters and a number, matched ignoring case. */
export type Code = string;

export interface Profile {
  readonly mounted: boolean;
  readonly at: number;
  readonly def: number;
  readonly mov: number;
  readonly magicAt: number;
  readonly magicDef: number;
  readonly diplo: number;
  readonly honour: number;
  readonly upkeep: number;
}

interface Named {
  readonly code: Code;
  readonly owner: PlayerId;
  /** R21: the `Orden` that the turn sheet comes filled in with. */
  readonly rank: number;
}

/** An army has no whereabouts of its own: it is where its troops are. */
export interface Whereabouts {
  readonly station: StationId;
  readonly aboard: boolean;
  readonly inCastle: boolean;
  /** R22: the forces whose blocks stopped it here. */
  readonly heldBy: readonly Code[];
  /** R22: the only way out while it is held. */
  readonly heldFrom: StationId | null;
}

export interface Troop extends Named, Profile, Whereabouts {
  readonly type: TroopType;
  /** R6: 100, 75, 50 or 25. */
  readonly strength: number;
  readonly xp: number;
  readonly army: Code | null;
  /** R27: turns until it is back at full strength; 0 unless it is being resupplied. */
  readonly resupplyLeft: number;
}

export interface Army extends Named {
  /** R32: the army takes orders from this personality's player, and without one from `owner`. */
  readonly general: Code | null;
}

export type Answer = "accept" | "refuse";
export const ANSWERS: Words<Answer> = {
  accept: ["aceptar", "acepta", "acepto", "sí"],
  refuse: ["rechazar", "rechaza", "rechazo", "no"],
};

export interface Personality extends Named, Profile, Whereabouts {
  readonly name: string;
  readonly type: PersonalityType;
  readonly ini: number;
  readonly glory: number;
  readonly xp: number;
  /** The troop that it leads. */
  readonly leads: Code | null;
  /** What it adds to the At and Def of the troop that it leads. */
  readonly leadAt: number;
  readonly leadDef: number;
  /** R33: its standing answer to a challenge. */
  readonly duels: Answer;
  /** R9: a captive is off the map and takes no orders. */
  readonly captor: PlayerId | null;
}

/** R22: a checkpoint, or the siege of a settlement, on the station where its force stands. */
export interface Block {
  readonly force: Code;
  readonly besieging: StationId | null;
  readonly pass: readonly PlayerId[];
}

/** R28: a row of the troop catalogue. */
export interface TroopDesign extends Profile {
  readonly name: string;
  /** The only player or clan that may train it; blank for all. */
  readonly onlyFor: string;
  readonly type: TroopType;
  readonly cost: number;
  readonly turns: number;
}

export interface Training {
  readonly station: StationId;
  readonly owner: PlayerId;
  /** A name in the catalogue. */
  readonly design: string;
  readonly turnsLeft: number;
}

const IN_THE_OPEN = { aboard: false, inCastle: false, heldBy: [], heldFrom: null } as const;

/** The fields of a troop, and of a personality, to which nothing has happened yet. */
export const NEW_TROOP = {
  ...IN_THE_OPEN,
  strength: 100,
  xp: 0,
  army: null,
  resupplyLeft: 0,
} as const satisfies Partial<Troop>;

export const NEW_PERSONALITY = {
  ...IN_THE_OPEN,
  xp: 0,
  leads: null,
  leadAt: 0,
  leadDef: 0,
  duels: "accept",
  captor: null,
} as const satisfies Partial<Personality>;
