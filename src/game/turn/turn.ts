import { fold } from "../../rules/words";
import type { Board } from "../board/board";
import { ownersOf, type Piece } from "../board/pieces";
import type { GameEvent, Happening } from "../events";
import { type Lot, lotFor } from "../lots";
import type { Decision, DecisionKind } from "../state/decisions";
import type { Section } from "../state/knowledge";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import type { March } from "./marches";
import { type Watch, newWatch } from "./sight";

/** A turn being played: the board, and what has to be remembered until the turn ends. */
export interface Turn {
  readonly board: Board;
  readonly seed: string;
  readonly events: GameEvent[];
  step: number;
  readonly marches: March[];
  /** R16: settlements whose garrison retreated from a draw. */
  readonly spared: Set<StationId>;
  readonly watch: Watch;
  readonly decisions: readonly Decision[];
  readonly decisionsUsed: Set<Decision>;
}

export function beginTurn(board: Board, seed = "", decisions: readonly Decision[] = []): Turn {
  return {
    board,
    seed,
    events: [],
    step: 0,
    marches: [],
    spared: new Set(),
    watch: newWatch(),
    decisions,
    decisionsUsed: new Set(),
  };
}

export function tell(
  turn: Turn,
  readers: readonly (PlayerId | null)[],
  section: Section,
  what: Happening,
): void {
  const known = [...new Set(readers)].filter((reader) => reader !== null);
  turn.events.push({ ...what, section, readers: known, step: turn.step });
}

/** Tells a unit's owners what came of its order. */
export const report = (turn: Turn, unit: Piece, what: Happening): void =>
  tell(turn, ownersOf(unit), "orders", what);

/** R40 */
export const lot = (turn: Turn, ...what: readonly (string | number)[]): Lot =>
  lotFor(turn.seed, turn.board.turn, ...what);

/**
 * What the master decided about a subject, if `read` can make sense of it. A decision that is never
 * used is reported to him, so a slip of the keyboard does not pass for a ruling.
 */
export function decided<T>(
  turn: Turn,
  kind: DecisionKind,
  subject: string,
  read: (value: string) => T | undefined,
): T | undefined {
  const decision = turn.decisions.findLast((d) => d.kind === kind && fold(d.subject) === fold(subject));
  const ruling = decision && read(decision.value);
  if (decision && ruling !== undefined) turn.decisionsUsed.add(decision);
  return ruling;
}
