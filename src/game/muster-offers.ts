import { spell } from "../rules/words";
import { pieceCalled } from "./board/board";
import { openBoard } from "./board/open";
import { type Piece, troopsOf, unitOf } from "./board/pieces";
import { checkOrders } from "./check";
import { isError } from "./findings";
import { fieldAfter } from "./forecast/battle";
import { inSlot } from "./offers";
import { UNIT_VERBS } from "./orders/verbs";
import { amended, type Amendment } from "./row-offers";
import type { Orders } from "./state/orders";
import type { Code } from "./state/units";
import type { View } from "./view";

function isFormed(view: View, orders: Orders, wanted: readonly Code[]): boolean {
  const piece = pieceCalled(fieldAfter(view, orders).setOut(), wanted[0] ?? "");
  const troops = piece ? troopsOf(unitOf(piece)) : [];
  return troops.length === wanted.length && troops.every(({ code }) => wanted.includes(code));
}

/**
 * R32: the first actions that make one force of these troops before anyone marches, and none if the orders
 * already do. Undefined if it takes more than a turn, or would replace or void an order.
 */
export function musterOffer(view: View, orders: Orders, wanted: readonly Code[]): Amendment[] | undefined {
  if (isFormed(view, orders, wanted)) return [];
  const board = openBoard(view);
  const forces = [...new Set(wanted.flatMap((code) => pieceCalled(board, code) ?? []).map(unitOf))];
  const [host, ...joiners] = forces.sort((a, b) => troopsOf(b).length - troopsOf(a).length);
  if (!host) return undefined;

  function order({ code }: Piece, verb: "join" | "leave", target = ""): Amendment {
    const index = orders.units.findIndex(({ unit }) => unit === code);
    return {
      list: "units",
      index,
      cells: inSlot(1, { action: spell(UNIT_VERBS, verb), target, detail: "" }),
    };
  }

  const spare = forces.flatMap(troopsOf).filter(({ code }) => !wanted.includes(code));
  const amendments = [
    ...spare.map((troop) => order(troop, "leave")),
    ...joiners.map((force) => order(force, "join", host.code)),
  ];
  if (amendments.some(({ index }) => orders.units[index]?.action1 !== "")) return undefined;
  const tried = amendments.reduce(amended, orders);
  const errorsIn = (checked: Orders) => checkOrders(view, checked).filter(isError).length;
  return errorsIn(tried) <= errorsIn(orders) && isFormed(view, tried, wanted) ? amendments : undefined;
}
