import { isLegalPair } from "../../src/rules/action-pairs";
import * as calendar from "../../src/rules/calendar";
import { stationsThisMonth } from "../../src/rules/movement";
import { spell } from "../../src/rules/words";

const YEAR_TWO = Array.from({ length: 12 }, (_, month) => 13 + month);

test("R17: every year runs from the Hare to the Tiger", () => {
  expect(YEAR_TWO.map((turn) => spell(calendar.MONTHS, calendar.monthOf(turn))).join(" ")).toBe(
    "Liebre Dragón Serpiente Caballo Oveja Mono Gallo Perro Cerdo Rata Buey Tigre",
  );
  expect([1, 12, 13].map(calendar.yearOf)).toEqual([1, 1, 2]);
});

test.each([
  ["isHarvest", [19]],
  ["isUpkeep", [20]],
  ["isMonsoon", [21]],
  ["isWinter", [22, 23, 24]],
  ["closesYear", [24]],
])("R17: in the second year, %s holds on turns %j", (name, turns) => {
  expect(YEAR_TWO.filter(calendar[name])).toEqual(turns);
});

test.each([
  [5, "troop", "land", [5, 4, 2]],
  [5, "troop", "sea", [5, 4, 5]],
  [1, "troop", "land", [1, 0, 1]],
  [0, "troop", "land", [0, 0, 0]],
  [5, "personality", "land", [5, 5, 5]],
])("R18: Mov %d of a %s by %s covers %j in summer, monsoon and winter", (mov, who, medium, stations) => {
  expect([4, 9, 11].map((turn) => stationsThisMonth(mov, turn, who, medium))).toEqual(stations);
});

const ACTIONS = {
  travel: { group: "movement", kind: "travel" },
  embark: { group: "movement", kind: "ship" },
  attack: { group: "attack" },
  duel: { group: "special", kind: "duel" },
  card: { group: "special", kind: "card" },
};

test.each([
  ["travel", "attack", true],
  ["travel", "embark", true],
  ["travel", "duel", true],
  ["duel", "card", true],
  ["travel", "travel", false],
  ["attack", "attack", false],
  ["attack", "duel", false],
  ["duel", "duel", false],
])("R19: %s with %s, in either order, is legal: %s", (a, b, legal) => {
  expect([isLegalPair(ACTIONS[a], ACTIONS[b]), isLegalPair(ACTIONS[b], ACTIONS[a])]).toEqual([legal, legal]);
});
