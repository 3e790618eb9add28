/** Everything that the painters need of an atlas. The costly parts are kept while they stay true. */
import { groupBy } from "../../../game/grouping";
import type { Atlas } from "../atlas";
import { type Inks, inksOf } from "./clan-inks";
import { geographyOf, outlinesOf } from "./geography";
import { type Ground, groundOf, pathOf, type Realm } from "./ground";
import type { Point } from "./noise";
import { type Palette, paletteFor } from "./palette";

export interface Scene {
  readonly atlas: Atlas;
  readonly ground: Ground;
  readonly realms: readonly Realm[];
  readonly palette: Palette;
  readonly inkOf: Inks;
  /** Words a sighting's date. */
  readonly dateOf: (turn: number) => string;
}

/** Each edit of a cell brings new lists, so what has not changed is recognised by its contents. */
function keeper<Value>(): (contents: unknown, make: () => Value) => Value {
  let kept: { key: string; value: Value } | undefined;
  return (contents, make) => {
    const key = JSON.stringify(contents);
    if (kept?.key !== key) kept = { key, value: make() };
    return kept.value;
  };
}

const keptGround = keeper<Ground>();
const keptRealms = keeper<readonly Realm[]>();

function centreOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** The atlas must have a station. */
export function sceneOf(atlas: Atlas, dark: boolean, dateOf: Scene["dateOf"]): Scene {
  const { roads, houses, holder } = atlas;
  const stations = [...atlas.stations.values()];
  const palette = paletteFor(dark);
  const inkOf = inksOf(houses, dark);

  const ground = keptGround([stations, roads], () => groundOf(geographyOf(stations, roads), stations, roads));
  const { geography } = ground;
  const holders = new Map(stations.map(({ id }) => [id, holder(id)]));
  const realms = keptRealms([stations, roads, [...holders], [...houses], dark], () => {
    const lands = groupBy([...geography.places], ([id]) => holders.get(id));
    return [...outlinesOf(geography, (id) => holders.get(id ?? NaN) ?? null)].map(([owner, rings]) => ({
      owner,
      outline: pathOf(rings),
      ink: inkOf(owner),
      middle: centreOf((lands.get(owner) ?? []).map(([, at]) => at)),
    }));
  });
  return { atlas, ground, realms, palette, inkOf, dateOf };
}
