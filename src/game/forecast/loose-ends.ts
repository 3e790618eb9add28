import { MOST_ATTRIBUTE, type Attribute, ATTRIBUTES } from "../../rules/units";
import { meanings, readWord } from "../../rules/words";
import { isCaptive, pieceCalled } from "../board/board";
import { type Piece, troopsOf, unitOf } from "../board/pieces";
import { rehearse } from "../check";
import { REST } from "../orders/verbs";
import type { Orders } from "../state/orders";
import type { Code } from "../state/units";
import type { View } from "../view";

/** What breaks no rule, but may have been forgotten. */
interface LooseEnds {
  /** Units with no action that are in no force, and neither block a road nor are being resupplied. */
  readonly idle: readonly Code[];
  readonly unspent: readonly { readonly unit: Code; readonly xp: number }[];
  /** R38 */
  readonly lacksObjective: boolean;
}

const isOccupied = (piece: Piece) =>
  unitOf(piece) !== piece ||
  piece.block !== null ||
  troopsOf(piece).some(({ resupplyLeft }) => resupplyLeft > 0);

const canImprove = (unit: Partial<Record<Attribute, number>>) =>
  meanings(ATTRIBUTES).some((attribute) => (unit[attribute] ?? MOST_ATTRIBUTE) < MOST_ATTRIBUTE);

export function looseEnds(view: View, orders: Orders): LooseEnds {
  const [{ board }, { player }] = rehearse(view, orders);
  const rows = orders.units.flatMap((row) => {
    const piece = pieceCalled(board, row.unit);
    return piece?.owner === view.player.id && !isCaptive(piece) ? [{ row, piece }] : [];
  });
  return {
    lacksObjective: player.objective === null,
    idle: rows
      .filter(
        ({ row, piece }) => readWord(REST, row.action1) && readWord(REST, row.action2) && !isOccupied(piece),
      )
      .map(({ piece }) => piece.code),
    unspent: rows.flatMap(({ piece }) =>
      piece.kind !== "army" && piece.xp > 0 && canImprove(piece) ? [{ unit: piece.code, xp: piece.xp }] : [],
    ),
  };
}
