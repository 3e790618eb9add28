import type { TroopType } from "../../rules/units";
import type { TroopDesign } from "../state/units";

type Row = readonly [
  name: string,
  onlyFor: string,
  type: TroopType,
  goes: "foot" | "horse",
  at: number,
  def: number,
  mov: number,
  magicAt: number,
  magicDef: number,
  diplo: number,
  honour: number,
  upkeep: number,
  cost: number,
  turns: number,
];

// prettier-ignore
const ROWS: readonly Row[] = [
  //                                                           At Def Mov  magic  Dip Hon Mant cost turns
  ["Samuráis",                "",          "bushi",    "foot",  5, 5, 3,   0, 2,   2, 5,   3, 10, 2],
  ["Ashigaru",                "",          "bushi",    "foot",  3, 3, 3,   0, 1,   0, 2,   1,  5, 1],
  ["Arqueros",                "",          "bushi",    "foot",  6, 3, 3,   0, 1,   1, 4,   2,  9, 2],
  ["Jinetes",                 "",          "bushi",    "horse", 6, 4, 4,   0, 2,   2, 5,   4, 14, 3],
  ["Shugenjas",               "",          "shugenja", "foot",  3, 3, 3,   6, 6,   3, 5,   3, 12, 3],
  ["Lanceros de la Melena",   "León",      "bushi",    "foot",  7, 5, 3,   0, 2,   1, 7,   4, 13, 2],
  ["Juramentados del Alba",   "León",      "special",  "foot", 10, 2, 3,   0, 2,   0, 8,   4, 16, 3],
  ["Guardia de la Garza",     "Grulla",    "bushi",    "foot",  5, 6, 3,   0, 2,   4, 7,   3, 12, 2],
  ["Espadas de Plata",        "Grulla",    "special",  "foot",  8, 5, 3,   0, 3,   5, 8,   5, 18, 3],
  ["Centinelas del Muro",     "Cangrejo",  "bushi",    "foot",  5, 7, 2,   0, 4,   0, 4,   3, 12, 2],
  ["Mazas de Hierro",         "Cangrejo",  "special",  "foot",  7, 8, 2,   0, 4,   0, 4,   5, 19, 3],
  ["Montañeses de Dos Sables","Dragón",    "bushi",    "foot",  6, 6, 3,   0, 3,   1, 6,   4, 13, 2],
  ["Monjes de la Cumbre",     "Dragón",    "special",  "foot",  6, 6, 4,   4, 6,   2, 6,   4, 18, 3],
  ["Máscaras Rojas",          "Escorpión", "bushi",    "foot",  6, 4, 4,   0, 2,   4, 2,   3, 11, 2],
  ["Hijos del Crepúsculo",    "Escorpión", "special",  "foot",  9, 3, 4,   2, 3,   5, 1,   4, 17, 3],
  ["Custodios del Santuario", "Fénix",     "bushi",    "foot",  5, 6, 3,   1, 5,   2, 7,   3, 12, 2],
  ["Maestros de la Llama",    "Fénix",     "shugenja", "foot",  7, 4, 3,   9, 8,   3, 6,   4, 17, 3],
  ["Guardia de las Cenizas",  "Fénix",     "special",  "foot",  7, 6, 3,   5, 6,   2, 7,   5, 18, 3],
  ["Jinetes de la Estepa",    "Unicornio", "bushi",    "horse", 6, 4, 5,   0, 2,   1, 4,   3, 13, 2],
  ["Lanzas del Viento",       "Unicornio", "special",  "horse", 8, 5, 5,   0, 2,   1, 7,   5, 20, 3],
  ["Legionarios del Trono",   "Imperial",  "bushi",    "foot",  6, 6, 3,   0, 3,   3, 7,   4, 13, 2],
  ["Guardia del Crisantemo",  "Imperial",  "special",  "foot",  7, 7, 3,   0, 5,   4, 9,   5, 20, 3],
  ["Arqueros de Escama",      "Naga",      "bushi",    "foot",  6, 5, 3,   1, 4,   0, 4,   3, 12, 2],
  ["Constrictores",           "Naga",      "special",  "foot",  8, 6, 2,   3, 5,   0, 4,   5, 18, 3],
  ["Corsarios de la Tormenta","Mantis",    "special",  "foot",  7, 4, 4,   0, 2,   2, 3,   4, 15, 3],
  ["Guardabosques",           "Zorro",     "special",  "foot",  5, 6, 4,   3, 5,   2, 5,   4, 15, 3],
  ["Tiradores del Aguijón",   "Avispa",    "special",  "foot",  9, 2, 4,   0, 2,   1, 4,   4, 15, 3],
  ["Horda de Trasgos",        "Tierras Sombrías", "bushi",   "foot", 5, 3, 3,   0, 2,   0, 0,   1,  5, 1],
  ["Oni",                     "Tierras Sombrías", "special", "foot", 9, 7, 2,   5, 6,   0, 0,   4, 20, 4],
];

/** R28: the book has no troop values, so these are invented. */
export const CATALOGUE: readonly TroopDesign[] = ROWS.map(
  ([name, onlyFor, type, goes, at, def, mov, magicAt, magicDef, diplo, honour, upkeep, cost, turns]) => ({
    name,
    onlyFor,
    type,
    mounted: goes === "horse",
    at,
    def,
    mov,
    magicAt,
    magicDef,
    diplo,
    honour,
    upkeep,
    cost,
    turns,
  }),
);
