import { monthsToHarvest, TURNS_PER_YEAR } from "../../rules/calendar";
import { cutsFromSiege } from "../../rules/settlements";
import { tidyKoku } from "../board/accounts";
import { rehearse } from "../check";
import { depose } from "../court/titles";
import type { Orders } from "../state/orders";
import { runClocks } from "../turn/clocks";
import { settleAccounts } from "../turn/treasury";
import { beginTurn, type Turn } from "../turn/turn";
import type { View } from "../view";

export interface TreasuryMonth {
  readonly turn: number;
  readonly harvest: number;
  readonly upkeep: number;
  /** What the orders cost, less what they bring. */
  readonly spent: number;
  /** As the month ends. */
  readonly koku: number;
}

/** A month with no orders, which begins where the titles that ran out in the last one are lost. */
function restAfter(last: Turn): Turn {
  for (const title of last.board.titles) if (title.until === last.board.turn) depose(last, title);
  const turn = beginTurn({ ...last.board, turn: last.board.turn + 1 });
  runClocks(turn);
  settleAccounts(turn);
  return turn;
}

/** R23: the besiegers are not on a player's board, so the cuts that they would make by staying are counted beforehand. */
function withSiegesKept(view: View): View {
  const clocks = monthsToHarvest(view.turn) + 1;
  const settlements = view.settlements.map((settlement) => {
    const { siegeTurns, cuts } = settlement;
    const more = siegeTurns > 0 ? cutsFromSiege(siegeTurns + clocks) - cutsFromSiege(siegeTurns) : 0;
    return { ...settlement, cuts: cuts + more };
  });
  return { ...view, settlements };
}

/** The next twelve months, if these orders are played and then nobody does anything more. */
export function treasuryForecast(view: View, orders: Orders): TreasuryMonth[] {
  const [first, { player }] = rehearse(withSiegesKept(view), orders);
  const months: TreasuryMonth[] = [];
  for (let turn = first; months.length < TURNS_PER_YEAR; turn = restAfter(turn)) {
    const sum = (code: "harvest" | "upkeep") =>
      turn.events.reduce((koku, event) => koku + (event.code === code ? event.koku : 0), 0);
    const [harvest, upkeep, before] = [sum("harvest"), sum("upkeep"), (months.at(-1) ?? view.player).koku];
    const spent = tidyKoku(before + harvest - upkeep - player.koku);
    months.push({ turn: turn.board.turn, harvest, upkeep, spent, koku: player.koku });
  }
  return months;
}
