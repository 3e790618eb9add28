import {
  GOALS,
  MISSION_STATES,
  OFFICES,
  PACT_KINDS,
  PROPOSAL_KINDS,
  type CarriedLetter,
  type Mission,
  type MissionDesign,
  type Pact,
  type Proposal,
  type Title,
} from "../../../game/state/court";
import { stored, type Table } from "../../description";
import { name, nameIn, optional, text, whole, word } from "../../kinds";
import type { Facts } from "../facts";
import { amount, count, lastTurn, player, yesNo, station } from "../vocabulary";

const FROM = stored("De", "from", player, "El jugador del que parte.");
const TO = stored("Para", "to", player, "El jugador al que va.");
const UNTIL = stored("Hasta el turno", "until", lastTurn, "Su último turno; en blanco, no caduca.");
const PROSE = { width: 70, wrap: true };

export const PACTS: Table<Pact, Facts> = {
  name: "Pactos",
  about: "Papeles de viaje, alianzas y enemistades. Una alianza obliga a los dos.",
  columns: [
    stored("Pacto", "kind", word(PACT_KINDS), "De qué clase es."),
    FROM,
    TO,
    stored("Turno", "turn", count, "Cuándo se hizo."),
  ],
};

export const TITLES: Table<Title, Facts> = {
  name: "Títulos",
  about: "Los cargos del Imperio. Los ostenta el daimyo de cada jugador.",
  columns: [
    stored("Título", "office", word(OFFICES), "El cargo."),
    stored("Jugador", "player", player, "Quién lo tiene."),
    UNTIL,
    stored("Castillo", "seat", optional(station), "El asentamiento que va con el cargo."),
  ],
};

export const PROPOSALS: Table<Proposal, Facts> = {
  name: "Propuestas",
  about: "Ofertas y exigencias que esperan respuesta en este turno.",
  columns: [
    stored("N°", "number", whole, "Cuenta desde 1 para cada destinatario."),
    stored("Propuesta", "kind", word(PROPOSAL_KINDS), "De qué clase es."),
    FROM,
    TO,
    stored("Título", "office", optional(word(OFFICES)), "El cargo que respalda una exigencia."),
    stored("Asunto", "subject", text, "La carta, misión, estación, tropa o jugador de que trata.", {
      width: 40,
      wrap: true,
    }),
    stored("Koku", "koku", amount, "El precio o el tributo."),
  ],
};

export const CARRIED_LETTERS: Table<CarriedLetter, Facts> = {
  name: "Correos",
  about: "Mensajes que una personalidad lleva en mano y aún no ha entregado.",
  columns: [
    FROM,
    TO,
    stored("Portador", "carrier", nameIn("Personalidades"), "El código de quien lo lleva."),
    stored("Texto", "text", text, "El mensaje.", PROSE),
    stored("Regalo", "gift", text, "Una carta de objeto que lo acompaña."),
  ],
};

export const MISSION_LIST: Table<MissionDesign, Facts> = {
  name: "Misiones",
  about: "Qué pide y qué da cada misión.",
  columns: [
    stored("Misión", "name", name, "Su nombre, distinto del de las demás."),
    stored("Clanes menores", "minor", yesNo, "Sí: solo para ellos. No: para los demás."),
    stored("Meta", "goal", word(GOALS), "Lo que se cuenta."),
    stored("Cantidad", "amount", amount, "Cuánto hay que alcanzar."),
    stored("Turnos", "turns", count, "El plazo; 0 es sin plazo."),
    stored("Gloria", "glory", amount, "La que da al cumplirla."),
    stored("Exp", "xp", count, "La que da al cumplirla."),
    stored("Puntos", "points", amount, "Los que da al cumplirla."),
    stored("Castigo", "penalty", amount, "Gloria que se pierde si vence el plazo."),
    stored("Texto", "text", text, "Lo que lee el jugador.", PROSE),
  ],
};

export const MISSIONS: Table<Mission, Facts> = {
  name: "Encargos",
  about: "Las misiones ofrecidas o en marcha.",
  columns: [
    stored("Misión", "name", nameIn("Misiones"), "Una misión de la hoja Misiones."),
    stored("Jugador", "owner", player, "A quién se le ofreció."),
    stored("Estado", "state", word(MISSION_STATES), "Ofrecida, aceptada o rechazada."),
    UNTIL,
    stored("Progreso", "progress", amount, "Lo que lleva conseguido."),
  ],
};
