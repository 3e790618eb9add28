import { groupBy } from "../../../game/grouping";
import { STEP } from "./geography";
import { type Point, scatter } from "./noise";

const BAND = 0.42 * STEP;
const CLEARING = 1.35 * STEP;
const BANDS_CLEARED = Math.floor(CLEARING / BAND);

/**
 * The opening through which the known world is seen, as an SVG path. Around it lie the round-ended bands
 * of golden mist with which Japanese painters hide whatever they do not know.
 */
export function clearingAround(places: readonly Point[]): string {
  const spans = places.flatMap(([x, y]) =>
    Array.from({ length: 2 * BANDS_CLEARED + 1 }, (_, at) => {
      const offset = at - BANDS_CLEARED;
      const reach = Math.sqrt(CLEARING ** 2 - (offset * BAND) ** 2);
      return { band: Math.floor(y / BAND) + offset, left: x - reach, right: x + reach };
    }),
  );
  const bands = [...groupBy(spans, ({ band }) => band)].sort(([a], [b]) => a - b);
  const radius = BAND / 2;

  /** Down the right side or up the left. Bays of the clearing and tongues of mist come by turns. */
  function side(outward: 1 | -1): string {
    const edges = bands.map(([, own]) =>
      own.reduce((most, span) => Math.max(most, outward * (outward > 0 ? span.right : span.left)), -Infinity),
    );
    const turns = bands.map(([band], at) => {
      const isBay = at % 2 === 0;
      const around = edges.slice(Math.max(0, at - 1), at + 2);
      const stretch = (0.2 + scatter(band, outward) ** 2 * 1.3) * STEP;
      const x = outward * (isBay ? Math.max(...around) + stretch : (edges[at] as number));
      const [from, to] = outward > 0 ? [band, band + 1] : [band + 1, band];
      return `${x} ${from * BAND}A${radius} ${radius} 0 0 ${Number(isBay)} ${x} ${to * BAND}`;
    });
    // The first band and the last must both be bays.
    const odd = turns.slice(0, turns.length - 1 + (turns.length % 2));
    return (outward > 0 ? odd : odd.toReversed()).join("L");
  }
  return `M${side(1)}L${side(-1)}Z`;
}
