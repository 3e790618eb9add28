import { isUpkeep } from "../../rules/calendar";
import { accountsOf } from "../board/accounts";
import type { Board } from "../board/board";
import type { View } from "../view";

export interface Purse {
  /** Sets a sum aside, if that leaves enough for the next upkeep with `upkeep` more. Says whether it did. */
  readonly spend: (koku: number, upkeep?: number) => boolean;
}

/** Sieges and conquests may take some of the harvest before it comes. */
const HARVEST_COUNTED_ON = 0.75;

export function purseOf(view: View, board: Board): Purse {
  const { income = 0, upkeep: standing = 0 } = accountsOf(board).get(view.player.id) ?? {};
  const recruits = view.trainings.reduce(
    (sum, { design }) => sum + (view.catalogue.find(({ name }) => name === design)?.upkeep ?? 0),
    0,
  );
  let cash = view.player.koku;
  let owed = standing + recruits - (isUpkeep(view.turn) ? 0 : income * HARVEST_COUNTED_ON);
  return {
    spend(koku, upkeep = 0) {
      if (koku > 0 && cash - koku < Math.max(0, owed + upkeep)) return false;
      cash -= koku;
      owed += upkeep;
      return true;
    },
  };
}
