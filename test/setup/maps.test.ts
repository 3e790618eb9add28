import { roadMap, routesWithin, routeToNearest } from "../../src/game/roads";
import { someFamilies } from "../../src/game/setup/families";
import { generatedMap } from "../../src/game/setup/generated-map";
import { SAMPLE_MAP } from "../../src/game/setup/sample-map";

function crossings({ stations, roads }) {
  const at = new Map(stations.map((station) => [station.id, station]));
  const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const straddles = ([a, b], [c, d]) => side(a, b, c) * side(a, b, d) < 0;
  const lines = roads.map(({ from, to }) => [at.get(from), at.get(to)]);
  return lines.flatMap((one) =>
    lines
      .filter((other) => straddles(one, other) && straddles(other, one))
      .map((other) => [...one, ...other].map(({ id }) => id)),
  );
}

describe.each([
  ["the sample map", SAMPLE_MAP, 120],
  ...[2, 7, 26].map((players) => [
    `a map for ${players}`,
    generatedMap("map", someFamilies(players)),
    15 * players,
  ]),
])("%s", (_, map, size) => {
  const roads = roadMap(map.roads);
  const held = map.settlements.filter(({ owner }) => owner !== null);
  const ownerAt = new Map(held.map(({ station, owner }) => [station, owner]));
  const toRival = ({ station, owner }) =>
    routeToNearest(station, roads.land, (other) => (ownerAt.get(other) ?? owner) !== owner).length - 1;

  test("is connected, has no crossing roads, and names every station differently", () => {
    expect(routesWithin(1, roads.any, Infinity)).toHaveLength(size - 1);
    expect(crossings(map)).toEqual([]);
    expect(new Set(map.stations.map(({ name }) => name)).size).toBe(size);
  });

  test("has naval stations that only sea routes reach", () => {
    const naval = map.stations.filter(({ terrain }) => terrain === "mar");
    expect(naval).not.toEqual([]);
    expect(naval.flatMap(({ id }) => roads.land(id))).toEqual([]);
  });

  test("keeps rivals' settlements three steps apart, and every castle within two marches of one", () => {
    expect(Math.min(...held.map(toRival))).toBeGreaterThanOrEqual(3);
    expect(Math.max(...held.filter(({ castle }) => castle).map(toRival))).toBeLessThanOrEqual(6);
  });
});

test("a generated map has one capital for each clan", () => {
  const { settlements } = generatedMap("map", someFamilies(26));
  expect(settlements.filter(({ type }) => type === "capital")).toHaveLength(12);
});
