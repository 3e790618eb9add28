import { membersOf, whereabouts } from "../board/pieces";
import { illegal } from "../problems";
import { report } from "../turn/turn";
import type { UnitOrder } from "./order";

/** R11 */
const gate = (inside: boolean): UnitOrder => ({
  class: { group: "movement", kind: "castle" },
  reads: [],

  judge({ turn, board, unit }) {
    const { station, inCastle, aboard } = whereabouts(unit);
    const settlement = board.settlements.get(station);
    if (inCastle === inside) throw illegal("action", { code: inside ? "alreadyInCastle" : "notInCastle" });
    if (inside && aboard) throw illegal("action", { code: "aboard" });
    if (inside && !(settlement?.owner === unit.owner && settlement.castle)) {
      throw illegal("action", { code: "noOwnCastle", station });
    }
    return () => {
      for (const member of membersOf(unit)) member.inCastle = inside;
      report(turn, unit, { code: "castleGate", unit: unit.code, station, inside });
    };
  },
});

export const enterCastle = gate(true);
export const leaveCastle = gate(false);
