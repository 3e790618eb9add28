/** Where each sign and name goes at one zoom, in pixels from the map's origin. Panning changes none of it. */
import { groupBy } from "../../../game/grouping";
import { endOf } from "../../../game/roads";
import type { StationId } from "../../../game/state/land";
import type { SettlementType } from "../../../rules/settlements";
import { type Atlas, type Token, type Town } from "../atlas";
import { BARRIER, BUILDINGS, GROUND_LEVEL, MARKER, PENNANT, SWORDS } from "./glyphs";
import { labelPlacer, type Rectangle, type Wish } from "./labels";
import { distance, type Point } from "./noise";
import { SERIF } from "./palette";
import type { Scene } from "./scene";

export interface Post {
  readonly id: StationId;
  readonly at: Point;
  readonly town?: Town;
  readonly box: Rectangle;
}

/** Units of one family on one station, which share a marker. */
export interface Stack {
  readonly tokens: readonly [Token, ...Token[]];
  readonly box: Rectangle;
}

/** A battle, a conquest or a block. */
export interface Seal {
  readonly path: string;
  readonly ink: string;
  readonly box: Rectangle;
}

export interface Label {
  readonly text: string;
  readonly font: string;
  readonly ink: string;
  readonly box: Rectangle;
}

export interface Layout {
  readonly zoom: number;
  /** Of the signs, which grow more slowly than the land. */
  readonly size: number;
  readonly numbered: boolean;
  readonly posts: ReadonlyMap<StationId, Post>;
  readonly stacks: readonly Stack[];
  readonly seals: readonly Seal[];
  readonly labels: readonly Label[];
}

export type Measure = (text: string, font: string) => number;

export const POST_RADIUS = 8.5;
const NUMBERED_FROM = 0.38;
const REALMS_NAMED_UP_TO = 0.9;

/** The zoom from which each kind of place is named. Of two names that do not both fit, the earlier stays. */
const NAMED: readonly (readonly [
  type: SettlementType | undefined,
  from: number,
  style: string,
  px: number,
])[] = [
  ["capital", 0.3, "700", 13.5],
  ["city", 0.36, "700", 12],
  ["town", NUMBERED_FROM, "400", 12],
  ["temple", NUMBERED_FROM, "400", 11.5],
  ["village", NUMBERED_FROM, "400", 11.5],
  [undefined, 0.8, "italic", 11],
];

const centred = ([x, y]: Point, half: number): Rectangle => ({
  x: x - half,
  y: y - half,
  width: 2 * half,
  height: 2 * half,
});

export const middleOf = ({ x, y, width, height }: Rectangle): Point => [x + width / 2, y + height / 2];

function boxOfTown([x, y]: Point, { type }: Town, size: number): Rectangle {
  const { halfWidth, height } = BUILDINGS[type];
  const top = y + (GROUND_LEVEL - height) * size;
  return { x: x - halfWidth * size, y: top, width: 2 * halfWidth * size, height: height * size };
}

const TURNS_IN_SIGHT = 3;

/** Of a family's sightings on one station the newest, if recent. The station's page lists them all. */
function worthDrawing({ tokens, turn }: Atlas): Token[] {
  return [...groupBy(tokens, ({ station, owner }) => `${station} ${owner}`).values()].flatMap((together) => {
    const newest = Math.max(turn - TURNS_IN_SIGHT, ...together.map(({ seen = 0 }) => seen));
    return together.filter(({ seen = newest }) => seen === newest);
  });
}

/** Units known for certain stand to the right of their station, and sightings to its left. */
function stacksBy({ at, box }: Post, tokens: readonly Token[], size: number): Stack[] {
  const [width, height] = [MARKER.width * size, MARKER.height * size];
  return [...groupBy(tokens, ({ seen }) => seen !== undefined)].flatMap(([sighted, side]) =>
    [...groupBy(side, ({ owner, kind }) => `${owner} ${!sighted && kind === "personality"}`).values()].map(
      (stacked, place) => {
        const offset = place * (width + 2) + 1;
        const x = sighted ? box.x - offset - width : box.x + box.width + offset;
        return { tokens: stacked as [Token], box: { x, y: at[1] - 0.85 * height, width, height } };
      },
    ),
  );
}

/** One of each kind, piled above their station. */
function sealsOver(posts: Layout["posts"], { atlas, palette, inkOf }: Scene, size: number): Seal[] {
  const seals = [
    ...atlas.blocks.map(({ station, owner }) => ({ station, path: BARRIER, ink: inkOf(owner, true) })),
    ...atlas.lines.flatMap(({ mark, stations, owner }) => {
      const station = endOf(stations);
      if (mark === "battle") return [{ station, path: SWORDS, ink: palette.seal }];
      return mark === "conquest" ? [{ station, path: PENNANT, ink: inkOf(owner, true) }] : [];
    }),
  ];
  const half = (MARKER.width * size) / 2;
  return [...groupBy(seals, ({ station }) => station)].flatMap(([station, here]) => {
    const { at, box } = posts.get(station) as Post;
    return [...new Map(here.map((seal) => [seal.path, seal])).values()].map((seal, place) => ({
      ...seal,
      box: centred([at[0], box.y - half * (1 + 2 * place)], half),
    }));
  });
}

export function layOut(scene: Scene, zoom: number, measure: Measure): Layout {
  const { atlas, ground, realms, palette, inkOf } = scene;
  const size = Math.min(1.35, 0.36 + zoom * 1.15, 0.82 + zoom * 0.28);
  const numbered = zoom >= NUMBERED_FROM;
  const zoomed = ([x, y]: Point): Point => [x * zoom, y * zoom];
  const posts = new Map(
    [...ground.geography.places].map(([id, place]): [StationId, Post] => {
      const [at, town] = [zoomed(place), atlas.towns.get(id)];
      const box = town ? boxOfTown(at, town, size) : centred(at, numbered ? POST_RADIUS * size : 2);
      return [id, { id, at, town, box }];
    }),
  );
  // From afar only the war shows: forces, battles and conquests.
  const drawn = worthDrawing(atlas).filter(({ kind }) => numbered || kind !== "personality");
  const stacks = [...groupBy(drawn, ({ station }) => station)].flatMap(([station, tokens]) =>
    stacksBy(posts.get(station) as Post, tokens, size),
  );

  const seals = sealsOver(posts, scene, size).filter(({ path }) => numbered || path !== BARRIER);

  const signs = [...posts.values()].filter(({ town }) => town || numbered);
  const place = labelPlacer([...signs, ...stacks, ...seals].map(({ box }) => box));
  function label(
    text: string,
    style: string,
    px: number,
    ink: string,
    ...wishes: Pick<Wish, "at" | "gap">[]
  ) {
    const font = `${style} ${px}px ${SERIF}`;
    const extent = { width: measure(text, font) + 2, height: px + 1 };
    for (const wish of wishes) {
      const box = place({ ...wish, ...extent });
      if (box) return [{ text, font, ink, box }];
    }
    return [];
  }

  const byType = groupBy([...posts.values()], ({ town }) => town?.type);
  const names = NAMED.filter(([, from]) => zoom >= from).flatMap(([type, , style, px]) =>
    (byType.get(type) ?? []).flatMap(({ id, at, box }) => {
      const name = atlas.stations.get(id)?.name ?? "";
      const ink = type ? palette.ink : palette.faint;
      const near = { at, gap: box.y + box.height - at[1] + 1 };
      const around = { at: middleOf(box), gap: Math.max(box.width, box.height) / 2 + 1 };
      const full = type ? `${id} ${name}`.trim() : name;
      const placed = full ? label(full, style, px, ink, near, around) : [];
      // A route is written with numbers, so a settlement keeps at least that.
      return placed.length > 0 || !type ? placed : label(String(id), style, px, ink, near, around);
    }),
  );
  const families = (zoom <= REALMS_NAMED_UP_TO ? realms : []).flatMap(({ owner, middle }) => {
    const name = [...(atlas.houses.get(owner)?.family ?? owner).toUpperCase()].join(numbered ? " " : "");
    const wishes = [0, 12, 26, 44].map((gap) => ({ at: zoomed(middle), gap: gap * size }));
    return label(name, "700", Math.round(7 + 9 * size), inkOf(owner, true), ...wishes);
  });
  return { zoom, size, numbered, posts, stacks, seals, labels: [...names, ...families] };
}

const FINGER = 18;

/** The marker under a point, or else the station near it. */
export function pointedAt({ stacks, posts }: Layout, point: Point): Stack | Post | undefined {
  const [x, y] = point;
  const isUnder = ({ box }: Stack | Post) =>
    x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
  const near = [...posts.values()].filter((post) => isUnder(post) || distance(post.at, point) <= FINGER);
  return stacks.findLast(isUnder) ?? near.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
}
