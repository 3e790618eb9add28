import type { Medium } from "../../rules/movement";
import type { SettlementType, Wealth } from "../../rules/settlements";
import { drawn, lotFor } from "../lots";
import type { Road, Settlement, Station } from "../state/land";
import { clanLeaders, type Entrant } from "./families";
import { settle, TERRAINS, type GameMap, type Terrain } from "./map";
import { inventedName } from "./names";

/**
 * Every family gets a province of this plan, so none starts better off. Neighbouring provinces mirror
 * each other: a border road joins a station to its twin, and four bays make an inland sea.
 *
 *         a - B - C        F  the seat
 *         |   :   |        N  the port, on the bay o
 *     d - e - F - g        B, H  villages
 *     |   :   |   :        C  nobody's
 *     H - i - j - k
 *     |   :   |            :  a road that the lot may add
 *     l - m - N ~ o
 */
const PLAN = " abcdefghijklmno";
const SIDE = 4;
const ROADS = "ab bc cg ae de ef fg dh fj hi ij jk hl lm mn jn".split(" ");
const BYWAYS = "bf ei gk im".split(" ");
const BAY = "o";
const PORT = "n";

/** The stations joined to their twins across a border: first on the plan's right or bottom, then on its left or top. */
const CROSSINGS = { across: ["ko", "dl"], down: ["mo", "ac"] } as const;

const SETTLEMENTS: Readonly<Record<string, readonly [SettlementType, Wealth]>> = {
  f: ["capital", "middling"],
  n: ["town", "rich"],
  b: ["village", "rich"],
  h: ["village", "middling"],
};
const UNCLAIMED = "c";
const PRIZES: readonly SettlementType[] = ["village", "village", "town", "temple"];

const COUNTRY: readonly Terrain[] = ["llanura", "llanura", "arrozal", "bosque", "colina", "río"];
const LANDMARKS: Readonly<Record<string, Terrain>> = {
  a: "montaña",
  d: "paso",
  k: "costa",
  n: "costa",
  o: "mar",
};

const SPACING = 80;
const JITTER = 14;
const CELLS = [...PLAN.trim()];

/** A connected map, without crossing roads, of 15 stations for each family. */
export function generatedMap(seed: string, entrants: readonly Entrant[]): GameMap {
  const columns = Math.ceil(Math.sqrt(entrants.length));
  const leaders = clanLeaders(entrants);
  const stations: Station[] = [];
  const roads: Road[] = [];
  const settlements: Settlement[] = [];
  const idOf = (province: number, cell: string) => province * CELLS.length + PLAN.indexOf(cell);

  entrants.forEach((entrant, province) => {
    const lot = lotFor(seed, "province", province);
    const column = province % columns;
    const row = Math.floor(province / columns);
    const place = (block: number, offset: number) =>
      (block * SIDE + (block % 2 === 0 ? offset : SIDE - 1 - offset) + 1) * SPACING + lot(-JITTER, JITTER);
    const join = (cell: string, other: string, otherProvince = province) => {
      const medium: Medium = cell === BAY ? "sea" : "land";
      roads.push({ from: idOf(otherProvince, other), to: idOf(province, cell), medium });
    };

    for (const cell of CELLS) {
      const id = idOf(province, cell);
      const terrain = LANDMARKS[cell] ?? (drawn(COUNTRY, lot) as Terrain);
      stations.push({
        id,
        name: cell === BAY ? `Bahía de ${inventedName(id)}` : inventedName(id),
        terrain,
        x: place(column, PLAN.indexOf(cell) % SIDE),
        y: place(row, Math.floor(PLAN.indexOf(cell) / SIDE)),
        defence: TERRAINS[terrain],
        territory: null,
      });
    }

    for (const [cell, [type, wealth]] of Object.entries(SETTLEMENTS)) {
      // A clan has one capital, its leading family's.
      const demoted = type === "capital" && !leaders.has(entrant);
      settlements.push(
        settle(idOf(province, cell), entrant.id, demoted ? "city" : type, demoted ? "rich" : wealth),
      );
    }
    settlements.push(settle(idOf(province, UNCLAIMED), null, drawn(PRIZES, lot) as SettlementType, "poor"));

    for (const road of [...ROADS, ...BYWAYS.filter(() => lot(0, 2) === 0)])
      join(road.charAt(1), road.charAt(0));
    join(BAY, PORT);
    if (column > 0)
      for (const cell of CROSSINGS.across[column % 2 === 1 ? 0 : 1]) join(cell, cell, province - 1);
    if (row > 0)
      for (const cell of CROSSINGS.down[row % 2 === 1 ? 0 : 1]) join(cell, cell, province - columns);
  });
  return { stations, roads, settlements: settlements.sort((a, b) => a.station - b.station) };
}
