import { readWord } from "../../rules/words";
import { actsBefore } from "../board/board";
import { isBlank } from "../orders/reading";
import { train } from "../orders/train";
import { REST } from "../orders/verbs";
import { type Action, actionPlayer, actionsOf } from "./actions";
import { assignCards } from "../orders/assign-cards";
import { settleUniqueCards } from "../orders/play-card";
import { holdCourt, sendLetters } from "../court/court";
import { runClocks } from "./clocks";
import { conquer } from "./conquest";
import { fightDuels } from "./duels";
import { deliverCarried } from "./letters";
import { reportTrespass } from "./trespass";
import { settleAccounts } from "./treasury";
import { travel } from "./marches";
import { entryIn, prepare, type SettlementRow, settlementRows, type UnitRow, unitRows } from "./roster";
import { attempt, quote, type Sheet } from "./sheet";
import type { Turn } from "./turn";

function actInSettlements(turn: Turn, rows: readonly SettlementRow[]): void {
  for (const entry of rows.toSorted((a, b) => a.subject.station - b.subject.station)) {
    const { row, subject } = entry;
    if (readWord(REST, row.action) && isBlank(row.target)) continue;
    attempt(turn, entryIn(entry, "action", quote(row.action, row.target)), (scene) =>
      train(scene, subject, row),
    );
  }
}

/**
 * R21, parts 1 to 9. The checker plays them for one player on that player's view, and the turn for
 * everyone on the whole campaign. `readActions` lets the checker try other actions than those written.
 */
export function playOrders(
  turn: Turn,
  sheets: readonly Sheet[],
  readActions: (turn: Turn, rows: readonly UnitRow[]) => Action[] = actionsOf,
): void {
  const inOrder = actsBefore(turn.board);
  const byRank = (a: UnitRow, b: UnitRow) => inOrder(a.subject, b.subject);
  const units = unitRows(turn, sheets);
  const settlements = settlementRows(turn, sheets);
  prepare(turn, units.sort(byRank));
  assignCards(turn, [...units, ...settlements]);

  const play = actionPlayer(turn, readActions(turn, units.sort(byRank)));
  play(({ slot, order }) => slot === 1 && !order.announced);
  actInSettlements(turn, settlements);
  play(({ order }) => order.announced === true);
  travel(turn);
  play(({ slot, order }) => slot === 2 && !order.announced);
  settleUniqueCards(turn);
  // After the cards, since a false trail hides a trespass.
  reportTrespass(turn);
  fightDuels(turn);
  conquer(turn);
  runClocks(turn);
  sendLetters(turn, sheets);
  holdCourt(turn, sheets);
  // After the court, where a seppuku may cost a letter its carrier.
  deliverCarried(turn);
  settleAccounts(turn);
}
