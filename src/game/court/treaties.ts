import { type Board, sameClan } from "../board/board";
import { alliesOf, hasPact, isPact } from "../pacts";
import type { PactKind } from "../state/court";
import type { PlayerId } from "../state/players";
import { tell, type Turn } from "../turn/turn";

export function makePact(turn: Turn, kind: PactKind, from: PlayerId, to: PlayerId): void {
  if (hasPact(turn.board, kind, from, to)) return;
  const pact = { kind, from, to, turn: turn.board.turn };
  turn.board.pacts.push(pact);
  tell(turn, [from, to], "court", { code: "pactMade", pact });
}

export function endPact(turn: Turn, kind: PactKind, from: PlayerId, to: PlayerId): void {
  const pact = turn.board.pacts.find(isPact(kind, from, to));
  if (!pact) return;
  turn.board.pacts = turn.board.pacts.filter((other) => other !== pact);
  tell(turn, [from, to], "court", { code: "pactEnded", pact });
}

export const alliesOutsideClan = (board: Board, player: PlayerId): PlayerId[] =>
  alliesOf(board, player).filter((ally) => !sameClan(board, player, ally));
