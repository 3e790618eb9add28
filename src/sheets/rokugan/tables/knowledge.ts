import { DECISION_KINDS, type Decision } from "../../../game/state/decisions";
import {
  MARKS,
  SECTIONS,
  SEEN_KINDS,
  SEEN_TYPES,
  type ChronicleLine,
  type OwnerSeen,
  type ReportLine,
  type Sighting,
} from "../../../game/state/knowledge";
import { stored, type Table } from "../../description";
import { name, optional, text, whole, wholes, word } from "../../kinds";
import type { Facts } from "../facts";
import { count, player, players, station, yesNo } from "../vocabulary";

const VIEWER = stored("Observador", "viewer", player, "El jugador que lo vio.");

export const SIGHTINGS: Table<Sighting, Facts> = {
  name: "Avistamientos",
  about: "Lo último que se vio de cada unidad ajena. El tipo solo lo averigua una personalidad.",
  columns: [
    stored("N°", "code", name, "El código de la unidad vista."),
    stored("Jugador", "owner", player, "De quién es."),
    stored("Turno", "turn", whole, "Cuándo se la vio."),
    stored("Ruta", "route", { ...wholes, required: true }, "Las estaciones donde se la vio, en orden."),
    stored("Clase", "kind", optional(word(SEEN_KINDS)), "Tropa, ejército o personalidad, si se sabe."),
    stored("Tipo", "type", optional(word(SEEN_TYPES)), "Su tipo, si se sabe."),
    stored("Dentro de", "within", optional(name), "La fuerza con la que iba."),
    stored("Destruida", "dead", yesNo, "Si se la vio caer."),
    VIEWER,
  ],
};

export const OWNERS_SEEN: Table<OwnerSeen, Facts> = {
  name: "Noticias",
  about: "Los cambios de dueño de los que se ha enterado cada jugador.",
  columns: [
    VIEWER,
    stored("Asentamiento", "station", station, "El número de su estación."),
    stored("Jugador", "owner", optional(player), "El dueño que vio."),
    stored("Turno", "turn", whole, "Cuándo lo vio."),
  ],
};

const LINE = [
  stored("Sección", "section", word(SECTIONS), "La parte del informe."),
  stored("Texto", "text", text, "Lo que pasó.", { width: 90, wrap: true }),
  stored("Unidad", "unit", optional(name), "La unidad de que trata."),
  stored("Estaciones", "stations", wholes, "La ruta o el lugar."),
  stored("En el mapa", "mark", optional(word(MARKS)), "Cómo lo dibuja el mapa."),
];

const isScroll = ({ section }: ReportLine): boolean => section === "letters";

export const REPORT: Table<ReportLine, Facts> = {
  name: "Informe",
  about: "Lo que pasó en el turno anterior, y los mensajes que has recibido.",
  columns: LINE,
  isScroll,
};

export const CHRONICLE: Table<ChronicleLine, Facts> = {
  name: "Crónica",
  about: "Lo que pasó en el turno anterior. Cada jugador lee solo las líneas que lo nombran como lector.",
  columns: [
    ...LINE,
    stored("Lectores", "readers", players, "Los jugadores que reciben esta línea, separados por comas."),
    stored("Paso", "step", count, "El paso del movimiento en que ocurrió."),
  ],
  isScroll,
};

export const DECISIONS: Table<Decision, Facts> = {
  name: "Decisiones",
  about: "Lo que el máster decidió al resolver el turno anterior. Sirve para repetirlo igual.",
  columns: [
    stored("Decisión", "kind", word(DECISION_KINDS), "De qué clase es."),
    stored("Sobre", "subject", text, "La unidad, el jugador o la pregunta."),
    stored("Valor", "value", text, "Lo decidido.", { width: 60, wrap: true }),
  ],
};
