/** The master's map as last turn unfolded, worked back from its chronicle. */
import { groupBy } from "../../game/grouping";
import { endOf } from "../../game/roads";
import type { StationId } from "../../game/state/land";
import { territory } from "../../game/territory";
import type { Atlas, Line, Token } from "./atlas";

const stepOf = ({ step = 0 }: Line) => step;

export const lastStepOf = ({ lines }: Atlas): number =>
  lines.reduce((last, line) => Math.max(last, stepOf(line)), 0);

/** Every march begins at the first step (R21). */
const walked = (line: Line, step: number) =>
  line.mark === "march" ? line.stations.slice(0, step + 1) : line.stations;

/** Where a unit stood once that many steps had been taken, from its own lines in the order of their steps. */
function stationAt(lines: readonly Line[], step: number): StationId | undefined {
  const retreat = lines.findLast((line) => line.mark === "retreat" && stepOf(line) <= step);
  const move = retreat ?? lines.find(({ mark }) => mark === "march");
  return move ? endOf(walked(move, step)) : lines[0]?.stations[0];
}

/** A unit that is no longer on the map is shown until the last step in which it marched or fought. */
function tokensAt(atlas: Atlas, step: number): Token[] {
  const tokens = new Map(atlas.tokens.map((token) => [token.code, token]));
  const inOrder = atlas.lines.filter(({ mark }) => mark !== "conquest").sort((a, b) => stepOf(a) - stepOf(b));
  for (const [code, lines] of groupBy(inOrder, ({ unit }) => unit)) {
    const [last, station] = [lines.at(-1), stationAt(lines, step)];
    if (!code || !last || station === undefined) continue;
    const survivor = tokens.get(code);
    const fallen = { code, owner: last.owner, name: "", kind: null, type: null, within: null };
    if (survivor || step <= stepOf(last)) tokens.set(code, { ...(survivor ?? fallen), station });
  }
  return [...tokens.values()];
}

/** A conquest is read by the victor and, last, by whoever lost the settlement. */
function beforeConquests(atlas: Atlas): Pick<Atlas, "towns" | "holder"> {
  const towns = new Map(atlas.towns);
  for (const { mark, stations, readers = [] } of atlas.lines) {
    const town = mark === "conquest" && towns.get(endOf(stations));
    if (town) towns.set(town.station, { ...town, owner: readers.slice(1).at(-1) ?? null });
  }
  return { towns, holder: territory(atlas.stations, atlas.board.roads.land, (id) => towns.get(id)?.owner) };
}

/** Once that many steps had been taken. Settlements fall only after the last (R16). */
export function atStep(atlas: Atlas, step: number): Atlas {
  const hasBegun = ({ mark, step: when = 0 }: Line) =>
    mark === "march" || (mark !== "conquest" && when <= step);
  return {
    ...atlas,
    ...beforeConquests(atlas),
    turn: atlas.turn - 1,
    tokens: tokensAt(atlas, step),
    blocks: [],
    lines: atlas.lines.filter(hasBegun).map((line) => ({ ...line, stations: walked(line, step) })),
  };
}
