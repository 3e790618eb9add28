/** What stands on the ground: routes, stations, settlements, units and names, in pixels. */
import { legsOf } from "../../../game/roads";
import type { StationId } from "../../../game/state/land";
import type { Code } from "../../../game/state/units";
import { BANNER, BARRIER, BUILDINGS, CREST, MARKER, SEAL, STRIPES } from "./glyphs";
import { bendOf, fill, type Pen, stroke } from "./ground";
import { overlap, type Rectangle } from "./labels";
import { type Label, type Layout, middleOf, type Post, POST_RADIUS, type Seal, type Stack } from "./layout";
import { between, distance, type Point } from "./noise";
import { SANS } from "./palette";
import type { Scene } from "./scene";

export interface Route {
  readonly stations: readonly StationId[];
  readonly kind: "march" | "letter";
  /** It belongs to what is selected, or is about to be chosen. */
  readonly bold?: boolean;
}

/** What the user is doing on the map. */
export interface Overlay {
  readonly routes: readonly Route[];
  readonly station?: StationId;
  readonly unit?: Code;
  /** An order is being pointed out, so last turn fades. */
  readonly isOrdering?: boolean;
}

interface Easel extends Scene {
  readonly pen: Pen;
  readonly layout: Layout;
}

const shapes = new Map<string, Path2D>();

function shape(path: string): Path2D {
  if (!shapes.has(path)) shapes.set(path, new Path2D(path));
  return shapes.get(path) as Path2D;
}

function stamp(pen: Pen, at: Point, size: number, paint: () => void): void {
  pen.save();
  pen.translate(...at);
  pen.scale(size, size);
  paint();
  pen.restore();
}

function write(pen: Pen, text: string, at: Point, font: string, ink: string, halo?: string): void {
  pen.font = font;
  if (halo) {
    pen.strokeStyle = halo;
    pen.lineWidth = 3;
    pen.strokeText(text, ...at);
  }
  pen.fillStyle = ink;
  pen.fillText(text, ...at);
}

/** Along the roads' own curves, with an arrowhead halfway down each. */
function paintRoute(
  easel: Easel,
  stations: readonly StationId[],
  ink: string,
  width: number,
  dash?: number[],
) {
  const { pen, layout, ground, palette } = easel;
  const [line, heads] = [new Path2D(), new Path2D()];
  for (const [from, to] of legsOf(stations)) {
    const [a, b] = [layout.posts.get(from)?.at, layout.posts.get(to)?.at];
    if (!a || !b || distance(a, b) === 0) continue;
    const bend = between([0, 0], bendOf(ground.geography.places, from, to), layout.zoom);
    line.moveTo(...a);
    line.quadraticCurveTo(...bend, ...b);
    const [x, y] = between(between(a, b, 0.5), bend, 0.5);
    const reach = ((2.2 + width) * Math.min(1, layout.size)) / distance(a, b);
    const [dx, dy] = [(b[0] - a[0]) * reach, (b[1] - a[1]) * reach];
    heads.moveTo(x + 1.3 * dx, y + 1.3 * dy);
    heads.lineTo(x - dx - dy, y - dy + dx);
    heads.lineTo(x - dx + dy, y - dy - dx);
  }
  stroke(pen, line, palette.halo, width + 2);
  stroke(pen, line, ink, width, dash);
  fill(pen, heads, ink);
}

function paintPost({ pen, layout, palette, inkOf, ground }: Easel, { id, at, town }: Post): void {
  const ink = ground.geography.afloat.has(id) ? palette.lane : palette.road;
  if (town) {
    const { walls, roofs } = BUILDINGS[town.type];
    return stamp(pen, at, layout.size, () => {
      stroke(pen, shape(walls + roofs), palette.halo, 3.5);
      fill(pen, shape(walls), palette.wall);
      stroke(pen, shape(walls), palette.ink, 0.8);
      fill(pen, shape(roofs), inkOf(town.owner));
      stroke(pen, shape(roofs), palette.ink, 0.7);
    });
  }
  pen.beginPath();
  pen.arc(...at, layout.numbered ? POST_RADIUS * layout.size : 1.8, 0, 2 * Math.PI);
  pen.fillStyle = layout.numbered ? palette.halo : ink;
  pen.fill();
  if (!layout.numbered) return;
  pen.strokeStyle = ink;
  pen.lineWidth = 1;
  pen.stroke();
  write(
    pen,
    String(id),
    at,
    `600 ${Math.round((id > 99 ? 8.5 : 10.5) * layout.size)}px ${SANS}`,
    palette.ink,
  );
}

function paintStack(easel: Easel, { tokens, box }: Stack, chosen: Code | undefined): void {
  const { pen, layout, atlas, palette, inkOf, dateOf } = easel;
  const [{ owner, kind, seen }] = tokens;
  const outline = shape(tokens.every(({ kind }) => kind === "personality") ? CREST : BANNER);
  stamp(pen, middleOf(box), box.width / MARKER.width, () => {
    const isChosen = tokens.some(({ code }) => code === chosen);
    if (isChosen) stroke(pen, outline, palette.ink, 7);
    stroke(pen, outline, palette.halo, 3);
    fill(pen, outline, seen === undefined ? inkOf(owner) : palette.halo);
    if (seen === undefined) stroke(pen, outline, palette.ink, 0.8);
    else stroke(pen, outline, inkOf(owner), 1.8, seen < atlas.turn - 1 ? [1, 3] : []);
    const ink = seen === undefined ? palette.halo : inkOf(owner, true);
    if (tokens.length === 1 && kind === "army") stroke(pen, shape(STRIPES), ink, 2);
    if (tokens.length > 1 && layout.numbered)
      write(pen, String(tokens.length), [0, -0.5], `700 12px ${SANS}`, ink);
    if (layout.numbered && seen !== undefined)
      write(pen, dateOf(seen), [0, -16], `700 9px ${SANS}`, ink, palette.halo);
  });
}

function paintSeal({ pen, palette }: Easel, { path, ink, box }: Seal): void {
  stamp(pen, middleOf(box), box.width / MARKER.width, () => {
    stroke(pen, shape(SEAL), palette.halo, 3);
    fill(pen, shape(SEAL), ink);
    pen.scale(0.68, 0.68);
    stroke(pen, shape(path), palette.halo, 2);
  });
}

function paintLabel({ pen, palette }: Easel, { text, font, ink, box }: Label): void {
  write(pen, text, middleOf(box), font, ink, palette.halo);
}

/** Only what lies in `window` is painted. */
export function paintSigns(
  pen: Pen,
  scene: Scene,
  layout: Layout,
  overlay: Overlay,
  window: Rectangle,
): void {
  const easel = { ...scene, pen, layout };
  const { atlas, palette, inkOf } = scene;
  const isShown = ({ box }: { box: Rectangle }) => overlap(box, window);
  Object.assign(pen, { lineJoin: "round", lineCap: "round", textAlign: "center", textBaseline: "middle" });

  pen.globalAlpha = overlay.isOrdering ? 0.25 : 1;
  for (const { stations, owner, mark } of atlas.lines) {
    const ink = inkOf(owner);
    if (stations.length > 1)
      paintRoute(easel, stations, ink, layout.numbered ? 2 : 1.2, mark === "retreat" ? [2, 5] : undefined);
  }
  pen.globalAlpha = 1;
  for (const { stations, kind, bold } of overlay.routes) {
    const [ink, dash] = kind === "march" ? [palette.seal, undefined] : [palette.post, [0.1, 6]];
    paintRoute(easel, stations, ink, bold ? 4.5 : 3, dash);
  }
  const chosen = layout.posts.get(overlay.station ?? NaN);
  if (chosen) {
    const ring = new Path2D();
    ring.arc(...middleOf(chosen.box), Math.max(chosen.box.width, chosen.box.height) / 2 + 5, 0, 2 * Math.PI);
    fill(pen, ring, palette.halo);
    stroke(pen, ring, palette.ink, 2.5);
  }
  for (const post of layout.posts.values()) if (isShown(post)) paintPost(easel, post);
  for (const label of layout.labels.filter(isShown)) paintLabel(easel, label);
  for (const stack of layout.stacks.filter(isShown)) paintStack(easel, stack, overlay.unit);
  const seals = layout.seals.filter(({ path }) => !overlay.isOrdering || path === BARRIER);
  for (const seal of seals.filter(isShown)) paintSeal(easel, seal);
}
