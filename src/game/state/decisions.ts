import type { Words } from "../../rules/words";

export type DecisionKind = keyof typeof DECISION_KINDS;
export const DECISION_KINDS = {
  /** Subject `la1/2`, a unit and its action. Value `verb | target | detail`, or blank to void it. */
  order: ["orden"],
  /** Subject a force. Value its troops, in the order in which they fall. */
  losses: ["bajas"],
  /** Subject a personality. Value one of FATES. */
  fate: ["destino"],
  /** Subject a force. Value its route from the battlefield on; that station alone to stay. */
  retreat: ["retirada"],
  /** Subject the key of a `question` event. Value the master's answer. */
  answer: ["respuesta"],
  /** Subject a player whose missing sheet is no missed turn. */
  excuse: ["excusa"],
  /** Subject a player. Value the received file to play, be it late or one of several; blank to rest. */
  sheet: ["ficha"],
  /** Subject a player. Value `objetivo`, or a mission's name: the master judges it achieved. */
  award: ["logro"],
} as const satisfies Words<string>;

/** The value of an `award` that is not a mission's. */
export const OBJECTIVE = "objetivo";

export type Fate = keyof typeof FATES;
export const FATES = {
  death: ["muerte", "muere"],
  escape: ["huida", "huye"],
  capture: ["captura", "capturado", "capturada"],
} as const satisfies Words<string>;

/** The master overrules the turn. Plain text, so that it can be typed and stored in a sheet. */
export interface Decision {
  readonly kind: DecisionKind;
  readonly subject: string;
  readonly value: string;
}

/** The cells of one action, as an `order` decision gives them. */
interface Rewriting {
  readonly action: string;
  readonly target: string;
  readonly detail: string;
}

export function readRewriting(value: string): Rewriting {
  const [action = "", target = "", ...detail] = value.split("|");
  return { action: action.trim(), target: target.trim(), detail: detail.join("|").trim() };
}

export const writeRewriting = ({ action, target, detail }: Rewriting): string =>
  [action, target, detail].join(" | ").replace(/( \| )+$/, "");
