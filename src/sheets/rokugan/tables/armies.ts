import type { Army } from "../../../game/state/units";
import { derived, stored, type References, type Table } from "../../description";
import { nameIn, optional } from "../../kinds";
import type { Facts } from "../facts";
import { countOf, lookUp } from "../vocabulary";
import {
  cardBonus,
  CODE,
  figure,
  monthsMov,
  movWithCards,
  OWNER,
  RANK,
  SLOTS,
  terrain,
  TOTAL,
} from "./unit-columns";

/** Blank until the army has a troop, since an army of none has no totals. */
const ifManned = (at: References, formula: string): string => `IF(${at.cell("Tropas")}=0,"",${formula})`;

const firstTroops = (at: References, header: string): string =>
  lookUp(at, "Tropas", header, "Ejército", at.cell("N°"));

const armyTotal = (at: References, call: string, values: string, bonuses: readonly string[]): string => {
  const troops = ["Ejército", values].map((header) => at.column("Tropas", header));
  return ifManned(at, `ROKUGAN.${call}(${[...troops, ...bonuses, at.cell("N°"), at.form("Reglas")].join()})`);
};

export const ARMIES: Table<Army, Facts> = {
  name: "Ejércitos",
  about: "Un ejército lo forman las tropas que llevan su código en la hoja Tropas.",
  columns: [
    { ...CODE, hint: "Como el de una tropa, con la primera letra en mayúscula." },
    OWNER,
    stored(
      "General",
      "general",
      optional(nameIn("Personalidades")),
      "El código de la personalidad al mando.",
    ),
    RANK,
    derived("Tropas", "Cuántas tropas tiene.", {
      formula: (at) => countOf(at, "Tropas", "Ejército", at.cell("N°")),
      value: ({ code }, { figures }) => figures.unit(code)?.troops ?? 0,
    }),
    figure(
      "Estación",
      "Donde están sus tropas.",
      (f) => f.station,
      (at) => firstTroops(at, "Estación"),
    ),
    figure(
      "Ataque total",
      "Media de At, más uno por tropa, más su carta.",
      (f) => f.attack,
      (at) => armyTotal(at, "ATAQUE_TOTAL", "At en combate", [cardBonus(at, "At")]),
      TOTAL,
    ),
    figure(
      "Defensa total",
      "Media de Def, más uno por tropa, más el terreno y su carta.",
      (f) => f.defence,
      (at) => armyTotal(at, "DEFENSA_TOTAL", "Def en combate", [at.cell("Terreno"), cardBonus(at, "Def")]),
      TOTAL,
    ),
    figure(
      "Terreno",
      "Lo que suma a su defensa si lo atacan aquí.",
      (f) => f.terrain,
      (at) => {
        const commander = lookUp(
          at,
          "Personalidades",
          "Jugador",
          "N°",
          at.cell("General"),
          at.cell("Jugador"),
        );
        return ifManned(at, terrain(at, commander, firstTroops(at, "En castillo")));
      },
    ),
    figure(
      "Mov del mes",
      "Estaciones por tierra este mes, al paso de la tropa más lenta.",
      (f) => f.mov,
      (at) => {
        const slowest = `MINIFS(${at.column("Tropas", "Mov con carta")},${at.column("Tropas", "Ejército")},${at.cell("N°")})`;
        return ifManned(at, monthsMov(at, movWithCards(at, slowest)));
      },
    ),
    ...SLOTS,
  ],
};
