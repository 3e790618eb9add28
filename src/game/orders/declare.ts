import { readWord, spell } from "../../rules/words";
import { pieceCalled } from "../board/board";
import { type Declaration, unitOf } from "../board/pieces";
import { codeKey, isCode } from "../codes";
import { justSeen } from "../knowledge";
import { illegal } from "../problems";
import type { Command, UnitOrder } from "./order";
import { foreignCode, houseNames, housesCalled, isBlank, notUnderstood } from "./reading";
import { ANYONE } from "./verbs";

/** Returns a thunk, since only a deed may look for a foreign unit. */
function foe(command: Command): () => Declaration["against"] {
  const { board, player, target } = command;
  if (readWord(ANYONE, target)) return () => "anyone";
  const houses = housesCalled(command, target).map(({ id }) => id);
  const others = houses.filter((id) => id !== player.id);
  if (others.length > 0) return () => others;
  if (houses.length > 0) throw illegal("target", { code: "ownSide", typed: target });
  if (!isCode(target))
    throw notUnderstood("target", "foe", target, [spell(ANYONE, "anyone"), ...houseNames(command)]);
  const code = foreignCode(command, "target", target);
  return () => {
    const piece = pieceCalled(board, code) ?? board.formerArmies.get(codeKey(code));
    return { unit: piece && unitOf(piece) };
  };
}

/** R12 */
const declaration = (wantsToDefend: boolean): UnitOrder => ({
  class: { group: "attack" },
  announced: true,
  reads: ["target"],

  judge(command) {
    const { unit, target, warn } = command;
    if (wantsToDefend && isBlank(target)) {
      warn("target", { code: "defendsFromNobody" });
      return () => undefined;
    }
    const against = foe(command);
    return () => {
      unit.conduct.declaration = { against: against(), wantsToDefend };
    };
  },

  candidates: ({ board, knows: { view } }) =>
    [
      spell(ANYONE, "anyone"),
      ...[...board.houses.values()].filter(({ eliminated }) => !eliminated).map(({ id }) => id),
      ...justSeen(view)
        .filter(({ within }) => !within)
        .map(({ code }) => code),
    ].map((target) => ({ target })),
});

export const attack = declaration(false);
export const defend = declaration(true);
