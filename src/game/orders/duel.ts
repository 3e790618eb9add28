import { spellings } from "../../rules/words";
import { justSeen } from "../knowledge";
import { illegal } from "../problems";
import { personalityIn, type UnitOrder } from "./order";
import { foreignCode, word } from "./reading";
import { DUEL_KINDS } from "./verbs";

/** R33 */
export const duel: UnitOrder = {
  class: { group: "attack" },
  announced: true,
  fromWithin: true,
  reads: ["target", "detail"],

  judge(command) {
    const { turn, knows, target, detail } = command;
    const challenger = personalityIn(command);
    const code = foreignCode(command, "target", target);
    if ((knows.sighting(code)?.kind ?? "personality") !== "personality") {
      throw illegal("target", { code: "notPersonality", unit: code });
    }
    const kind = word(DUEL_KINDS, "detail", "duel", detail);
    return () => turn.challenges.push({ challenger, target: code, kind });
  },

  candidates: ({ knows }) =>
    justSeen(knows.view)
      .filter(({ kind }) => kind === "personality")
      .flatMap(({ code }) => spellings(DUEL_KINDS).map((detail) => ({ target: code, detail }))),
};
