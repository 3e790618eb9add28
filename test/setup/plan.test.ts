import { checkCampaign } from "../../src/game/audit";
import { KNOWN_FAMILIES, SHADOWLANDS, someFamilies } from "../../src/game/setup/families";
import { foundCampaign } from "../../src/game/setup/found";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { checkPlan } from "../../src/game/setup/plan";
import { SAMPLE_MAP } from "../../src/game/setup/sample-map";

const [lion, crane] = KNOWN_FAMILIES;
const plan = (changes) => ({
  seed: "plan",
  entrants: [lion, crane],
  map: SAMPLE_MAP,
  troops: 12,
  ...changes,
});
const landsOf = ({ settlements }, id) =>
  settlements.filter(({ owner }) => owner === id).map(({ station }) => station);

test("two families of one clan get their own letters and lands, and the first leads the clan", () => {
  const entrants = [
    { ...lion, id: "ana", email: "ana@example.org" },
    { ...lion, id: "asano", family: "Asano", unowned: true },
    { ...crane, id: "eva" },
  ];
  const campaign = foundCampaign(plan({ entrants }));
  expect(checkCampaign(campaign)).toEqual([]);
  expect(campaign.players).toMatchObject([
    { letters: "la", email: "ana@example.org" },
    { letters: "ls", unowned: true },
    { letters: "gd" },
  ]);
  expect(campaign.titles.map(({ player }) => player)).toEqual(["ana", "eva"]);
  expect(landsOf(campaign, "ana")).toEqual(landsOf(SAMPLE_MAP, "leon"));
  expect(landsOf(campaign, "eva")).toEqual(landsOf(SAMPLE_MAP, "grulla"));
  expect(landsOf(campaign, "asano")).toHaveLength(4);
});

test("letters that the master sets are kept, and dealt to nobody else", () => {
  const campaign = foundCampaign(plan({ entrants: [lion, { ...crane, letters: "LA" }] }));
  expect(campaign.players.map(({ letters }) => letters)).toEqual(["lk", "la"]);
});

test("a name with no Latin letters still gets a pair", () => {
  const campaign = foundCampaign(plan({ entrants: [{ ...lion, clan: "獅子", family: "赤堂" }] }));
  expect(campaign.players[0].letters).toBe("aa");
});

describe("on the master's own tables", () => {
  const old = newCampaign({ seed: "old", players: 3 });

  test("his map, deck and catalogue are kept, and the old game's sieges and owners are not", () => {
    const map = {
      ...old,
      stations: old.stations.map((station) => ({
        ...station,
        territory: station.id === 1 ? "leon" : "cangrejo",
      })),
      settlements: old.settlements.map((settlement) => ({ ...settlement, siegeTurns: 4, cuts: 1 })),
      deck: old.deck.slice(0, 3),
      catalogue: old.catalogue.filter(({ name }) => name === "Shugenjas"),
    };
    const campaign = foundCampaign(plan({ map, entrants: [{ ...lion, id: "ana" }, crane] }));
    expect(checkCampaign(campaign)).toEqual([]);
    expect(campaign).toMatchObject({ roads: old.roads, deck: map.deck, catalogue: map.catalogue });
    expect(campaign.stations.slice(0, 2).map(({ territory }) => territory)).toEqual(["ana", null]);
    expect(campaign.settlements.filter(({ siegeTurns, cuts }) => siegeTurns + cuts > 0)).toEqual([]);
    expect(campaign.troops).toHaveLength(24);
  });

  test("a catalogue with nothing for a family is refused, not answered with no troops", () => {
    const map = { ...old, catalogue: old.catalogue.filter(({ onlyFor }) => onlyFor === "León") };
    expect(checkPlan(plan({ map }))).toMatchObject([
      { problem: { code: "noDesigns", player: "grulla" }, index: 1 },
    ]);
    expect(checkPlan(plan({ map, troops: 0 }))).toEqual([]);
  });
});

test("the sample map has room for eight families and the Shadowlands", () => {
  expect(checkPlan(plan({ entrants: [...someFamilies(8), SHADOWLANDS] }))).toEqual([]);
});

test.each([
  ["noDomain", "players", 8, "id", { entrants: someFamilies(9) }],
  ["playerCount", "heading", 0, "entrants", { entrants: [] }],
  ["troopCount", "heading", 0, "troops", { troops: 12_501 }],
  ["duplicate", "players", 1, "id", { entrants: [lion, { ...crane, id: "León" }] }],
  ["badPlayerId", "players", 0, "id", { entrants: [{ ...lion, id: "ana/luis" }] }],
  ["badLetters", "players", 0, "letters", { entrants: [{ ...lion, letters: "l" }] }],
  [
    "duplicate",
    "players",
    1,
    "letters",
    { entrants: [lion, crane].map((one) => ({ ...one, letters: "aa" })) },
  ],
  ["badDeadline", "heading", 0, "deadline", { deadline: "viernes" }],
  ["blank", "heading", 0, "seed", { seed: "" }],
])("a plan is stopped by %s", (code, list, index, field, changes) => {
  expect(checkPlan(plan(changes))).toMatchObject([{ problem: { code }, list, index, field }]);
});
