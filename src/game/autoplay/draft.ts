import { isLegalPair } from "../../rules/action-pairs";
import { spell } from "../../rules/words";
import type { Draft as Writable, Piece } from "../board/pieces";
import { UNIT_ORDERS } from "../orders";
import { UNIT_VERBS, type UnitVerb } from "../orders/verbs";
import { BLANK_UNIT_ORDERS, type UnitOrders } from "../state/orders";

/** The units' rows of a turn sheet, while they are being filled in. */
export interface Draft {
  readonly rows: readonly UnitOrders[];
  readonly rowOf: (piece: Piece) => Writable<UnitOrders>;
  readonly isIdle: (piece: Piece) => boolean;
  readonly has: (piece: Piece, verb: UnitVerb) => boolean;
  /** R19: whether the piece has a slot left in which this action is legal. */
  readonly mayOrder: (piece: Piece, verb: UnitVerb) => boolean;
  /** Writes an action in the piece's next free slot, if it may. Says whether it did. */
  readonly order: (piece: Piece, verb: UnitVerb, target?: string, detail?: string) => boolean;
}

export function draftFrom(issued: readonly UnitOrders[]): Draft {
  const rows = new Map(issued.map((row) => [row.unit, { ...row }]));
  const verbs = new Map<Piece, UnitVerb[]>();
  const rowOf = ({ code }: Piece) => rows.get(code) ?? { ...BLANK_UNIT_ORDERS };

  function mayOrder(piece: Piece, verb: UnitVerb): boolean {
    const [first, second] = verbs.get(piece) ?? [];
    return !second && (!first || isLegalPair(UNIT_ORDERS[first].class, UNIT_ORDERS[verb].class));
  }

  function order(piece: Piece, verb: UnitVerb, target = "", detail = ""): boolean {
    if (!mayOrder(piece, verb)) return false;
    const [first] = verbs.get(piece) ?? [];
    const [row, slot] = [rowOf(piece), first ? 2 : 1] as const;
    row[`action${slot}`] = spell(UNIT_VERBS, verb);
    row[`target${slot}`] = target;
    row[`detail${slot}`] = detail;
    verbs.set(piece, first ? [first, verb] : [verb]);
    return true;
  }

  return {
    rows: [...rows.values()],
    rowOf,
    isIdle: (piece) => !verbs.has(piece),
    has: (piece, verb) => verbs.get(piece)?.includes(verb) ?? false,
    mayOrder,
    order,
  };
}
