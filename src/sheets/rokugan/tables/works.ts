/** What takes several turns: training troops, and holding a checkpoint or a siege. */
import type { Block, Training, TroopDesign } from "../../../game/state/units";
import { TROOP_TYPES } from "../../../rules/units";
import { stored, type Table } from "../../description";
import { name, nameIn, number, optional, text, whole, word } from "../../kinds";
import type { Facts } from "../facts";
import { player, players, station } from "../vocabulary";
import { PROFILE } from "./unit-columns";

export const CATALOGUE: Table<TroopDesign, Facts> = {
  name: "Catálogo",
  about: "Las tropas que se pueden entrenar.",
  columns: [
    stored("Tropa", "name", name, "El nombre con el que se pide."),
    stored("Solo para", "onlyFor", text, "El único jugador o clan que la entrena; en blanco, todos."),
    stored("Tipo", "type", word(TROOP_TYPES), "Bushi, shugenja o especial."),
    stored("Coste", "cost", number, "Koku que se pagan al pedirla."),
    stored("Turnos", "turns", whole, "Lo que tarda en estar lista."),
    ...PROFILE,
  ],
};

export const TRAININGS: Table<Training, Facts> = {
  name: "Entrenamientos",
  about: "Las tropas que se están entrenando.",
  columns: [
    stored("Asentamiento", "station", station, "Dónde se entrena."),
    stored("Jugador", "owner", player, "Quién la pidió."),
    stored("Tropa", "design", nameIn("Catálogo"), "Una tropa de la hoja Catálogo."),
    stored("Turnos", "turnsLeft", whole, "Los que le faltan."),
  ],
};

export const BLOCKS: Table<Block, Facts> = {
  name: "Bloqueos",
  about: "Los controles y asedios en pie. Cada uno está donde esté su fuerza.",
  columns: [
    stored("Fuerza", "force", nameIn("Tropas", "Ejércitos"), "El código de la tropa o el ejército."),
    stored("Asedia", "besieging", optional(station), "El asentamiento asediado; en blanco, es un control."),
    stored("Deja pasar a", "pass", players, "Jugadores, separados por comas.", { width: 32 }),
  ],
};
