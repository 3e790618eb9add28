/**
 * The map's camera and canvases. While the camera moves, the browser slides and scales what was last
 * painted. The signs are painted again only when they have drifted far, and the ground, which is slow, only
 * when the camera rests: until then a coarse painting of the whole map shows at its edges.
 */
import { pointer, select } from "d3-selection";
import "d3-transition";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { StationId } from "../../game/state/land";
import { type Camera, measurer, penFor, shootGround, shootSigns, type Shot, shotOfAll } from "./paint/canvas";
import { type Box, boxAround, STEP } from "./paint/geography";
import { type Layout, layOut, pointedAt } from "./paint/layout";
import type { Point } from "./paint/noise";
import type { Scene } from "./paint/scene";
import type { Overlay } from "./paint/signs";

const CLOSEST = 2.4;
/** Stations are far enough apart for a finger, and a realm still fits in the pane. */
const LEGIBLE = { least: 0.4, most: 1 };
const GLIDE_MS = 350;
const BACKDROP_SIDE = 1800;
/** Painted in one go, a large map's backdrop would keep a click waiting. */
const BACKDROP_BANDS = 4;
const BETWEEN_BANDS_MS = 50;
/** How far past the frame the signs are painted, and how much they may be enlarged. */
const MARGIN = 200;
const MOST_STRETCH = 1.3;

export type Viewer = ReturnType<typeof startViewer>;

/** Adds its canvases to `frame`. `pins` is told the camera, as the CSS variables `--k`, `--x` and `--y`. */
export function startViewer(frame: HTMLElement, pins: HTMLElement, first: Scene) {
  const layer = () => {
    const canvas = document.createElement("canvas");
    Object.assign(canvas.style, { position: "absolute", transformOrigin: "0 0", willChange: "transform" });
    return frame.insertBefore(canvas, pins);
  };
  const [backdrop, ground, signs] = [layer(), layer(), layer()];
  const painted = new Map<HTMLCanvasElement, Camera>();
  const stale = new Set([ground, signs]);
  const measure = measurer();
  let scene = first;
  let overlay: Overlay = { routes: [] };
  let camera = zoomIdentity;
  let laidOut: Layout | undefined;
  let nextFrame = 0;
  let nextBackdrop = 0;
  let resting = camera;
  let [width, height] = [frame.clientWidth, frame.clientHeight];

  const layout = () => (laidOut = laidOut?.zoom === camera.k ? laidOut : layOut(scene, camera.k, measure));

  function penOf(canvas: HTMLCanvasElement, shot: Shot) {
    painted.set(canvas, shot.camera);
    Object.assign(canvas.style, { width: `${shot.width}px`, height: `${shot.height}px` });
    return penFor(canvas, shot);
  }

  function shotWith(margin: number): Shot {
    const { k, x, y } = camera;
    return {
      camera: { k, x: x + margin, y: y + margin },
      width: width + 2 * margin,
      height: height + 2 * margin,
      density: devicePixelRatio,
    };
  }

  /** Takes a painting from where it was made to where the camera is now. */
  function driftOf({ k, x, y }: Camera): Camera {
    const scale = camera.k / k;
    return { k: scale, x: camera.x - x * scale, y: camera.y - y * scale };
  }

  function haveSignsDrifted(): boolean {
    const { k, x, y } = driftOf(painted.get(signs) ?? camera);
    const shot = shotWith(MARGIN);
    const isBare = x > 0 || y > 0 || x + k * shot.width < width || y + k * shot.height < height;
    return isBare || k > MOST_STRETCH;
  }

  function paint() {
    nextFrame = 0;
    const [exact, ample] = [shotWith(0), shotWith(MARGIN)];
    if (stale.has(ground)) shootGround(penOf(ground, exact), scene, exact);
    if (stale.has(signs) || haveSignsDrifted())
      shootSigns(penOf(signs, ample), scene, layout(), overlay, ample);
    stale.clear();
    for (const [canvas, made] of painted) {
      const { k, x, y } = driftOf(made);
      canvas.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
    }
    pins.style.cssText = `--k: ${camera.k}; --x: ${camera.x}px; --y: ${camera.y}px`;
  }

  function repaint(...canvases: HTMLCanvasElement[]) {
    for (const canvas of canvases) stale.add(canvas);
    nextFrame ||= requestAnimationFrame(paint);
  }

  function paintBackdrop() {
    const shot = shotOfAll(scene.ground.geography.bounds, 3 * STEP, 0.8, BACKDROP_SIDE);
    const pen = penOf(backdrop, shot);
    const tall = Math.ceil(shot.height / BACKDROP_BANDS);
    function paintBand(band: number) {
      const bounds = new Path2D();
      bounds.rect(0, band * tall, shot.width + 1, tall);
      pen.save();
      pen.clip(bounds);
      shootGround(pen, scene, shot);
      pen.restore();
      if (band + 1 < BACKDROP_BANDS) nextBackdrop = window.setTimeout(paintBand, BETWEEN_BANDS_MS, band + 1);
    }
    paintBand(0);
    repaint();
  }

  const gestures = zoom<HTMLElement, unknown>()
    .clickDistance(5)
    .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
      camera = transform;
      repaint();
    })
    .on("end", () => {
      if (camera !== resting) repaint(ground, signs);
      resting = camera;
    });
  const surface = select(frame).call(gestures).on("dblclick.zoom", null);
  const gliding = () =>
    surface.transition().duration(matchMedia("(prefers-reduced-motion)").matches ? 0 : GLIDE_MS);

  const zoomFitting = ([[left, top], [right, bottom]]: Box) =>
    Math.min(width / (right - left), height / (bottom - top)) || 1;
  const centredOn = ([[left, top], [right, bottom]]: Box, k: number) =>
    zoomIdentity
      .translate(width / 2, height / 2)
      .scale(k)
      .translate(-(left + right) / 2, -(top + bottom) / 2);
  const placesOf = (stations: readonly StationId[]) =>
    stations.map((id) => scene.ground.geography.places.get(id)).filter((at) => at !== undefined);

  function framing(stations: readonly StationId[]) {
    const places = placesOf(stations);
    const box = places.length > 0 ? boxAround(places, STEP / 2) : scene.ground.geography.bounds;
    return centredOn(box, Math.min(LEGIBLE.most, zoomFitting(box)));
  }

  function limit() {
    const { bounds } = scene.ground.geography;
    const [from, to] = boxAround(bounds, 1.5 * STEP);
    gestures.scaleExtent([Math.min(0.8 * zoomFitting(bounds), LEGIBLE.least), CLOSEST]);
    gestures.translateExtent([[...from], [...to]]);
  }

  const watcher = new ResizeObserver(() => {
    // It is hidden while another language loads.
    if (frame.clientWidth === 0) return;
    const [dx, dy] = [frame.clientWidth - width, frame.clientHeight - height];
    [width, height] = [frame.clientWidth, frame.clientHeight];
    limit();
    if (dx || dy) gestures.translateBy(surface, dx / 2 / camera.k, dy / 2 / camera.k);
    repaint(ground, signs);
  });
  watcher.observe(frame);

  return {
    show(next: Scene, nextOverlay: Overlay) {
      const isNewGround = next.realms !== scene.realms || !nextBackdrop;
      if (next !== scene) laidOut = undefined;
      [scene, overlay] = [next, nextOverlay];
      repaint(signs);
      if (!isNewGround) return;
      repaint(ground);
      limit();
      clearTimeout(nextBackdrop);
      nextBackdrop = window.setTimeout(paintBackdrop, 200);
    },
    /** Frames these stations at once; with none, the whole map. */
    startAt: (stations: readonly StationId[]) => gestures.transform(surface, framing(stations)),
    showAll: () => gestures.transform(gliding(), framing([])),
    /** Moves the camera only if it must. Where not all of them fit, it stays on the first. */
    reveal(stations: readonly StationId[]) {
      const places = placesOf(stations);
      if (places.length === 0) return;
      const box = boxAround(places, STEP / 3);
      const isInView = box.every((corner) => {
        const [x, y] = camera.apply([...corner]);
        return x >= 0 && y >= 0 && x <= width && y <= height;
      });
      if (isInView && camera.k >= LEGIBLE.least) return;
      const room = zoomFitting(box);
      const wanted = camera.k < LEGIBLE.least ? LEGIBLE.most : camera.k;
      const around = room < LEGIBLE.least ? boxAround(places.slice(0, 1), 0) : box;
      gestures.transform(gliding(), centredOn(around, Math.max(LEGIBLE.least, Math.min(wanted, room))));
    },
    zoomBy: (factor: number) => gestures.scaleBy(gliding(), factor),
    panBy: ([dx, dy]: Point) => gestures.translateBy(surface, dx / camera.k, dy / camera.k),
    under(event: MouseEvent) {
      const [x, y] = pointer(event, frame);
      return pointedAt(layout(), [x - camera.x, y - camera.y]);
    },
    stop() {
      surface.interrupt().on(".zoom", null);
      watcher.disconnect();
      cancelAnimationFrame(nextFrame);
      clearTimeout(nextBackdrop);
      for (const canvas of [backdrop, ground, signs]) canvas.remove();
    },
  };
}
