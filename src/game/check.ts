import { isUpkeep } from "../rules/calendar";
import { pieceCalled } from "./board/board";
import { openBoard } from "./board/open";
import type { Piece, PlayerPiece } from "./board/pieces";
import { knowledgeOf } from "./knowledge";
import type { Doubtful, OrderFinding } from "./problems";
import { NO_ORDERS, type Orders } from "./state/orders";
import { besiegersOf } from "./turn/sieges";
import { playOrders } from "./turn/play";
import type { Sheet } from "./turn/sheet";
import { beginTurn, type Turn } from "./turn/turn";
import type { View } from "./view";

/** Plays a player's orders on that player's own view, where no foreign unit is in the way. */
export function rehearse(
  view: View,
  orders: Orders,
  readActions?: Parameters<typeof playOrders>[2],
): [Turn, Sheet] {
  const turn = beginTurn(openBoard(view));
  const player = turn.board.players.get(view.player.id) as PlayerPiece;
  const sheet: Sheet = {
    player,
    knows: knowledgeOf(view),
    orders,
    findings: [],
    objections: new Map(),
    voided: new Map(),
  };
  playOrders(turn, [sheet], readActions);
  return [turn, sheet];
}

/** What is doubtful about a unit as the orders leave it. */
function* doubtsAbout({ board }: Turn, unit: Piece): Generator<Doubtful> {
  if (unit.kind === "army" && unit.general === null) yield { code: "noGeneral", army: unit.code };
  const settlement = unit.block?.besieging ?? null;
  if (settlement === null) return;
  const ring = besiegersOf(board, settlement);
  const open = board.roads.any(settlement).filter((_, index) => ring[index]?.length === 0);
  if (open.length > 0) yield { code: "ringIncomplete", settlement, open };
}

function doubts(turn: Turn, { player, orders }: Sheet): OrderFinding[] {
  const { board } = turn;
  const warning = (index: number, problem: Doubtful): OrderFinding => ({
    gravity: "warning",
    problem,
    list: "units",
    index,
    field: "unit",
  });
  const found = orders.units.flatMap((row, index) => {
    const piece = pieceCalled(board, row.unit);
    const unit = piece?.kind === "troop" && piece.army?.founder === piece ? piece.army : piece;
    return unit ? [...doubtsAbout(turn, unit)].map((problem) => warning(index, problem)) : [];
  });
  const short = isUpkeep(board.turn) && player.koku < 0 && orders.units.length > 0;
  return short ? [...found, warning(0, { code: "upkeepShortfall", koku: -player.koku })] : found;
}

const LISTS = Object.keys(NO_ORDERS);

/** Everything wrong or doubtful in a player's orders, in the order of the sheet. */
export function checkOrders(view: View, orders: Orders): OrderFinding[] {
  const [turn, sheet] = rehearse(view, orders);
  return [...sheet.findings, ...doubts(turn, sheet)].sort(
    (a, b) => LISTS.indexOf(a.list) - LISTS.indexOf(b.list) || a.index - b.index,
  );
}
