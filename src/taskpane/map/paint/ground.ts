/** What never changes with the orders: sea, land, landscape, borders and roads, in the map's own units. */
import type { Road, Station, StationId } from "../../../game/state/land";
import type { PlayerId } from "../../../game/state/players";
import { readWord } from "../../../rules/words";
import { clearingAround } from "./clouds";
import { boxAround, type Geography, nearestOf, outlinesOf, pointsOver, STEP } from "./geography";
import { type Landscape, LANDSCAPES, MOTIFS } from "./landscapes";
import { between, distance, type Point, scatter, swell } from "./noise";
import type { Palette } from "./palette";

export type Pen = CanvasRenderingContext2D;

export interface Ground {
  readonly geography: Geography;
  readonly land: Path2D;
  readonly motifs: readonly { readonly landscape: Landscape; readonly at: Point; readonly size: number }[];
  readonly ways: Readonly<Record<Road["medium"], Path2D>>;
  readonly clearing: Path2D;
}

export interface Realm {
  readonly owner: PlayerId;
  readonly outline: Path2D;
  readonly ink: string;
  readonly middle: Point;
}

export function pathOf(rings: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D();
  for (const ring of rings) {
    ring.forEach((point, at) => (at === 0 ? path.moveTo(...point) : path.lineTo(...point)));
    path.closePath();
  }
  return path;
}

/** The control point of the gentle curve that a road takes, the same from either end. */
export function bendOf(places: Geography["places"], from: StationId, to: StationId): Point {
  const [low, high] = from < to ? [from, to] : [to, from];
  const [a, b] = [places.get(low), places.get(high)] as [Point, Point];
  const [[x, y], bend] = [between(a, b, 0.5), (scatter(low, high) - 0.5) * 0.36];
  return [x - (b[1] - a[1]) * bend, y + (b[0] - a[0]) * bend];
}

const MOTIF_GAP = 30;
const ROADSIDE = 17;

function motifsOver(
  geography: Geography,
  stations: readonly Station[],
  roads: readonly Road[],
): Ground["motifs"] {
  const { places, sites } = geography;
  const at = (id: StationId) => places.get(id) as Point;
  const station = nearestOf(stations.map(({ id, terrain }) => ({ at: at(id), terrain })));
  const site = nearestOf(sites);
  const traffic = nearestOf([
    ...stations.map(({ id }) => ({ at: at(id), room: 1.6 * ROADSIDE })),
    ...roads.flatMap(({ from, to }) =>
      [0.3, 0.5, 0.7].map((share) => ({ at: between(at(from), at(to), share), room: ROADSIDE })),
    ),
  ]);

  function landscapeAt(point: Point): Landscape | undefined {
    const [x, y] = point;
    const { ground, station: settled } = site(point);
    const around: Point[] = [
      [x - 24, y],
      [x + 24, y],
      [x, y - 20],
      [x, y + 20],
    ];
    if (around.some((near) => site(near).ground !== ground)) return undefined;
    if (ground !== "land") return "sea";
    const named = readWord(LANDSCAPES, station(point).terrain) ?? "plain";
    if (settled !== undefined || named === "waste") return named === "sea" ? "shore" : named;
    const relief = swell(point, 2 * STEP, 7);
    return relief > 0 ? "mountain" : relief > -0.25 ? "hill" : "forest";
  }

  const box = boxAround([...places.values()], 3 * STEP);
  return pointsOver(box, MOTIF_GAP, 8000 + 30 * places.size).flatMap((point, index) => {
    const near = traffic(point);
    const landscape = distance(point, near.at) > near.room ? landscapeAt(point) : undefined;
    if (!landscape || scatter(index, 0) > MOTIFS[landscape].density) return [];
    return [
      { landscape, at: point, size: 0.75 + scatter(index, 1) * (landscape === "mountain" ? 0.6 : 0.25) },
    ];
  });
}

export function groundOf(geography: Geography, stations: readonly Station[], roads: readonly Road[]): Ground {
  const { places } = geography;
  const joined = roads.filter(({ from, to }) => places.has(from) && places.has(to));
  const ways = { land: new Path2D(), sea: new Path2D() };
  for (const { from, to, medium } of joined) {
    ways[medium].moveTo(...(places.get(from) as Point));
    ways[medium].quadraticCurveTo(...bendOf(places, from, to), ...(places.get(to) as Point));
  }
  return {
    geography,
    land: pathOf(outlinesOf(geography, () => "land").get("land") ?? []),
    motifs: motifsOver(geography, stations, joined),
    ways,
    clearing: new Path2D(clearingAround([...places.values()])),
  };
}

export function stroke(pen: Pen, path: Path2D, ink: string, width: number, dash: number[] = []): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.setLineDash(dash);
  pen.stroke(path);
  pen.setLineDash([]);
}

export function fill(pen: Pen, path: Path2D, ink: string): void {
  pen.fillStyle = ink;
  pen.fill(path);
}

function paintRealm(pen: Pen, { outline, ink }: Realm, hair: number): void {
  pen.save();
  pen.clip(outline);
  pen.globalAlpha = 0.2;
  fill(pen, outline, ink);
  // The colour gathers at the edge, as a wash does when it dries.
  for (const width of [22, 10]) stroke(pen, outline, ink, width);
  pen.globalAlpha = 0.9;
  stroke(pen, outline, ink, 3 * hair);
  pen.restore();
}

function paintMotifs(pen: Pen, { motifs }: Ground, palette: Palette, hair: number): void {
  const shapes = new Map<Landscape, Path2D>();
  const camera = pen.getTransform();
  const { width, height } = pen.canvas;
  const margin = MOTIF_GAP * camera.a;
  for (const { landscape, at, size } of motifs) {
    const [x, y] = [at[0] * camera.a + camera.e, at[1] * camera.a + camera.f];
    if (x < -margin || y < -margin || x > width + margin || y > height + margin) continue;
    const { path, wash } = MOTIFS[landscape];
    const shape = shapes.get(landscape) ?? new Path2D(path);
    shapes.set(landscape, shape);
    pen.setTransform(camera.a * size, 0, 0, camera.a * size, x, y);
    if (wash) fill(pen, shape, palette[wash]);
    stroke(
      pen,
      shape,
      landscape === "sea" || landscape === "river" ? palette.wave : palette.motif,
      0.7 * hair,
    );
  }
  pen.setTransform(camera);
}

/** `zoom` is in CSS pixels to the unit. Lines thicken with it, but slowly. */
export function paintGround(
  pen: Pen,
  ground: Ground,
  realms: readonly Realm[],
  palette: Palette,
  zoom: number,
): void {
  const { land, ways, clearing } = ground;
  const hair = zoom ** -0.6;
  pen.lineJoin = pen.lineCap = "round";
  pen.save();
  pen.clip(clearing);
  fill(pen, clearing, palette.sea);
  pen.globalAlpha = 0.5;
  for (const width of [44, 20]) stroke(pen, land, palette.shallows, width);
  pen.globalAlpha = 1;
  fill(pen, land, palette.land);
  paintMotifs(pen, ground, palette, hair);
  for (const realm of realms) paintRealm(pen, realm, hair);
  stroke(pen, land, palette.faint, 1.3 * hair);
  stroke(pen, ways.land, palette.land, 3.6 * hair);
  stroke(pen, ways.land, palette.road, 1.6 * hair);
  stroke(pen, ways.sea, palette.lane, 1.5 * hair, [5 * hair, 5 * hair]);
  pen.globalAlpha = 0.35;
  for (const width of [30, 14]) stroke(pen, clearing, palette.cloud, width);
  pen.restore();
  stroke(pen, clearing, palette.cloudEdge, 1.4 * hair);
}
