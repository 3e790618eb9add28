import { PERSONALITY_TYPES, TROOP_TYPES } from "../../rules/units";
import type { Words } from "../../rules/words";
import type { StationId } from "./land";
import type { PlayerId } from "./players";
import type { Code } from "./units";

export type SeenType = keyof typeof SEEN_TYPES;
export const SEEN_TYPES = { ...TROOP_TYPES, ...PERSONALITY_TYPES, army: ["ejército"] } as const;

export type SeenKind = keyof typeof SEEN_KINDS;
export const SEEN_KINDS = {
  troop: ["tropa"],
  army: ["ejército"],
  personality: ["personalidad"],
} as const satisfies Words<string>;

/** R35: the last that a player saw of a foreign unit. */
export interface Sighting {
  readonly viewer: PlayerId;
  readonly code: Code;
  readonly owner: PlayerId;
  readonly turn: number;
  /** The stations where it was seen in that turn, in order. Never empty. */
  readonly route: readonly StationId[];
  /** Kind and type are known only once a personality has met it. */
  readonly kind: SeenKind | null;
  readonly type: SeenType | null;
  /** The force that it was seen inside. */
  readonly within: Code | null;
  /** The viewer saw it destroyed. */
  readonly dead: boolean;
}

/** R35: a change of owner that a player has seen. */
export interface OwnerSeen {
  readonly viewer: PlayerId;
  readonly station: StationId;
  readonly owner: PlayerId | null;
  readonly turn: number;
}

export type Section = keyof typeof SECTIONS;
/** In the order in which a report is read. */
export const SECTIONS = {
  mishaps: ["Incidencias"],
  battles: ["Batallas"],
  land: ["Tierras"],
  people: ["Personalidades"],
  letters: ["Mensajes"],
  court: ["Corte"],
  cards: ["Cartas"],
  orders: ["Órdenes"],
  sightings: ["Avistamientos"],
  accounts: ["Cuentas"],
} as const satisfies Words<string>;

export type Mark = keyof typeof MARKS;
export const MARKS = {
  march: ["marcha"],
  retreat: ["retirada"],
  battle: ["batalla"],
  /** A battle's line names the attacker, and this one the defender. */
  defence: ["defensa"],
  conquest: ["conquista"],
} as const satisfies Words<string>;

/** One line of last turn's report, with what the map needs to draw it. */
export interface ReportLine {
  readonly section: Section;
  readonly text: string;
  readonly mark: Mark | null;
  readonly unit: Code | null;
  /** A route for a march or a retreat, else one station or none. */
  readonly stations: readonly StationId[];
}

/** The master reads every line. */
export interface ChronicleLine extends ReportLine {
  readonly readers: readonly PlayerId[];
  /** The step of movement in which it happened; for a march, in which it ended. */
  readonly step: number;
}
