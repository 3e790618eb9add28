import { incomeOf } from "../board/accounts";
import { allUnits, type Board, isCaptive, sameClan } from "../board/board";
import { openBoard } from "../board/open";
import type { Individual, Piece } from "../board/pieces";
import { holds } from "../court/titles";
import { groupBy } from "../grouping";
import { justSeen, type Knowledge, knowledgeOf } from "../knowledge";
import { type Lot, lotFor } from "../lots";
import { alliesOf, hasPact } from "../pacts";
import { endOf } from "../roads";
import type { Sighting } from "../state/knowledge";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import type { View } from "../view";
import type { Draft } from "./draft";
import { type Purse, purseOf } from "./purse";

/** What a daimyo has before him as he writes his orders. */
export interface Situation {
  readonly view: View;
  readonly board: Board;
  readonly knows: Knowledge;
  readonly draft: Draft;
  readonly purse: Purse;
  /** Drawn from what is public, since a view has no seed. */
  readonly lot: Lot;
  /** His armies, lone troops and lone personalities. */
  readonly units: readonly Piece[];
  /** His troops and free personalities, wherever they serve. */
  readonly individuals: readonly Individual[];
  /** His richest settlement, where troops and officers gather. */
  readonly seat: StationId | undefined;
  readonly isTainted: boolean;
  /** Those whose alliance he accepts this turn are among them. */
  readonly allies: Set<PlayerId>;
  readonly isFoe: (player: PlayerId | null | undefined) => boolean;
  /** The foreign units that ended last turn on each station, as far as he saw. */
  readonly seen: ReadonlyMap<StationId, readonly Sighting[]>;
}

export function situationOf(view: View, draft: Draft): Situation {
  const board = openBoard(view);
  const { id, rank } = view.player;
  const allies = new Set(alliesOf(view, id));
  const isTainted = rank === "shadowlands";
  const [seat] = view.settlements.toSorted((a, b) => (incomeOf(b) ?? 0) - (incomeOf(a) ?? 0));

  /** Clans war on each other and the Shadowlands on all. The throne is at peace until it is provoked. */
  function isFoe(other: PlayerId | null | undefined): boolean {
    const house = board.houses.get(other ?? "");
    if (!house || house.eliminated || house.id === id || allies.has(house.id)) return false;
    if (hasPact(view, "enmity", id, house.id) || hasPact(view, "enmity", house.id, id)) return true;
    if (sameClan(board, id, house.id) || hasPact(view, "papers", id, house.id)) return false;
    const involvesThrone = holds(view, id, "emperor") || holds(view, house.id, "emperor");
    return isTainted || house.rank === "shadowlands" || !involvesThrone;
  }

  return {
    view,
    board,
    knows: knowledgeOf(view),
    draft,
    purse: purseOf(view, board),
    lot: lotFor(view.id, view.turn, id),
    units: allUnits(board).filter(({ owner }) => owner === id),
    individuals: [...board.pieces.values()].filter(
      (piece): piece is Individual => piece.kind !== "army" && piece.owner === id && !isCaptive(piece),
    ),
    seat: seat?.station,
    isTainted,
    allies,
    isFoe,
    seen: groupBy(justSeen(view), ({ route }) => endOf(route)),
  };
}

export const foesAt = ({ seen, isFoe }: Situation, station: StationId): Sighting[] =>
  seen.get(station)?.filter(({ owner }) => isFoe(owner)) ?? [];

/** True once in so many times. */
export const oneIn = ({ lot }: Situation, times: number): boolean => lot(1, times) === 1;
