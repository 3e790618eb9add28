import { FULL_STRENGTH, resupply as resupplyTable } from "../../rules/strength";
import { sameClan } from "../board/board";
import { illegal } from "../problems";
import { tell } from "../turn/turn";
import { bill, type UnitOrder } from "./order";

/** R27 */
export const resupply: UnitOrder = {
  class: { group: "movement", kind: "resupply" },
  reads: [],

  judge(command) {
    const { turn, board, knows, unit } = command;
    if (unit.kind !== "troop") throw illegal("action", { code: "loneTroopsOnly" });
    const { owner, station, resupplyLeft } = unit;
    const price = resupplyTable(FULL_STRENGTH - unit.strength);
    if (!price?.turns) throw illegal("action", { code: "fullStrength" });
    if (resupplyLeft > 0) throw illegal("action", { code: "alreadyResupplying", turns: resupplyLeft });
    if (!sameClan(board, owner, knows.ownerOf(station)))
      throw illegal("action", { code: "notInClanSettlement", station });
    const pay = bill(command, "action", price.koku);
    return () => {
      const holder = board.settlements.get(station)?.owner;
      if (holder !== undefined && !sameClan(board, owner, holder)) {
        return tell(turn, [owner], "orders", { code: "resupplyEnded", unit: unit.code });
      }
      pay();
      unit.resupplyLeft = price.turns;
      tell(turn, [owner], "accounts", {
        code: "resupplyBegun",
        unit: unit.code,
        cost: price.koku,
        turns: price.turns,
      });
    };
  },
};
