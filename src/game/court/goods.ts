import { readNumber } from "../../rules/numbers";
import { tidyKoku } from "../board/accounts";
import type { Board } from "../board/board";
import { discard } from "../orders/assign-cards";
import type { PlayerId } from "../state/players";

/** `5`, `5 koku` or `2,5 kokus`. */
export function kokuIn(typed: string): number | undefined {
  const koku = readNumber(typed.replace(/kokus?\s*$/i, ""));
  return koku !== undefined && koku > 0 ? koku : undefined;
}

export function receiveKoku({ players }: Board, id: PlayerId, koku: number): void {
  const player = players.get(id);
  if (player) player.koku = tidyKoku(player.koku + koku);
}

/** Moves a card, into its new owner's hand, or a mission not yet accepted. Says whether `from` had it. */
export function transfer(board: Board, goods: string, from: PlayerId, to: PlayerId): boolean {
  const mission = board.missions.find(
    ({ name, owner, state }) => name === goods && owner === from && state !== "accepted",
  );
  if (mission) {
    [mission.owner, mission.state] = [to, "offered"];
    return true;
  }
  const card = board.deck.find(({ name }) => name === goods);
  const holders = [...board.pieces.values(), ...board.settlements.values()].filter(
    ({ owner }) => owner === from,
  );
  const pile =
    card &&
    [board.players.get(from)?.hand, ...holders.map(({ cards }) => cards)].find((cards) =>
      cards?.includes(card),
    );
  if (!card || !pile) return false;
  discard(pile, card);
  board.players.get(to)?.hand.push(card);
  return true;
}
