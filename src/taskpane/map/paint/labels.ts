import type { Point } from "./noise";

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Wish {
  readonly at: Point;
  /** How far from `at` the label must keep. */
  readonly gap: number;
  readonly width: number;
  readonly height: number;
}

const CELL = 64;

export const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function cellsUnder({ x, y, width, height }: Rectangle): string[] {
  const cells: string[] = [];
  for (let column = Math.floor(x / CELL); column * CELL < x + width; column++) {
    for (let row = Math.floor(y / CELL); row * CELL < y + height; row++) cells.push(`${column} ${row}`);
  }
  return cells;
}

/** Below, above, to either side, and then at the corners. */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

function* spotsFor({ at: [x, y], gap, width, height }: Wish): Generator<Rectangle> {
  for (const [across, down] of SIDES) {
    const [left, top] = [
      x + across * (gap + width / 2) - width / 2,
      y + down * (gap + height / 2) - height / 2,
    ];
    yield { x: left, y: top, width, height };
  }
}

/** Returns a function that finds each label a spot clear of the obstacles and of the labels before it. */
export function labelPlacer(obstacles: readonly Rectangle[]): (wish: Wish) => Rectangle | undefined {
  const taken = new Map<string, Rectangle[]>();
  function take(rectangle: Rectangle): Rectangle {
    for (const cell of cellsUnder(rectangle)) taken.set(cell, [...(taken.get(cell) ?? []), rectangle]);
    return rectangle;
  }
  const isFree = (spot: Rectangle) =>
    !cellsUnder(spot).some((cell) => taken.get(cell)?.some((other) => overlap(spot, other)));

  obstacles.forEach(take);
  return (wish) => {
    for (const spot of spotsFor(wish)) if (isFree(spot)) return take(spot);
    return undefined;
  };
}
