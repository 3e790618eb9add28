import fc from "fast-check";
import { checkCampaign } from "../../src/game/audit";
import { codeKey } from "../../src/game/codes";
import { figuresOf } from "../../src/game/figures";
import { dealLetters } from "../../src/game/setup/codes";
import { someFamilies } from "../../src/game/setup/families";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { checkSize } from "../../src/game/setup/size";
import { viewFor } from "../../src/game/view";
import { combat } from "../../src/rules/combat";
import { SETTLEMENT_TYPES } from "../../src/rules/settlements";
import { PERSONALITY_TYPES } from "../../src/rules/units";

const sample = newCampaign({ seed: "sample" });
const ownedBy = (rows, id) => rows.filter(({ owner }) => owner === id);
const distinct = (rows, field) => new Set(rows.map((row) => row[field]));

describe("the sample", () => {
  test("has eight clans, an Emperor and seven champions, and says that it is invented", () => {
    expect(sample.players.map(({ id }) => id).join(" ")).toBe(
      "leon grulla cangrejo dragon escorpion fenix unicornio imperial",
    );
    expect(sample.titles.filter(({ office }) => office === "emperor")).toMatchObject([
      { player: "imperial" },
    ]);
    expect(sample.titles.filter(({ office }) => office === "champion")).toHaveLength(7);
    expect(sample.notice).toMatch(/inventad/);
    expect(distinct(sample.settlements, "type")).toEqual(new Set(Object.keys(SETTLEMENT_TYPES)));
  });

  test.each(sample.players)(
    "$id has eleven personalities of all five types, the daimyo most glorious",
    (player) => {
      const people = ownedBy(sample.personalities, player.id).sort((a, b) => b.glory - a.glory);
      expect(distinct(people, "name").size).toBe(11);
      expect(distinct(people, "type")).toEqual(new Set(Object.keys(PERSONALITY_TYPES)));
      expect(people[0].code).toBe(player.daimyo);
      expect(people[0].glory).toBeGreaterThan(people[1].glory);
    },
  );

  test.each(sample.players)("$id has two armies and can pay for more troops", ({ id }) => {
    expect(ownedBy(sample.armies, id)).toHaveLength(2);
    expect(figuresOf(sample).accounts(id).balance).toBeGreaterThan(30);
  });

  test("its forces can win, lose, draw and win at a cost", () => {
    const figures = figuresOf(sample);
    const forces = [...sample.armies, ...sample.troops].map(({ code }) => figures.unit(code));
    const fights = forces.flatMap((a) => forces.map((b) => combat(a, b, "signed")));
    expect(distinct(fights, "winner")).toEqual(new Set(["attacker", "defender", "draw"]));
    expect(fights.some(({ winner, lost }) => winner === "attacker" && lost.attacker > 0)).toBe(true);
  });

  test("the Shadowlands are an option, and take land that is otherwise nobody's", () => {
    const haunted = newCampaign({ seed: "sample", shadowlands: true });
    const horde = haunted.players[8];
    expect(horde).toMatchObject({ rank: "shadowlands", unowned: true });
    expect(haunted.personalities.find(({ code }) => code === horde.daimyo).name).toBe("Daigotsu");
    expect(ownedBy(haunted.troops, horde.id)).toHaveLength(12);
    expect(ownedBy(haunted.missions, horde.id)).toEqual([]);
    const lair = ownedBy(haunted.settlements, horde.id).map(({ station }) => station);
    expect(
      sample.settlements.filter(({ station }) => lair.includes(station)).map(({ owner }) => owner),
    ).toEqual([null, null, null]);
  });
});

describe("the seed", () => {
  test("decides the campaign, but not its name", () => {
    const other = newCampaign({ seed: "other" });
    expect(newCampaign({ seed: "sample" })).toEqual(sample);
    expect(other.id).not.toBe(sample.id);
    expect(other.cards).not.toEqual(sample.cards);
    expect(other.name).toBe(sample.name);
  });

  test("is in no player's view", () => {
    const campaign = newCampaign({ seed: "xyzzy-plugh", players: 3 });
    for (const { id } of campaign.players)
      expect(JSON.stringify(viewFor(campaign, id))).not.toMatch(/xyzzy/i);
  });

  test("hides which code numbers are personalities (R35)", () => {
    const codes = (seed) => ownedBy(newCampaign({ seed }).personalities, "leon").map(({ code }) => code);
    expect(codes("one")).not.toEqual(codes("two"));
  });
});

describe("any new campaign", () => {
  const wishes = fc.record(
    {
      seed: fc.stringMatching(/^\w+$/),
      players: fc.integer({ min: 1, max: 30 }),
      troops: fc.nat(40),
      shadowlands: fc.boolean(),
    },
    { requiredKeys: ["seed"] },
  );

  test("has no findings, the size asked for, and every code number given out once (R31)", () => {
    const property = fc.property(wishes, (wish) => {
      const campaign = newCampaign(wish);
      const families = (wish.players ?? 8) + (wish.shadowlands ? 1 : 0);
      expect(checkCampaign(campaign)).toEqual([]);
      expect(campaign.players).toHaveLength(families);
      expect(campaign.troops).toHaveLength(families * (wish.troops ?? 12));
      for (const { id, letters, lastNumber } of campaign.players) {
        const units = ownedBy([...campaign.personalities, ...campaign.troops, ...campaign.armies], id);
        const expected = Array.from({ length: lastNumber }, (_, index) => `${letters}${index + 1}`);
        expect(units.map(({ code }) => codeKey(code)).sort()).toEqual(expected.sort());
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("can pay its first two upkeeps, however many troops it has", () => {
    const figures = figuresOf(newCampaign({ seed: "large", players: 2, troops: 200 }));
    const { koku, balance } = figures.accounts("leon");
    expect(balance).toBeLessThan(0);
    expect(koku + 2 * balance).toBeGreaterThan(0);
  });

  test("gives 400 families different ids and letters", () => {
    const families = someFamilies(400);
    expect(distinct(families, "id").size).toBe(400);
    expect(new Set(dealLetters(families)).size).toBe(400);
  });
});

test.each([
  [400, 50, undefined],
  [1, 0, undefined],
  [0, 5, { code: "playerCount", most: 400 }],
  [401, 1, { code: "playerCount", most: 400 }],
  [2.5, 1, { code: "playerCount", most: 400 }],
  [400, 63, { code: "troopCount", most: 62 }],
  [undefined, -1, { code: "troopCount", most: 3125 }],
])("the size of %s players with %s troops each", (players, troops, problem) => {
  expect(checkSize(players, troops)).toEqual(problem);
  if (problem) expect(() => newCampaign({ seed: "s", players, troops })).toThrow(RangeError);
});
