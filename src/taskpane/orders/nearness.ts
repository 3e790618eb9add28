import type { StationId } from "../../game/state/land";
import { readNumber } from "../../rules/numbers";
import { type Atlas, unitCalled } from "../map/atlas";

/**
 * How far from a station is what a cell names: a station, a unit, or the nearest thing of a family's. It
 * is 0 for whatever has no place. Offers are sorted by it, so that the likely ones come first.
 */
export function remoteness(atlas: Atlas, from: StationId | undefined, cell: string): number {
  const family = atlas.houses.has(cell) ? [...atlas.towns.values(), ...atlas.tokens] : [];
  const places = [
    readNumber(cell) ?? unitCalled(atlas, cell)?.station,
    ...family.filter(({ owner }) => owner === cell).map(({ station }) => station),
  ];
  const here = atlas.stations.get(from ?? NaN);
  const distances = places.flatMap((place) => {
    const there = atlas.stations.get(place ?? NaN);
    return here && there ? [Math.hypot(here.x - there.x, here.y - there.y)] : [];
  });
  return distances.length > 0 ? Math.min(...distances) : 0;
}
