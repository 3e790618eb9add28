import { pieceCalled } from "../board/board";
import type { PlayerPiece } from "../board/pieces";
import { codeKey } from "../codes";
import type { Campaign } from "../state/campaign";
import { readRewriting } from "../state/decisions";
import { BLANK_UNIT_ORDERS, NO_ORDERS, type Orders } from "../state/orders";
import type { PlayerId } from "../state/players";
import { quote } from "./sheet";
import { decided, tell, type Turn } from "./turn";

/** A player's orders with those that the master has voided or rewritten. */
function overruled(turn: Turn, player: PlayerId, sent: Orders | undefined): Orders | undefined {
  let orders = sent;
  for (const decision of turn.decisions.filter(({ kind }) => kind === "order")) {
    const [, code = "", digit] = /^(.+)\/\s*([12])\s*$/.exec(decision.subject) ?? [];
    const piece = pieceCalled(turn.board, code);
    if (piece?.owner !== player) continue;
    const slot = digit === "1" ? 1 : 2;
    const { action, target, detail } = readRewriting(decision.value);
    const cells = { [`action${slot}`]: action, [`target${slot}`]: target, [`detail${slot}`]: detail };
    const rows = orders?.units ?? [];
    const row = rows.find(({ unit }) => codeKey(unit) === codeKey(code)) ?? {
      ...BLANK_UNIT_ORDERS,
      unit: piece.code,
    };
    orders = {
      ...(orders ?? NO_ORDERS),
      units: [...rows.filter((other) => other !== row), { ...row, ...cells }],
    };
    turn.decisionsUsed.add(decision);
    tell(turn, [player], "orders", {
      code: "overruled",
      unit: piece.code,
      slot,
      typed: quote(action, target, detail),
    });
  }
  return orders;
}

/** R39 */
function markAbsent(turn: Turn, player: PlayerPiece): void {
  const excused = decided(turn, "excuse", player.id, () => true) ?? player.unowned;
  if (!excused) player.missedTurns += 1;
  tell(turn, [player.id], "orders", {
    code: "sheetMissing",
    player: player.id,
    missed: player.missedTurns,
    excused,
  });
}

/** The orders to be played, by initiative. What was asked of an absent player waits for the next sheet (R48). */
export function takeAttendance(
  turn: Turn,
  { proposals }: Campaign,
  sent: Readonly<Partial<Record<PlayerId, Orders>>>,
): { player: PlayerPiece; orders: Orders; absent: boolean }[] {
  const { board } = turn;
  const byPlayer = new Map(Object.entries(sent));
  return [...board.players.values()].flatMap((player) => {
    if (player.eliminated) return [];
    const own = byPlayer.get(player.id);
    if (!own) markAbsent(turn, player);
    const orders = overruled(turn, player.id, own);
    if (!own) board.proposals.push(...proposals.filter(({ to }) => to === player.id));
    return orders ? [{ player, orders, absent: !own }] : [];
  });
}
