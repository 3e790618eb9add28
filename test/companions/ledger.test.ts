import { checkLedger } from "../../src/companions/test-of-honour/check";
import { standingsOf } from "../../src/companions/test-of-honour/standings";
import { battle, fights, ledger, samurai, succession } from "./samples";

const clans = (parts) => [...standingsOf(ledger(parts)).clans.values()];
const conditionOf = (name, parts) =>
  [...standingsOf(ledger(parts)).samurai].find(([it]) => it.name === name)[1].condition;
const won = (number, rest?) => battle(number, "Takeda", "Oda", rest);
const ruinous = samurai("Hideyoshi", "Oda", { joined: 0, cost: 5 });

test.each([
  [
    "a victory with a quest, and a defeat with dishonour",
    { battles: [won(1, { winnerQuests: 1, loserDishonour: true })] },
    [9, 5],
  ],
  [
    "a flight, which costs one card however the test goes",
    { battles: [won(1, { ending: "flight", loserDishonour: true })] },
    [8, 5],
  ],
  ["a draw", { battles: [won(1, { ending: "draw" })] }, [5, 5]],
  ["a defeat, where it costs", { rules: { defeatCosts: true }, battles: [won(1)] }, [8, 4]],
  ["a recruit", { recruits: [samurai("Hideyoshi", "Oda", { joined: 0, cost: 4 })] }, [5, 1]],
])("reputations after %s", (_, parts, reputations) => {
  expect(clans(parts).map(({ reputation }) => reputation)).toEqual(reputations);
});

test.each([
  ["superficial", "fit", "fit"],
  ["light", "marked", "fit"],
  ["grave", "recovering", "fit"],
  ["death", "dead", "dead"],
])("a wound that is %s leaves him %s, and %s a battle later", (wound, ...expected) => {
  const appearances = [fights("Kansuke", 1, wound)];
  const after = (...battles) => conditionOf("Kansuke", { battles, appearances });
  expect([after(won(1)), after(won(1), won(2))]).toEqual(expected);
});

test("a battle between other clans heals nobody", () => {
  const battles = [won(1), battle(2, "Oda", "Uesugi")];
  expect(conditionOf("Kansuke", { battles, appearances: [fights("Kansuke", 1, "grave")] })).toBe(
    "recovering",
  );
});

test("at no reputation the hero commits seppuku, and his successor leads", () => {
  const recruits = [ruinous];
  expect(clans({ recruits })[1]).toMatchObject({ disgraced: true, hero: undefined, members: 2 });
  const successions = [succession("Katsuie", 0, "Nobunaga")];
  expect(clans({ recruits, successions })[1]).toMatchObject({ disgraced: false, hero: { name: "Katsuie" } });
  expect(conditionOf("Nobunaga", { recruits, successions })).toBe("erased");
});

test("a play-off parts the leaders and changes no reputation", () => {
  expect(clans({}).map(({ place }) => place)).toEqual([1, 1]);
  expect(clans({ battles: [battle(1, "Oda", "Takeda", { ending: "playOff" })] })).toMatchObject([
    { place: 2, reputation: 5 },
    { place: 1, reputation: 5 },
  ]);
});

const founders = (count) => Array.from({ length: count }, (_, i) => samurai(`Bushi ${i}`, "Takeda"));
const lineUp = (number, ...names) => names.map((name) => fights(name, number));
const two = [won(1), won(2)];

test.each([
  [[], { recruits: founders(6) }],
  [["clanFull samurai 12 name"], { recruits: founders(7) }],
  [
    [],
    {
      recruits: [...founders(6), samurai("Yukimura", "Takeda", { joined: 1, cost: 3 })],
      battles: [won(1)],
      appearances: [fights("Shingen", 1), fights("Kansuke", 1, "death")],
    },
  ],
  [["noCost samurai 6 cost"], { recruits: [samurai("Yukimura", "Takeda", { joined: 0 })] }],
  [
    ["cannotPay samurai 6 cost", "successorNeeded samurai 6 cost"],
    { recruits: [{ ...ruinous, cost: 6 }], battles: [won(1)] },
  ],
  [["secondHero samurai 6 hero"], { recruits: [samurai("Yukimura", "Takeda", { hero: true })] }],
  [["noHero clans 1 name"], { samurai: [samurai("Shingen", "Takeda", { hero: true })] }],
  [["againstItself battles 0 loser"], { battles: [battle(1, "Oda", "Oda")] }],
  [["unknown battles 0 winner"], { battles: [battle(1, "Uesugi", "Oda")] }],
  [["otherPoints battles 0 points"], { battles: [won(1, { scenario: "duel", points: 15 })] }],
  [["noTie battles 1 ending"], { battles: [won(1), won(2, { ending: "playOff" })] }],
  [
    ["tooManyFielded appearances 3 samurai"],
    { battles: two, appearances: lineUp(1, "Shingen", "Kansuke", "Masakage", "Nobufusa") },
  ],
  [["heroAbsent battles 0 winner"], { battles: two, appearances: lineUp(1, "Kansuke") }],
  [
    ["heroBarred appearances 0 samurai"],
    { battles: [won(1, { scenario: "bridge" })], appearances: lineUp(1, "Shingen") },
  ],
  [
    ["recovering appearances 1 samurai"],
    { battles: two, appearances: [fights("Shingen", 1, "grave"), fights("Shingen", 2)] },
  ],
  [
    ["gone appearances 3 samurai"],
    {
      battles: two,
      appearances: [fights("Kansuke", 1, "death"), fights("Shingen", 1), ...lineUp(2, "Shingen", "Kansuke")],
    },
  ],
  [
    ["notYetJoined appearances 1 samurai"],
    {
      recruits: [samurai("Yukimura", "Takeda", { joined: 1, cost: 3 })],
      battles: two,
      appearances: lineUp(1, "Shingen", "Yukimura"),
    },
  ],
  [["successorNeeded appearances 0 wound"], { battles: two, appearances: [fights("Shingen", 1, "death")] }],
  [["noVacancy successions 0 after"], { successions: [succession("Katsuie", 0, "Nobunaga")] }],
  [
    ["notTheHero successions 0 fallen"],
    { recruits: [ruinous], successions: [succession("Katsuie", 0, "Shingen")] },
  ],
  [
    ["succeedsHimself successions 0 successor"],
    { recruits: [ruinous], successions: [succession("Nobunaga", 0, "Nobunaga")] },
  ],
])("the check finds %j", (expected, parts) => {
  const found = checkLedger(ledger(parts)).map(
    (it) => `${it.problem.code} ${it.list} ${it.index} ${it.field}`,
  );
  expect(found).toEqual(expected);
});

test("a successor is awaited until the clan fights again, and then it is an error", () => {
  const gravities = (battles) =>
    checkLedger(ledger({ recruits: [ruinous], battles })).map((it) => it.gravity);
  expect([gravities([]), gravities([won(1)])]).toEqual([["warning"], ["illegal"]]);
});
