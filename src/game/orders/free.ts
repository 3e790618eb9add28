import { quote } from "../turn/sheet";
import { ask } from "../turn/turn";
import type { UnitOrder } from "./order";
import { prose } from "./reading";

/** Whatever the rules do not foresee, in the player's words, for the master to answer. */
export const free: UnitOrder = {
  class: { group: "special", kind: "free" },
  fromWithin: true,
  reads: ["target", "detail"],

  judge({ turn, player, unit, slot, target, detail }) {
    const text = prose("target", quote(target, detail));
    return () => ask(turn, player.id, "free", `${unit.code}/${slot}`, text);
  },

  // The player writes over it.
  candidates: () => [{ target: "…" }],
};
