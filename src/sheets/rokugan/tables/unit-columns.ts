/** The columns and formulas that personalities, troops and armies share. */
import type { UnitFigures } from "../../../game/figures";
import { derived, stored, type References } from "../../description";
import { name, namesIn, number, optional, orElse, whole } from "../../kinds";
import type { Facts } from "../facts";
import { amount, count, countOf, isYes, player, station, sumOf, yesNo } from "../vocabulary";
import { cardSlot } from "./cards";

interface Coded {
  readonly code: string;
}

export const CODE = stored("N°", "code", name, "Las dos letras del jugador y un número que no se repite.", {
  width: 8,
});
export const OWNER = stored("Jugador", "owner", player, "De quién es.");
export const RANK = stored(
  "Orden",
  "rank",
  orElse(number, 1),
  "Con este orden llega rellena la ficha de turno.",
);
export const EXPERIENCE = stored("Exp", "xp", count, "Puntos de experiencia sin gastar.");
export const STATION = stored("Estación", "station", station, "El número de la estación donde está.");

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

export const WHEREABOUTS = [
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

export const SLOTS = [
  cardSlot<Coded>("Carta at", "At", ({ code }) => code),
  cardSlot<Coded>("Carta Def", "Def", ({ code }) => code),
  cardSlot<Coded>("Carta Mov", "Mov", ({ code }) => code),
  cardSlot<Coded>("Carta diplo", "Diplo", ({ code }) => code),
];

export const figure = (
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

export const TOTAL = "0.00";

export const cardBonus = (at: References, slot: string): string =>
  sumOf(at, "Cartas", "Cantidad", "Puesto", `${at.cell("N°")}&" ${slot}"`);

export const movWithCards = (at: References, base = at.cell("Mov")): string =>
  `MAX(0,${base}+${cardBonus(at, "Mov")})`;

/** R11, for a defender. A player is not told how well a foreign settlement is defended. */
export function terrain(at: References, owner: string, inCastle: string): string {
  const here = at.cell("Estación");
  const land = (header: string) => at.column("Territorios", header);
  const own = (header: string) => `SUMIFS(${land(header)},${land("N°")},${here},${land("Jugador")},${owner})`;
  const settled = ["Territorios", "Extranjeros"]
    .filter(at.has)
    .map((sheet) => countOf(at, sheet, "N°", here));
  const open = sumOf(at, "Estaciones", "Defensa", "N°", here);
  return `IF(${settled.join("+")}=0,${open},${own("Defensa total")}+IF(${isYes(inCastle)},${own("Defensa del castillo")},0))`;
}

export const monthsMov = (at: References, mov: string): string =>
  `ROKUGAN.MOVIMIENTO(${mov},${at.column("General", "Turno")})`;
