import { membersOf, whereabouts } from "../board/pieces";
import { movementOf } from "../board/values";
import { illegal } from "../problems";
import { report } from "../turn/turn";
import type { UnitOrder } from "./order";

/** R18: embarking and landing each take an action and 1 Mov. */
const gangway = (aboard: boolean): UnitOrder => ({
  class: { group: "movement", kind: "ship" },
  reads: [],

  judge({ turn, board, unit }) {
    const here = whereabouts(unit);
    const { station } = here;
    if (here.aboard === aboard) throw illegal("action", { code: aboard ? "aboard" : "ashore" });
    if (here.inCastle) throw illegal("action", { code: "inCastle" });
    if (board.roads.sea(station).length === 0 && aboard)
      throw illegal("action", { code: "noSeaRoute", station });
    const mov = movementOf(board, unit);
    if (unit.conduct.movSpent >= mov) throw illegal("action", { code: "noMovLeft", mov });
    return () => {
      unit.conduct.movSpent += 1;
      for (const member of membersOf(unit)) member.aboard = aboard;
      report(turn, unit, { code: "boarded", unit: unit.code, station, aboard });
    };
  },
});

export const embark = gangway(true);
export const land = gangway(false);
