import { fold } from "../../rules/words";
import { type Board, bordersOf } from "../board/board";
import { ownersOf, type PersonalityPiece, type Piece } from "../board/pieces";
import type { GameEvent, Happening, Topic } from "../events";
import { type Lot, lotFor } from "../lots";
import type { Decision, DecisionKind } from "../state/decisions";
import type { Section } from "../state/knowledge";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import type { UniquePlay } from "../orders/play-card";
import type { Territory } from "../territory";
import type { Challenge } from "./duels";
import type { Field } from "./field";
import type { March } from "./marches";
import { type Watch, newWatch } from "./sight";

export interface Killing {
  readonly victim: PersonalityPiece;
  readonly by: PlayerId;
  readonly inDuel: boolean;
}

/** A turn being played: the board, and what has to be remembered until the turn ends. */
export interface Turn {
  readonly board: Board;
  readonly seed: string;
  readonly events: GameEvent[];
  step: number;
  readonly marches: March[];
  readonly fields: Map<StationId, Field>;
  /** R16: settlements whose garrison retreated from a draw. */
  readonly spared: Set<StationId>;
  /** The borders as the turn began. */
  readonly borders: Territory;
  readonly watch: Watch;
  /** R21: these two wait for the end of part 5. */
  readonly uniqueCards: UniquePlay[];
  readonly challenges: Challenge[];
  readonly killings: Killing[];
  /** The players who were made a new clan this turn. */
  readonly newClans: Set<PlayerId>;
  /** R48: the demands made so far, each as its kind and its two parties. */
  readonly demands: Set<string>;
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
    fields: new Map(),
    spared: new Set(),
    borders: bordersOf(board),
    watch: newWatch(),
    uniqueCards: [],
    challenges: [],
    killings: [],
    newClans: new Set(),
    demands: new Set(),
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
  turn.events.push({ section, readers: known, step: turn.step, ...what });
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
  for (const decision of turn.decisions.toReversed()) {
    const ruling =
      decision.kind === kind && fold(decision.subject) === fold(subject) ? read(decision.value) : undefined;
    if (ruling === undefined) continue;
    turn.decisionsUsed.add(decision);
    return ruling;
  }
  return undefined;
}

export const tellEveryone = (turn: Turn, section: Section, what: Happening): void =>
  tell(turn, [...turn.board.houses.keys()], section, what);

/** Puts a question to the master, whose answer, if he has given one, goes to the player too. */
export function ask(turn: Turn, player: PlayerId, topic: Topic, key: string, text: string): string | null {
  const answer = decided(turn, "answer", key, (value) => value) ?? null;
  tell(turn, [player], "court", { code: "question", key, player, topic, text, answer });
  return answer;
}
