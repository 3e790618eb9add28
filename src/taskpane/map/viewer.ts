/**
 * The map's camera and canvases. The ground is slow to paint, so while the camera moves the browser slides
 * the last painting of it over a coarse one of the whole map, and only the signs are painted again.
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
  const measure = measurer();
  let scene = first;
  let overlay: Overlay = { routes: [] };
  let camera = zoomIdentity;
  let laidOut: Layout | undefined;
  let nextFrame = 0;
  let nextBackdrop = 0;
  let isGroundStale = true;

  const layout = () => (laidOut = laidOut?.zoom === camera.k ? laidOut : layOut(scene, camera.k, measure));

  function penOf(canvas: HTMLCanvasElement, shot: Shot) {
    painted.set(canvas, shot.camera);
    Object.assign(canvas.style, { width: `${shot.width}px`, height: `${shot.height}px` });
    return penFor(canvas, shot);
  }

  function paint() {
    nextFrame = 0;
    const shot = { camera, width: frame.clientWidth, height: frame.clientHeight, density: devicePixelRatio };
    if (isGroundStale) shootGround(penOf(ground, shot), scene, shot);
    isGroundStale = false;
    shootSigns(penOf(signs, shot), scene, layout(), overlay, shot);
    for (const [canvas, { k, x, y }] of painted) {
      const scale = camera.k / k;
      canvas.style.transform = `translate(${camera.x - x * scale}px, ${camera.y - y * scale}px) scale(${scale})`;
    }
    pins.style.cssText = `--k: ${camera.k}; --x: ${camera.x}px; --y: ${camera.y}px`;
  }

  function repaint(groundToo = false) {
    isGroundStale ||= groundToo;
    nextFrame ||= requestAnimationFrame(paint);
  }

  function paintBackdrop() {
    const shot = shotOfAll(scene.ground.geography.bounds, 3 * STEP, 0.8, BACKDROP_SIDE);
    shootGround(penOf(backdrop, shot), scene, shot);
    repaint();
  }

  const gestures = zoom<HTMLElement, unknown>()
    .clickDistance(5)
    .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
      camera = transform;
      repaint();
    })
    .on("end", () => repaint(painted.get(ground) !== camera));
  const surface = select(frame).call(gestures).on("dblclick.zoom", null);
  const gliding = () =>
    surface.transition().duration(matchMedia("(prefers-reduced-motion)").matches ? 0 : GLIDE_MS);

  const zoomFitting = ([[left, top], [right, bottom]]: Box) =>
    Math.min(frame.clientWidth / (right - left), frame.clientHeight / (bottom - top)) || 1;
  const centredOn = ([[left, top], [right, bottom]]: Box, k: number) =>
    zoomIdentity
      .translate(frame.clientWidth / 2, frame.clientHeight / 2)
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

  let [width, height] = [frame.clientWidth, frame.clientHeight];
  const watcher = new ResizeObserver(() => {
    const [dx, dy] = [frame.clientWidth - width, frame.clientHeight - height];
    [width, height] = [frame.clientWidth, frame.clientHeight];
    limit();
    if (dx || dy) gestures.translateBy(surface, dx / 2 / camera.k, dy / 2 / camera.k);
    repaint(true);
  });
  watcher.observe(frame);

  return {
    show(next: Scene, nextOverlay: Overlay) {
      const isNewGround = next.realms !== scene.realms || !nextBackdrop;
      if (next !== scene) laidOut = undefined;
      [scene, overlay] = [next, nextOverlay];
      repaint(isNewGround);
      if (!isNewGround) return;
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
