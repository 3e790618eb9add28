import type { UnitFigures } from "../../../game/figures";
import { ANSWERS, type Army, type Personality, type Troop } from "../../../game/state/units";
import { FULL_STRENGTH, resupply } from "../../../rules/strength";
import { PERSONALITY_TYPES, TROOP_TYPES } from "../../../rules/units";
import { derived, stored, type References, type Table } from "../../description";
import { name, nameIn, namesIn, number, optional, orElse, text, whole, word } from "../../kinds";
import type { Facts } from "../facts";
import { amount, count, countOf, isYes, lookUp, player, station, sumOf, yesNo } from "../vocabulary";
import { cardSlot } from "./cards";

interface Coded {
  readonly code: string;
}

const CODE = stored("N°", "code", name, "Las dos letras del jugador y un número que no se repite.", {
  width: 8,
});
const OWNER = stored("Jugador", "owner", player, "De quién es.");
const RANK = stored("Orden", "rank", orElse(whole, 1), "Con este orden llega rellena la ficha de turno.");
const EXPERIENCE = stored("Exp", "xp", count, "Puntos de experiencia sin gastar.");
const STATION = stored("Estación", "station", station, "El número de la estación donde está.");

export const PROFILE = [
  stored("At", "at", number, "Ataque físico."),
  stored("Def", "def", number, "Defensa física."),
  stored("Mov", "mov", whole, "Estaciones por turno, con buen tiempo."),
  stored("At.mag", "magicAt", amount, "Ataque mágico."),
  stored("Def.Mag", "magicDef", amount, "Defensa mágica."),
  stored("Diplo", "diplo", amount, "Habilidad diplomática."),
  stored("Honor", "honour", amount, "Honor."),
  stored("Mant", "upkeep", amount, "Koku que cuesta cada año."),
  stored("Montada", "mounted", yesNo, "Si va a caballo."),
];

const WHEREABOUTS = [
  stored("A bordo", "aboard", yesNo, "Si está embarcada."),
  stored("En castillo", "inCastle", yesNo, "Si está dentro del castillo de su estación."),
  stored(
    "Retenida por",
    "heldBy",
    namesIn("Tropas", "Ejércitos"),
    "Las fuerzas cuyo bloqueo la detuvo aquí.",
  ),
  stored(
    "Salida",
    "heldFrom",
    optional(station),
    "Mientras está retenida, la única estación a la que puede ir.",
  ),
];

const SLOTS = [
  cardSlot<Coded>("Carta at", "At", ({ code }) => code),
  cardSlot<Coded>("Carta Def", "Def", ({ code }) => code),
  cardSlot<Coded>("Carta Mov", "Mov", ({ code }) => code),
  cardSlot<Coded>("Carta diplo", "Diplo", ({ code }) => code),
];

const figure = (
  header: string,
  hint: string,
  pick: (figures: UnitFigures) => number,
  formula: (at: References) => string,
  format?: string,
) =>
  derived<Coded, Facts>(header, hint, {
    formula,
    format,
    value({ code }, { figures }) {
      const found = figures.unit(code);
      return found ? pick(found) : null;
    },
  });

const TOTAL = "0.00";

const cardBonus = (at: References, slot: string): string =>
  sumOf(at, "Cartas", "Cantidad", "Puesto", `${at.cell("N°")}&" ${slot}"`);

const movWithCards = (at: References, base = at.cell("Mov")): string =>
  `MAX(0,${base}+${cardBonus(at, "Mov")})`;

/** R11, for a defender. A player is not told how well a foreign settlement is defended. */
function terrain(at: References, owner: string, inCastle: string): string {
  const here = at.cell("Estación");
  const land = (header: string) => at.column("Territorios", header);
  const own = (header: string) => `SUMIFS(${land(header)},${land("N°")},${here},${land("Jugador")},${owner})`;
  const settled = ["Territorios", "Extranjeros"]
    .filter(at.has)
    .map((sheet) => countOf(at, sheet, "N°", here));
  const open = sumOf(at, "Estaciones", "Defensa", "N°", here);
  return `IF(${settled.join("+")}=0,${open},${own("Defensa total")}+IF(${isYes(inCastle)},${own("Defensa del castillo")},0))`;
}

export const PERSONALITIES: Table<Personality, Facts> = {
  name: "Personalidades",
  about: "Los samuráis con nombre. El daimyo es el que tiene más gloria.",
  columns: [
    CODE,
    stored("Nombre", "name", text, "Su nombre."),
    OWNER,
    stored("Tipo", "type", word(PERSONALITY_TYPES), "Un bushi no lidera shugenjas, ni al revés."),
    STATION,
    stored("Ini", "ini", number, "Iniciativa: la mayor golpea primero en un duelo."),
    ...PROFILE,
    stored("Gloria", "glory", amount, "No se compra con experiencia."),
    EXPERIENCE,
    figure(
      "Ataque total",
      "At más su carta.",
      (f) => f.attack,
      (at) => `${at.cell("At")}+${cardBonus(at, "At")}`,
    ),
    figure(
      "Def en combate",
      "Def más su carta, sin el terreno.",
      (f) => f.defence - f.terrain,
      (at) => `${at.cell("Def")}+${cardBonus(at, "Def")}`,
    ),
    figure("Mov del mes", "Mov más su carta. El tiempo no la frena.", (f) => f.mov, movWithCards),
    ...SLOTS,
    stored("Lidera", "leads", optional(nameIn("Tropas")), "El código de la tropa que lidera."),
    stored("At de mando", "leadAt", amount, "Lo que suma al At de la tropa que lidera."),
    stored("Def de mando", "leadDef", amount, "Lo que suma a la Def de la tropa que lidera."),
    stored("Duelos", "duels", orElse(word(ANSWERS), "accept"), "Lo que responde si la desafían."),
    stored("Cautiva de", "captor", optional(player), "El jugador que la tiene presa."),
    RANK,
    ...WHEREABOUTS,
  ],
};

const strength = ({ cell }: References): string =>
  `IF(${cell("Fuerza")}="",${FULL_STRENGTH},${cell("Fuerza")})`;

/** R6 */
function fighting(at: References, stat: "At" | "Def"): string {
  const leader = sumOf(at, "Personalidades", `${stat} de mando`, "Lidera", at.cell("N°"));
  return `${at.cell(stat)}*${strength(at)}/${FULL_STRENGTH}+${cardBonus(at, stat)}+${leader}`;
}

const resupplyFigure = (header: string, hint: string, call: string, part: "koku" | "turns") =>
  derived<Troop, Facts>(header, hint, {
    formula: (at) =>
      `IF(${strength(at)}=${FULL_STRENGTH},"",ROKUGAN.${call}(${FULL_STRENGTH}-${at.cell("Fuerza")}))`,
    value: (troop) => resupply(FULL_STRENGTH - troop.strength)?.[part] || null,
  });

export const TROOPS: Table<Troop, Facts> = {
  name: "Tropas",
  about: "Cada tropa, con sus valores tal como combate: fuerza, cartas y líder incluidos.",
  columns: [
    CODE,
    OWNER,
    stored("Tipo", "type", word(TROOP_TYPES), "Bushi, shugenja o especial."),
    STATION,
    stored(
      "Ejército",
      "army",
      optional(nameIn("Ejércitos")),
      "El código de su ejército; en blanco si va sola.",
    ),
    ...PROFILE,
    stored("Fuerza", "strength", orElse(whole, FULL_STRENGTH), "100, 75, 50 o 25. En blanco, 100."),
    EXPERIENCE,
    figure(
      "At en combate",
      "At por su fuerza, más carta y líder.",
      (f) => f.attack,
      (at) => fighting(at, "At"),
      TOTAL,
    ),
    figure(
      "Def en combate",
      "Def por su fuerza, más carta y líder, sin el terreno.",
      (f) => f.defence - f.terrain,
      (at) => fighting(at, "Def"),
      TOTAL,
    ),
    figure(
      "Terreno",
      "Lo que suma a su defensa si la atacan aquí, cuando va sola.",
      (f) => f.terrain,
      (at) => `IF(${at.cell("Ejército")}<>"",0,${terrain(at, at.cell("Jugador"), at.cell("En castillo"))})`,
    ),
    derived("Mov con carta", "Mov más su carta, con buen tiempo.", {
      formula: movWithCards,
      value: ({ code, mov }, { cardAt, deck }) =>
        Math.max(0, mov + (deck.get(cardAt.get(`${code} Mov`)?.name ?? "")?.amount ?? 0)),
    }),
    derived("Líder", "La personalidad que la lidera.", {
      formula: (at) => lookUp(at, "Personalidades", "N°", "Lidera", at.cell("N°")),
      value: ({ code }, { leaders }) => leaders.get(code)?.code ?? null,
    }),
    ...SLOTS,
    resupplyFigure("Koku para reponer", "Lo que cuesta reabastecerla.", "COSTE_REABASTECIMIENTO", "koku"),
    resupplyFigure(
      "Turnos para reponer",
      "Lo que tarda en reabastecerse.",
      "TURNOS_REABASTECIMIENTO",
      "turns",
    ),
    stored("Reabasteciendo", "resupplyLeft", count, "Turnos que le faltan, si se está reabasteciendo."),
    RANK,
    ...WHEREABOUTS,
  ],
};

/** Blank until the army has a troop, since an army of none has no totals. */
const ifManned = (at: References, formula: string): string => `IF(${at.cell("Tropas")}=0,"",${formula})`;

const firstTroops = (at: References, header: string): string =>
  lookUp(at, "Tropas", header, "Ejército", at.cell("N°"));

const armyTotal = (at: References, call: string, values: string, bonuses: readonly string[]): string => {
  const troops = ["Ejército", values].map((header) => at.column("Tropas", header));
  return ifManned(at, `ROKUGAN.${call}(${[...troops, ...bonuses, at.cell("N°"), at.form("Reglas")].join()})`);
};

export const monthsMov = (at: References, mov: string): string =>
  `ROKUGAN.MOVIMIENTO(${mov},${at.column("General", "Turno")})`;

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
