import { spell } from "../rules/words";
import { actsBefore, isCaptive } from "./board/board";
import { openBoard } from "./board/open";
import { BLANK_SETTLEMENT_ORDERS, BLANK_UNIT_ORDERS, NO_ORDERS, type Orders } from "./state/orders";
import { ANSWERS } from "./state/units";
import type { View } from "./view";

/** The turn sheet as it is issued: a row for everything that takes orders, with what stands from turn to turn. */
export function standingOrders(view: View): Orders {
  const board = openBoard(view);
  const units = [...board.pieces.values()].filter(
    (piece) => piece.owner === view.player.id && !isCaptive(piece),
  );
  return {
    ...NO_ORDERS,
    units: units.sort(actsBefore(board)).map((piece) => ({
      ...BLANK_UNIT_ORDERS,
      unit: piece.code,
      rank: String(piece.rank),
      duels: piece.kind === "personality" ? spell(ANSWERS, piece.duels) : "",
    })),
    settlements: view.settlements.map(({ station }) => ({
      ...BLANK_SETTLEMENT_ORDERS,
      station: String(station),
    })),
    answers: view.proposals.map(({ number }) => ({ number: String(number), answer: "" })),
  };
}
