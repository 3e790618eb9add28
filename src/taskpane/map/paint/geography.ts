/** A campaign gives only stations and roads. The land and the sea around them are worked out here. */
import { Delaunay } from "d3-delaunay";
import { groupBy } from "../../../game/grouping";
import { ringsAround, endOf, roadMap } from "../../../game/roads";
import type { Road, Station, StationId } from "../../../game/state/land";
import { readWord } from "../../../rules/words";
import { LANDSCAPES } from "./landscapes";
import { between, distance, type Point, scatter, trembled } from "./noise";

/** Whatever units the master uses, the map is scaled until the usual road is this long. */
export const STEP = 100;

export type Box = readonly [topLeft: Point, bottomRight: Point];

/** Each point of the map is like the site nearest to it. */
interface Site {
  readonly at: Point;
  readonly ground: "land" | "sea" | "beyond";
  /** The station whose owner it shares; none in the wilds. */
  readonly station?: StationId;
}

export interface Geography {
  readonly places: ReadonlyMap<StationId, Point>;
  readonly afloat: ReadonlySet<StationId>;
  readonly bounds: Box;
  readonly sites: readonly Site[];
  readonly mesh: Delaunay<Site>;
}

export function boxAround(points: readonly Point[], margin: number): Box {
  const edge = (axis: 0 | 1, pick: typeof Math.min) =>
    points.reduce((most, point) => pick(most, point[axis]), points[0]?.[axis] ?? 0);
  return [
    [edge(0, Math.min) - margin, edge(1, Math.min) - margin],
    [edge(0, Math.max) + margin, edge(1, Math.max) + margin],
  ];
}

/** Points about `step` apart, or farther where a stray station has made the map too large for `most`. */
export function pointsOver([[left, top], [right, bottom]]: Box, step: number, most: number): Point[] {
  const [width, height] = [right - left, bottom - top];
  const gap = Math.max(step, Math.sqrt((width * height) / most), Math.max(width, height) / most);
  const [columns, rows] = [Math.ceil(width / gap), Math.ceil(height / gap)];
  return Array.from({ length: columns * rows }, (_, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const jitter = (salt: number) => 0.25 + scatter(column, row, salt) / 2;
    return [left + (column + jitter(0) + (row % 2) / 2) * gap, top + (row + jitter(1)) * gap];
  });
}

/** Finds the item nearest to a point. Each search starts from the last, so nearby points are quick. */
export function nearestOf<Item extends { at: Point }>(items: readonly Item[]): (point: Point) => Item {
  const mesh = Delaunay.from(items.map(({ at }) => [...at] as [number, number]));
  let last = 0;
  return ([x, y]) => items[(last = mesh.find(x, y, last))] as Item;
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

function placesOf(stations: readonly Station[], roads: readonly Road[]): Map<StationId, Point> {
  const given = new Map(stations.map(({ id, x, y }): [StationId, Point] => [id, [x, y]]));
  const lengths = roads
    .map(({ from, to }) => [given.get(from), given.get(to)])
    .flatMap(([a, b]) => (a && b && distance(a, b)) || [])
    .sort((a, b) => a - b);
  const scale = STEP / (lengths[lengths.length >> 1] ?? STEP);
  // Stations given the same coordinates, or none, spiral out from them like a sunflower's seeds.
  const heaps = groupBy([...given], ([, point]) => String(point));
  return new Map(
    [...heaps.values()].flatMap((heap) =>
      heap.map(([id, [x, y]], seed): [StationId, Point] => {
        const [radius, angle] = [0.55 * STEP * Math.sqrt(seed), GOLDEN_ANGLE * seed];
        return [id, [x * scale + radius * Math.cos(angle), y * scale + radius * Math.sin(angle)]];
      }),
    ),
  );
}

/** The stations that roads join to the largest number of others. */
function mainland(stations: readonly Station[], roads: readonly Road[]): Set<StationId> {
  const { land } = roadMap(roads);
  const seen = new Set<StationId>();
  let largest: StationId[] = [];
  for (const { id } of stations) {
    const joined = seen.has(id) ? [] : [...ringsAround(id, land)].flat().map(endOf);
    for (const station of joined) seen.add(station);
    if (joined.length > largest.length) largest = joined;
  }
  return new Set(largest);
}

/** There must be at least one station. */
export function geographyOf(stations: readonly Station[], roads: readonly Road[]): Geography {
  const places = placesOf(stations, roads);
  const { land, sea } = roadMap(roads);
  const inland = mainland(stations, roads);
  const afloat = new Set<StationId>();
  const shores = new Set<StationId>();
  for (const { id, terrain } of stations) {
    const landscape = readWord(LANDSCAPES, terrain);
    const onlyBySea = land(id).length === 0 && sea(id).length > 0;
    if (landscape === "sea" || (!landscape && onlyBySea)) afloat.add(id);
    if (landscape === "shore" || sea(id).length > 0 || !inland.has(id)) shores.add(id);
  }

  const siteOf = (station: StationId, at: Point): Site =>
    afloat.has(station) ? { at, ground: "sea" } : { at, ground: "land", station };
  // Sites along each road keep it dry, and those along each sea route keep it wet.
  const alongRoads = roads.flatMap(({ from, to, medium }): Site[] => {
    const [a, b] = [places.get(from), places.get(to)];
    if (!a || !b) return [];
    if (medium === "land") return [siteOf(from, between(a, b, 0.3)), siteOf(to, between(a, b, 0.7))];
    const shares = [afloat.has(from) ? 0.3 : 0.5, afloat.has(to) ? 0.7 : 0.5];
    return [...new Set(shares)].map((share) => ({ at: between(a, b, share), ground: "sea" }));
  });
  const known = [...[...places].map(([id, at]) => siteOf(id, at)), ...alongRoads];

  const nearest = nearestOf(known);
  const points = [...places.values()];
  const wilds = pointsOver(boxAround(points, 4 * STEP), STEP / 2, 4000 + 20 * places.size).flatMap(
    (at): Site[] => {
      const { station, at: near } = nearest(at);
      const wet = station === undefined || shores.has(station);
      if (distance(at, near) < (wet ? 0.62 : 0.75) * STEP) return [];
      return [{ at, ground: wet ? "sea" : "land" }];
    },
  );
  const [[left, top], [right, bottom]] = boxAround(
    wilds.concat(known).map(({ at }) => at),
    2 * STEP,
  );
  const frame = [left, right].flatMap((x) =>
    [top, bottom].map((y): Site => ({ at: [x, y], ground: "beyond" })),
  );

  const sites = [...known, ...wilds, ...frame];
  const mesh = Delaunay.from(
    sites,
    ({ at }) => at[0],
    ({ at }) => at[1],
  );
  return { places, afloat, bounds: boxAround(points, STEP / 2), sites, mesh };
}

const PEN_STROKE = 7;
const MOST_STROKES = 40;

function byHand(corners: readonly Point[]): Point[] {
  return corners.flatMap((from, at) => {
    const to = corners[(at + 1) % corners.length] as Point;
    const strokes = Math.min(MOST_STROKES, Math.ceil(distance(from, to) / PEN_STROKE));
    return Array.from({ length: strokes }, (_, stroke) => trembled(between(from, to, stroke / strokes)));
  });
}

/** The closed outlines of each region, given the region of each site on land. */
export function outlinesOf<Region>(
  { sites, mesh }: Geography,
  regionOf: (station: StationId | undefined) => Region | null,
): Map<Region, Point[][]> {
  const regions = sites.map(({ ground, station }) => (ground === "land" ? regionOf(station) : null));
  const { triangles, halfedges } = mesh;
  const { circumcenters } = mesh.voronoi();
  // An outline runs from the centre of one triangle to the next, across each side that joins two regions.
  const links = new Map<Region, Map<number, number>>();
  halfedges.forEach((twin, side) => {
    const region = regions[triangles[side] as number] ?? null;
    if (twin < 0 || region === null || region === regions[triangles[twin] as number]) return;
    links.set(
      region,
      (links.get(region) ?? new Map<number, number>()).set(Math.floor(side / 3), Math.floor(twin / 3)),
    );
  });

  function rings(next: Map<number, number>): Point[][] {
    const found: Point[][] = [];
    for (const start of next.keys()) {
      const corners: Point[] = [];
      for (let at = start, then = next.get(at); then !== undefined; at = then, then = next.get(at)) {
        corners.push([circumcenters[2 * at] as number, circumcenters[2 * at + 1] as number]);
        next.delete(at);
      }
      found.push(byHand(corners));
    }
    return found;
  }
  return new Map([...links].map(([region, next]) => [region, rings(next)]));
}
