import { ANSWERS, type Personality, type Troop } from "../../../game/state/units";
import { FULL_STRENGTH, resupply } from "../../../rules/strength";
import { PERSONALITY_TYPES, TROOP_TYPES } from "../../../rules/units";
import { ifEmpty } from "../../blanks";
import { derived, stored, type References, type Table } from "../../description";
import { nameIn, number, optional, orElse, text, whole, word } from "../../kinds";
import type { Facts } from "../facts";
import { amount, count, lookUp, player, sumOf } from "../vocabulary";
import {
  cardBonus,
  CODE,
  EXPERIENCE,
  figure,
  movWithCards,
  OWNER,
  PROFILE,
  RANK,
  SLOTS,
  STATION,
  terrain,
  TOTAL,
  WHEREABOUTS,
} from "./unit-columns";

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

const strength = ({ cell }: References): string => ifEmpty(cell("Fuerza"), FULL_STRENGTH);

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
      (at) => ifEmpty(at.cell("Ejército"), terrain(at, at.cell("Jugador"), at.cell("En castillo")), 0),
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
