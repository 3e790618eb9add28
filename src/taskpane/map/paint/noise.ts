/** The hand that draws the map trembles, but always in the same way. */
export type Point = readonly [x: number, y: number];

/** From 0 to 1, and the same for the same whole numbers. */
export function scatter(a: number, b: number, salt = 0): number {
  let hash = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b9);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

const blend = (from: number, to: number, share: number) =>
  from + (to - from) * share * share * (3 - 2 * share);

/** From -1 to 1, changing smoothly over about one `wavelength`. */
export function swell([x, y]: Point, wavelength: number, salt: number): number {
  const [column, row] = [Math.floor(x / wavelength), Math.floor(y / wavelength)];
  const along = (line: number) =>
    blend(scatter(column, line, salt), scatter(column + 1, line, salt), x / wavelength - column);
  return 2 * blend(along(row), along(row + 1), y / wavelength - row) - 1;
}

const TREMORS = [
  [70, 14],
  [26, 6],
  [11, 2],
] as const;

/** It depends on the place alone, so two outlines that share a stretch still share it afterwards. */
export function trembled(point: Point): Point {
  const shift = (salt: number) =>
    TREMORS.reduce(
      (sum, [wavelength, reach]) => sum + reach * swell(point, wavelength, salt + wavelength),
      0,
    );
  return [point[0] + shift(0), point[1] + shift(1)];
}

export const between = ([ax, ay]: Point, [bx, by]: Point, share: number): Point => [
  ax + (bx - ax) * share,
  ay + (by - ay) * share,
];

export const distance = ([ax, ay]: Point, [bx, by]: Point): number => Math.hypot(bx - ax, by - ay);
