/** Puts the ground and the signs on a canvas, as a camera sees them. */
import { type Box, STEP } from "./geography";
import { paintGround, type Pen } from "./ground";
import { type Layout, layOut, type Measure } from "./layout";
import { SANS, SERIF } from "./palette";
import type { Scene } from "./scene";
import { type Overlay, paintSigns } from "./signs";

/** A point of the map is shown at `k` times its place, plus `x` and `y`. */
export interface Camera {
  readonly k: number;
  readonly x: number;
  readonly y: number;
}

export interface Shot {
  readonly camera: Camera;
  readonly width: number;
  readonly height: number;
  /** Pixels of the canvas to each of the page's. */
  readonly density: number;
}

/** Sizes a canvas for a shot, and wipes it. */
export function penFor(canvas: HTMLCanvasElement, { width, height, density }: Shot): Pen {
  const [across, down] = [Math.ceil(width * density), Math.ceil(height * density)];
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const pen = canvas.getContext("2d") as Pen;
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.clearRect(0, 0, width + 1, height + 1);
  return pen;
}

export function shootGround(pen: Pen, { ground, realms, palette }: Scene, { camera, width, height }: Shot) {
  pen.save();
  pen.fillStyle = palette.cloud;
  pen.fillRect(0, 0, width + 1, height + 1);
  pen.transform(camera.k, 0, 0, camera.k, camera.x, camera.y);
  paintGround(pen, ground, realms, palette, camera.k);
  pen.restore();
}

const SPILL = 20;

export function shootSigns(pen: Pen, scene: Scene, layout: Layout, overlay: Overlay, shot: Shot): void {
  const { camera, width, height } = shot;
  const window = {
    x: -camera.x - SPILL,
    y: -camera.y - SPILL,
    width: width + 2 * SPILL,
    height: height + 2 * SPILL,
  };
  pen.save();
  pen.translate(camera.x, camera.y);
  paintSigns(pen, scene, layout, overlay, window);
  pen.restore();
}

export function measurer(): Measure {
  const pen = document.createElement("canvas").getContext("2d") as Pen;
  const widths = new Map<string, number>();
  return (text, font) => {
    const key = `${font} ${text}`;
    if (!widths.has(key)) widths.set(key, Object.assign(pen, { font }).measureText(text).width);
    return widths.get(key) as number;
  };
}

/** The whole map with `margin` around it, at a zoom of `most` or as near to it as `longestSide` allows. */
export function shotOfAll(
  [[left, top], [right, bottom]]: Box,
  margin: number,
  most: number,
  longestSide: number,
) {
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  const k = Math.min(most, longestSide / Math.max(width, height));
  const camera = { k, x: (margin - left) * k, y: (margin - top) * k };
  return { camera, width: width * k, height: height * k, density: 1 } satisfies Shot;
}

/** Safari makes no canvas of more than 4096 × 4096. */
const LONGEST_SIDE = 4096;

/** The whole map as a PNG, under its title. */
export function pictureOf(scene: Scene, overlay: Overlay, [title, date]: readonly [string, string]) {
  const { palette, ground } = scene;
  const whole = shotOfAll(ground.geography.bounds, 2.1 * STEP, 0.9, LONGEST_SIDE);
  const shot = { ...whole, density: Math.min(2, LONGEST_SIDE / Math.max(whole.width, whole.height)) };
  const canvas = document.createElement("canvas");
  const pen = penFor(canvas, shot);
  shootGround(pen, scene, shot);
  shootSigns(pen, scene, layOut(scene, shot.camera.k, measurer()), overlay, shot);
  Object.assign(pen, { fillStyle: palette.ink, font: `700 30px ${SERIF}` }).fillText(title, 24, 44);
  Object.assign(pen, { font: `16px ${SANS}` }).fillText(date, 24, 68);
  return new Promise<Blob>((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The canvas gave no picture")))),
  );
}
