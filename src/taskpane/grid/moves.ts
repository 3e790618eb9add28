import type { Position } from "../../sheets/address";
import type { Extent } from "./cells";

interface Key {
  readonly key: string;
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
}

type Steps = Readonly<Record<string, readonly [down: number, across: number]>>;

const PAGE = 15;
const FAR = Number.MAX_SAFE_INTEGER;

const ARROWS: Steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Tab moves along the row only from a cell being edited: otherwise it must lead out of the grid. */
const STEPS: Record<"browsing" | "editing", Steps> = {
  browsing: { ...ARROWS, PageUp: [-PAGE, 0], PageDown: [PAGE, 0], Home: [0, -FAR], End: [0, FAR] },
  editing: { ...ARROWS, Enter: [1, 0], Tab: [0, 1] },
};

const within = (count: number, index: number) => Math.max(0, Math.min(index, count - 1));

/** Where a key takes the selection, if it is one that moves it. With Ctrl it goes to the edge. */
export function moved(
  pressed: Key,
  from: Position,
  extent: Extent,
  mode: keyof typeof STEPS,
): Position | undefined {
  const step = STEPS[mode][pressed.key];
  if (!step) return undefined;
  const backward = pressed.shiftKey && !(pressed.key in ARROWS);
  const times = (pressed.ctrlKey || pressed.metaKey ? FAR : 1) * (backward ? -1 : 1);
  return {
    row: within(extent.rows, from.row + step[0] * times),
    column: within(extent.widths.length, from.column + step[1] * times),
  };
}
