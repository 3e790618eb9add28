import { chronicled } from "../../src/game/chronicle";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { viewFor } from "../../src/game/view";
import { atlasOf } from "../../src/taskpane/map/atlas";
import { geographyOf, outlinesOf } from "../../src/taskpane/map/paint/geography";
import { labelPlacer, overlap } from "../../src/taskpane/map/paint/labels";
import { atStep, lastStepOf } from "../../src/taskpane/map/replay";
import { search } from "../../src/taskpane/map/search-atlas";
import { played } from "../autoplay/played";

const start = newCampaign({ seed: "atlas" });
const turns = played(start, 6).map((turn) => ({ ...turn, after: chronicled(turn, ({ code }) => code) }));
const placesIn = ({ tokens }) => new Map(tokens.map(({ code, station }) => [code, station]));
const ownersIn = ({ towns }) => [...towns.values()].map(({ station, owner }) => [station, owner]);

test("a player's map shows a foreign unit only where it was last seen, with the date", () => {
  const { after } = turns.at(-1);
  const { id } = after.players[0];
  const view = viewFor(after, id);
  const foreign = atlasOf(view).tokens.filter(({ owner }) => owner !== id);
  expect(foreign.length).toBeGreaterThan(0);
  for (const { code, station, seen, name } of foreign) {
    const { route, turn } = view.sightings.find((it) => it.code === code);
    expect([station, seen, name]).toEqual([route.at(-1), turn, ""]);
  }
});

test("the master's steps begin with the old owners, and take each unit from where it began to where it ended", () => {
  let conquests = 0;
  for (const { before, after, events } of turns) {
    const atlas = atlasOf(after);
    const [first, last] = [atStep(atlas, 0), atStep(atlas, lastStepOf(atlas))];
    expect(ownersIn(first)).toEqual(ownersIn(atlasOf(before)));
    conquests += events.filter(({ code }) => code === "conquest").length;

    const retreated = events
      .filter(({ code, step }) => code === "retreated" && step === 0)
      .map(({ unit }) => unit);
    const [began, shown, ended] = [placesIn(atlasOf(before)), placesIn(first), placesIn(last)];
    const both = [...began].filter(([code]) => shown.has(code) && !retreated.includes(code));
    expect(both.length).toBeGreaterThan(began.size / 2);
    expect(both.filter(([code, station]) => shown.get(code) !== station)).toEqual([]);
    expect([...placesIn(atlas)].filter(([code, station]) => ended.get(code) !== station)).toEqual([]);
  }
  expect(conquests).toBeGreaterThan(0);
});

test("the master's steps show both sides on the field of each battle, even one that fell without marching", () => {
  let stoodAndFell = 0;
  for (const { after, events } of turns) {
    const atlas = atlasOf(after);
    const moved = new Set(events.filter(({ route }) => route).map(({ unit }) => unit));
    for (const { step, station, attacker, defender } of events.filter(({ code }) => code === "battle")) {
      const fallen = [attacker.unit, defender.unit].filter((unit) => !placesIn(atlas).has(unit));
      const [atFirst, then] = [placesIn(atStep(atlas, 0)), placesIn(atStep(atlas, step))];
      expect(fallen.filter((unit) => !then.has(unit))).toEqual([]);
      for (const unit of fallen.filter((one) => !moved.has(one))) {
        expect([atFirst.get(unit), then.get(unit)]).toEqual([station, station]);
        stoodAndFell++;
      }
    }
  }
  expect(stoodAndFell).toBeGreaterThan(0);
});

test("the search finds numbers, names without their accents, families and codes, whole words first", () => {
  const atlas = atlasOf(start);
  const first = (typed) => search(atlas, typed)[0]?.focus;
  const accented = start.stations.find(({ name }) => /[áéíóú]/.test(name));
  const { code } = start.troops.find(({ army }) => army);
  expect(first("11")).toEqual({ station: 11 });
  expect(first(accented.name.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase())).toEqual({
    station: accented.id,
  });
  expect(atlas.towns.get(first(start.players[1].family).station).owner).toBe(start.players[1].id);
  expect(first(` ${code.toUpperCase()}`)).toEqual({ unit: code });
  expect([first(""), first("zzz")]).toEqual([undefined, undefined]);
});

test.each([
  ["one station", [[0, 0]]],
  [
    "stations on a line",
    [
      [0, 0],
      [1, 0],
      [2, 0],
    ],
  ],
  [
    "stations with no coordinates",
    [
      [0, 0],
      [0, 0],
      [0, 0],
      [0, 0],
    ],
  ],
  [
    "a station typed a million away",
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
      [1e6, 3],
    ],
  ],
])("a map of %s has land, and a place of its own for each", (_, points) => {
  const stations = points.map(([x, y], at) => ({ ...start.stations[0], id: at + 1, x, y }));
  const roads = stations.slice(1).map(({ id }) => ({ from: id - 1, to: id, medium: "land" }));
  const geography = geographyOf(stations, roads);
  const coast = outlinesOf(geography, () => "land")
    .get("land")
    .flat(2);
  expect(coast.length > 0 && coast.every(Number.isFinite)).toBe(true);
  expect(new Set([...geography.places.values()].map(String)).size).toBe(points.length);
});

test("labels never cover a sign or each other", () => {
  const sign = { x: -5, y: -5, width: 10, height: 10 };
  const place = labelPlacer([sign]);
  const spots = Array.from({ length: 12 }, () => place({ at: [0, 0], gap: 6, width: 70, height: 12 }));
  const boxes = [sign, ...spots.filter(Boolean)];
  expect([boxes.length > 3, spots.at(-1)]).toEqual([true, undefined]);
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
});
