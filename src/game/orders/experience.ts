import { type Attribute, ATTRIBUTES, MOST_ATTRIBUTE } from "../../rules/units";
import type { Piece } from "../board/pieces";
import { illegal } from "../problems";
import { report } from "../turn/turn";
import type { Deed, Scene } from "./order";
import { splitList, word } from "./reading";

const FIELD = "experience";

/** `At+2, Def`, `2 At` and `+1 Mov` all name attributes and the points for each. */
function purchases(typed: string): Map<Attribute, number> {
  const points = new Map<Attribute, number>();
  for (const item of splitList(typed)) {
    const [, count = "1"] = /^\D*(\d+)\D*$/.exec(item) ?? [];
    const attribute = word(ATTRIBUTES, FIELD, "attribute", item.replace(/\+?\s*\d+/, ""));
    points.set(attribute, (points.get(attribute) ?? 0) + Number(count));
  }
  return points;
}

/** R10 */
export function spendExperience({ turn }: Scene, unit: Piece, typed: string): Deed {
  const points = [...purchases(typed)];
  if (unit.kind === "army") throw illegal(FIELD, { code: "armyHasNoExperience" });
  const spent = points.reduce((sum, [, count]) => sum + count, 0);
  if (spent > unit.xp) throw illegal(FIELD, { code: "tooLittleExperience", spent, xp: unit.xp });
  const attributes: Partial<Record<Attribute, number>> = unit;
  const raised = points.map(([attribute, count]) => {
    const before = attributes[attribute];
    if (before === undefined) throw illegal(FIELD, { code: "lacksAttribute", attribute });
    const value = before + count;
    if (value > MOST_ATTRIBUTE) throw illegal(FIELD, { code: "aboveTen", attribute, value });
    return { attribute, value };
  });
  return () => {
    unit.xp -= spent;
    for (const { attribute, value } of raised) {
      attributes[attribute] = value;
      report(turn, unit, { code: "improved", unit: unit.code, attribute, value });
    }
  };
}
