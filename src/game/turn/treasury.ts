import { isHarvest, isUpkeep } from "../../rules/calendar";
import { accountsOf, tidyKoku } from "../board/accounts";
import { tell, type Turn } from "./turn";

/** R21, part 9: R24 and R25. */
export function settleAccounts(turn: Turn): void {
  const { board } = turn;
  const harvest = isHarvest(board.turn);
  if (!harvest && !isUpkeep(board.turn)) return;
  const accounts = accountsOf(board);
  for (const player of board.players.values()) {
    const { income = 0, upkeep = 0 } = accounts.get(player.id) ?? {};
    if (player.eliminated) continue;
    player.koku = tidyKoku(player.koku + (harvest ? income : -upkeep));
    tell(turn, [player.id], "accounts", {
      code: harvest ? "harvest" : "upkeep",
      player: player.id,
      koku: harvest ? income : upkeep,
    });
  }
  if (harvest) for (const settlement of board.settlements.values()) settlement.cuts = 0;
}
