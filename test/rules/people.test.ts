import { slotOf } from "../../src/rules/cards";
import { cardQuota } from "../../src/rules/clans";
import { barToLeading, withinScale } from "../../src/rules/units";

const unit = (text) => ({ type: text.split(" ").at(-1), mounted: text.startsWith("mounted") });

test.each([
  ["bushi", "bushi", undefined],
  ["mounted bushi", "bushi", undefined],
  ["courtier", "shugenja", undefined],
  ["shugenja", "special", undefined],
  ["bushi", "mounted bushi", "horse"],
  ["bushi", "shugenja", "school"],
  ["shugenja", "bushi", "school"],
])("what bars a %s from leading %s troops: %s", (leader, troop, bar) => {
  expect(barToLeading(unit(leader), unit(troop))).toBe(bar);
});

test("R34: attributes stay within 0 to 10", () => {
  expect([-1, 0, 7, 10, 11].map(withinScale)).toEqual([0, 0, 7, 10, 10]);
});

test.each([
  ["LEON", { magic: 1, object: 5, attack: 6, defence: 3, diplomacy: 4, event: 2 }],
  ["Tortuga", { magic: 1, object: 5, attack: 4, defence: 3, diplomacy: 2, event: 6 }],
])("R37: the deal for %s", (clan, quota) => {
  expect(cardQuota(clan)).toEqual(quota);
});

test.each([
  ["attack", true, "attack"],
  ["movement", true, "movement"],
  ["attack", false, "diplomacy"],
  ["falcon", true, "diplomacy"],
  [null, true, "diplomacy"],
])("a card of effect %s, lasting %s, takes the %s slot", (effect, lasting, slot) => {
  expect(slotOf({ effect, lasting })).toBe(slot);
});
