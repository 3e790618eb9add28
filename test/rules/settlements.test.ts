import { cutsFromSiege, fullIncome, incomeAfterCuts, TRAINING } from "../../src/rules/settlements";

test.each([
  ["village", [5, 10, 15], 1],
  ["town", [20, 25, 30], 2],
  ["city", [35, 40, 45], 3],
  ["capital", [undefined, 50, 55], 3],
  ["temple", [undefined, undefined, undefined], undefined],
])("R24, R28: a poor, middling and rich %s yields %j and trains %s", (type, koku, troops) => {
  expect(["poor", "middling", "rich"].map((wealth) => fullIncome(type, wealth, 0))).toEqual(koku);
  expect(TRAINING[type]).toBe(troops);
});

test("R24: the master's figure replaces the table's", () => {
  expect([fullIncome("city", "rich", 7.5), fullIncome("temple", "poor", 12)]).toEqual([7.5, 12]);
});

test.each([
  [2, 55],
  [3, 41.25],
  [8, 27.5],
  [9, 13.75],
  [12, 0],
  [30, 0],
])("R23: %d unbroken turns of siege leave %d of 55 koku", (turns, koku) => {
  expect(incomeAfterCuts(55, cutsFromSiege(turns))).toBe(koku);
});
