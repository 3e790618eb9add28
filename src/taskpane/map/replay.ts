/** The master's map as last turn unfolded, worked back from its chronicle. */
import { endOf } from "../../game/roads";
import type { StationId } from "../../game/state/land";
import type { PlayerId } from "../../game/state/players";
import type { Code } from "../../game/state/units";
import { territory } from "../../game/territory";
import { type Atlas, type Line, type Token } from "./atlas";

export const lastStepOf = ({ lines }: Atlas): number =>
  lines.reduce((last, { step = 0 }) => Math.max(last, step), 0);

/** Every march begins at the first step (R21). */
const walked = (line: Line, step: number) =>
  line.mark === "march" ? line.stations.slice(0, step + 1) : line.stations;

/** The chronicle does not say where a fallen unit stood, so one that never marched is not shown. */
function tokensAt(atlas: Atlas, step: number): Token[] {
  const tokens = new Map(atlas.tokens.map((token) => [token.code, token]));
  const survivors = new Set(tokens.keys());
  const unknown = { name: "", kind: null, type: null, within: null };
  const place = (code: Code, owner: PlayerId, station: StationId) =>
    tokens.set(code, { code, owner, ...unknown, ...tokens.get(code), station });
  const moves = (mark: Line["mark"]) => atlas.lines.filter((line) => line.mark === mark);

  for (const { unit, owner, stations } of moves("retreat").toReversed())
    if (unit) place(unit, owner, stations[0] as StationId);
  for (const line of [...moves("march"), ...moves("retreat").filter((line) => (line.step ?? 0) <= step)]) {
    if (!line.unit) continue;
    if (survivors.has(line.unit) || step <= (line.step ?? 0))
      place(line.unit, line.owner, endOf(walked(line, step)));
    else tokens.delete(line.unit);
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
