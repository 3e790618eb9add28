import { checkBattleLog } from "../../src/companions/mass-combat/check";
import { courseOf } from "../../src/companions/mass-combat/course";
import { battleLog, deed, entry, round } from "./samples";

const shown = (log) => log.entries.map((row) => courseOf(log).showings.get(row));
const carried = (log, side) => log.rounds.map((row) => courseOf(log).commands.get(row)[side].carried);
const eachTurn = (engagement) => [1, 2, 3, 4].map((turn) => entry("Toturi", turn, engagement, 9));

test("a die, Water and Battle pick the row, and the generals' roll the column, for either side", () => {
  const log = battleLog({
    rounds: [round(1, 24, 20), round(2, 25, 20)],
    entries: [
      entry("Toturi", 1, "engaged", 7),
      entry("Toturi", 2, "engaged", 7),
      entry("Hoturi", 2, "frontLine", 1),
    ],
  });
  expect(shown(log)).toMatchObject([
    { total: 12, fortune: "even", cell: [3, 0, "opportunity"], woundsSoFar: 3 },
    { total: 12, fortune: "winning", cell: [2, 0, "duel"], woundsSoFar: 5 },
    { total: 3, fortune: "losing", cell: [6, 3, "opportunity"], woundsSoFar: 6, glorySoFar: 3 },
  ]);
});

test("breaking the lines bears on the next turn alone", () => {
  const log = battleLog({ entries: eachTurn("frontLine"), deeds: [deed("Toturi", 2, "breakLines")] });
  expect(carried(log, "A")).toEqual([0, 0, 3, 0]);
  expect(shown(log).map(({ total, deedsGlory }) => [total, deedsGlory])).toEqual([
    [14, 0],
    [14, 3],
    [12, 0],
    [14, 0],
  ]);
});

test.each([
  ["the own banner lasts to the end", deed("Toturi", 1, "ownBanner"), [0, 3, 3, 3], [0, 0, 0, 0]],
  [
    "the enemy's lasts while held",
    deed("Toturi", 1, "enemyBanner", "unfinished", { until: 3 }),
    [0, 0, 0, 0],
    [0, -5, -5, 0],
  ],
  ["side B's deed hinders general A", deed("Hoturi", 3, "attackArchers"), [0, 0, 0, -5], [0, 0, 0, 0]],
  ["a refusal can cost", deed("Toturi", 1, "rallyArchers", "refusal"), [0, -5, 0, 0], [0, 0, 0, 0]],
])("%s", (_, done, a, b) => {
  const log = battleLog({ deeds: [done] });
  expect([carried(log, "A"), carried(log, "B")]).toEqual([a, b]);
});

test("guarding the general earns a point of glory each turn from then on", () => {
  const log = battleLog({ entries: eachTurn("reserves"), deeds: [deed("Toturi", 2, "guardGeneral")] });
  expect(shown(log).map(({ glorySoFar }) => glorySoFar)).toEqual([1, 3, 5, 7]);
});

test("a drawn die waits for the engagement, and then depends on neither it nor the other rows", () => {
  const rolled = (entries) => shown(battleLog({ entries })).map((it) => it.rolled);
  const rows = (engagement) => [1, 2, 3, 4].map((turn) => entry("Toturi", turn, engagement));
  const dice = rolled(rows("engaged"));
  expect(new Set(dice).size).toBeGreaterThan(1);
  expect(rolled(rows(null))).toEqual([null, null, null, null]);
  expect(rolled([entry("Hoturi", 1, "engaged"), ...rows("reserves").toReversed()]).slice(1)).toEqual(
    dice.toReversed(),
  );
});

const quiet = (turn, engagement) => entry("Hoturi", turn, engagement, 1, { modifier: -1 });
const offered = (turn) => entry("Toturi", turn, "engaged", 7);
const oneStep = { oneStep: true };

test.each([
  [[], { entries: [quiet(1, "reserves"), quiet(2, "engaged")] }],
  [
    ["twoSteps entries 1 engagement"],
    { battle: oneStep, entries: [quiet(1, "reserves"), quiet(2, "engaged")] },
  ],
  [[], { battle: oneStep, entries: [quiet(1, "reserves"), quiet(3, "engaged")] }],
  [
    ["notOffered deeds 0 turn"],
    {
      battle: oneStep,
      entries: [quiet(1, "reserves"), quiet(2, "frontLine")],
      deeds: [deed("Hoturi", 1, "ram")],
    },
  ],
  [["secondRoll entries 1 turn"], { entries: [quiet(1, "reserves"), quiet(1, "disengaged")] }],
  [
    ["rerollElsewhere entries 1 engagement", "notOffered deeds 0 turn"],
    { entries: [quiet(1, "reserves"), quiet(1, "engaged")], deeds: [deed("Hoturi", 1, "joinBattle")] },
  ],
  [["opportunityPending entries 0 character"], { entries: [offered(1)] }],
  [
    ["wrongEngagement deeds 0 opportunity"],
    { entries: [offered(1)], deeds: [deed("Toturi", 1, "joinBattle")] },
  ],
  [
    ["handsFull deeds 1 opportunity"],
    {
      entries: [offered(1), offered(2)],
      deeds: [deed("Toturi", 1, "woundedComrade"), deed("Toturi", 2, "skirmish")],
    },
  ],
  [
    ["endsBeforeStart deeds 0 until"],
    { entries: [offered(2)], deeds: [deed("Toturi", 2, "ownBanner", "success", { until: 1 })] },
  ],
  [["noFoeRank deeds 0 foeRank"], { entries: [offered(1)], deeds: [deed("Toturi", 1, "challenge")] }],
  [["noTableRoll deeds 0 turn"], { deeds: [deed("Toturi", 1, "skirmish")] }],
  [["unknown entries 0 character"], { entries: [entry("Kisada", 1, "engaged")] }],
  [["noGeneralsRoll entries 0 turn"], { entries: [quiet(5, "engaged")] }],
  [["noDie entries 0 die"], { battle: { seed: "" }, entries: [entry("Toturi", 1, "engaged")] }],
  [["dieTooHigh entries 0 die"], { entries: [entry("Toturi", 1, "reserves", 11, { modifier: -2 })] }],
  [["keepsTooMany battle 0 keptA"], { battle: { diceA: 3, keptA: 4 } }],
  [["repeated rounds 1 turn", "pastLastTurn rounds 2 turn"], { rounds: [round(1), round(1), round(5)] }],
  [["awkwardName characters 0 name"], { characters: [{ name: "To*", side: "A", water: 2, skill: 0 }] }],
])("the check finds %j", (expected, log) => {
  const found = checkBattleLog(battleLog(log)).map(
    (it) => `${it.problem.code} ${it.list} ${it.index} ${it.field}`,
  );
  expect(found).toEqual(expected);
});
