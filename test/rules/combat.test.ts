import { combat, reckon, strike, victorLosses } from "../../src/rules/combat";
import { fightingValue, resupply, strengthsAfter } from "../../src/rules/strength";

const totals = ([attack, defence]) => ({ attack, defence });

test("R1: an army adds its troops and bonuses to the mean", () => {
  expect(reckon([4, 6, 8], 2, "exact")).toEqual({ mean: 6, numbers: 3, bonus: 2, total: 11 });
});

test("R2: a lone troop fights with its own value", () => {
  expect(reckon([4.5], 2, "down")).toEqual({ mean: 4.5, numbers: 0, bonus: 2, total: 6.5 });
});

test.each([
  [[5, 6], "exact", 5.5],
  [[5, 6], "down", 5],
  [[5, 6], "nearest", 6],
  [[5, 5, 6], "nearest", 5],
  [[0.7, 1.4, 0.9], "down", 1],
])("R3: the mean of %j, rounded %s, is %d", (values, rounding, mean) => {
  expect(reckon(values, 0.25, rounding).mean).toBe(mean);
});

test.each([
  [[28 / 3, 1], [20, 9], "attacker"],
  [[9, 5], [6, 9], "defender"],
  [[9, 6], [6, 9], "draw"],
  [[0.1 + 0.2, 0.3], [0.1 + 0.2, 0.3], "draw"],
])("R4: %j attacking %j gives %s", (attacker, defender, winner) => {
  expect(strike(totals(attacker), totals(defender))).toBe(winner);
});

test.each([
  [10.5, 17 / 3, "signed", 0],
  [22 / 3, 7 / 3, "signed", 0.25],
  [15.99, 6, "signed", 0.25],
  [16, 6, "signed", 0.5],
  [20.99, 6, "signed", 0.5],
  [21, 6, "signed", 0.75],
  [1, 16, "signed", 0],
  [1, 16, "absolute", 0.75],
])("R5: a loser's attack %d on a victor's defence %d, %s, costs %d", (attack, defence, rule, share) => {
  expect(victorLosses(attack, defence, rule)).toBe(share);
});

test.each([
  [[12, 6], [11, 9], "attacker", 0.25, 1],
  [[9, 2], [30, 9], "defender", 1, 0],
  [[5, 9], [5, 9], "draw", 0.5, 0.5],
])("R5, R8: %j attacking %j gives %s, and losses of %d and %d", (a, d, winner, attacker, defender) => {
  expect(combat(totals(a), totals(d), "signed")).toEqual({ winner, lost: { attacker, defender } });
});

test("R6: strength scales the printed value, not the cards", () => {
  expect(fightingValue(6, 25, 2)).toBe(3.5);
});

test.each([
  [[100], 0.25, [75]],
  [[25], 0.75, [25]],
  [[75], 0.5, [50]],
  [[100, 100, 100], 0.5, [0, 50, 100]],
  [[25, 100, 50], 0.75, [0, 0, 50]],
  [[100, 50], 1, [0, 0]],
])("R7: %j losing %d leaves %j", (before, share, after) => {
  expect(strengthsAfter(before, share)).toEqual(after);
});

test.each([
  [0, { koku: 0, turns: 0 }],
  [25, { koku: 1, turns: 3 }],
  [50, { koku: 2, turns: 6 }],
  [75, { koku: 3, turns: 9 }],
  [30, undefined],
  [100, undefined],
])("R27: a loss of %d%% takes %j", (lost, price) => {
  expect(resupply(lost)).toEqual(price);
});
