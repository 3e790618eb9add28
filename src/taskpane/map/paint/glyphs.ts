/** The map's signs as SVG paths around the origin, for the canvas and the legend alike. */
import type { SettlementType } from "../../../rules/settlements";

interface Building {
  readonly walls: string;
  /** In the owner's colour. */
  readonly roofs: string;
  readonly halfWidth: number;
  readonly height: number;
}

export const GROUND_LEVEL = 6;
const [WALL, ROOF] = [3.2, 3.8];

/** One storey for each of the widths, from the ground up. */
function keep(...halfWidths: [number, ...number[]]): Building {
  const storeys = halfWidths.map((half, floor) => {
    const eaves = GROUND_LEVEL - 2 - WALL - floor * (WALL + ROOF - 1);
    const [side, sweep] = [half - 3, floor === halfWidths.length - 1 ? ROOF + 1.5 : ROOF];
    return {
      wall: `M${-side} ${eaves}h${2 * side}v${floor === 0 ? WALL + 2 : WALL}h${-2 * side}z`,
      roof: `M${-half} ${eaves - 1}q4 0 5 ${1 - sweep}H${half - 5}q1 ${sweep - 1} 5 ${sweep - 1}l-1 1.6H${1 - half}z`,
    };
  });
  return {
    walls: storeys.map(({ wall }) => wall).join(""),
    roofs: storeys.map(({ roof }) => roof).join(""),
    halfWidth: halfWidths[0],
    height: 4.5 + halfWidths.length * (WALL + ROOF - 1),
  };
}

export const BUILDINGS: Record<SettlementType, Building> = {
  village: keep(8),
  town: keep(10, 7.5),
  city: keep(12, 9.5, 7),
  capital: keep(15, 12.5, 10, 7),
  temple: {
    walls: "",
    roofs: "M-10-11q10 3 20 0l-1 3.4h-3.5v2h2.5v2h-2.5V6h-2.4V-3.6h-6.2V6h-2.4V-3.6H-8v-2h2.5v-2H-9z",
    halfWidth: 10,
    height: 17,
  },
};

/** Forces carry a banner, and personalities a crest. Each fills a box of this size. */
export const MARKER = { width: 16, height: 21 };
export const BANNER = "M-8-10.5h16v21l-8-4l-8 4z";
export const CREST = "M0-10L8.5 0L0 10L-8.5 0z";
/** Marks an army's banner. */
export const STRIPES = "M-4-5h8M-4 0h8";
export const SEAL = "M-8 0a8 8 0 1016 0a8 8 0 10-16 0z";

/** These are stroked, on a seal. */
export const SWORDS = "M-6 6L6-6M6 6L-6-6M-6 2l4 4M6 2l-4 4";
export const BARRIER = "M-6-5v11M0-5v11M6-5v11M-8-2h16M-8 3h16";
export const PENNANT = "M-4 7V-7l11 4l-11 4";
