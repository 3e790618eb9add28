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
import type { Role } from "../../drawing";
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

const SECTION = stored("Sección", "section", word(SECTIONS), "La parte del informe.");
const TEXT = stored("Texto", "text", text, "Lo que pasó.", { width: 100, wrap: true });
const FOR_THE_MAP = [
  stored("Unidad", "unit", optional(name), "La unidad de que trata."),
  stored("Estaciones", "stations", wholes, "La ruta o el lugar."),
  stored("En el mapa", "mark", optional(word(MARKS)), "Cómo lo dibuja el mapa."),
];

/** A section's name shows once, letters are parchment, and battles and conquests catch the eye. */
function roleOf(header: string, line: ReportLine, above: ReportLine | undefined): Role {
  if (header === SECTION.header) return line.section === above?.section ? "margin" : "chapter";
  if (header !== TEXT.header) return "aside";
  if (line.section === "letters") return "scroll";
  return line.mark === "battle" || line.mark === "conquest" ? "headline" : "plain";
}

export const REPORT: Table<ReportLine, Facts> = {
  name: "Informe",
  about: "Lo que pasó en el turno anterior, y los mensajes que has recibido.",
  columns: [SECTION, TEXT, ...FOR_THE_MAP],
  roleOf,
};

const READERS = stored(
  "Lectores",
  "readers",
  players,
  "Los jugadores que reciben esta línea, separados por comas.",
  {
    width: 20,
    wrap: true,
  },
);

export const CHRONICLE: Table<ChronicleLine, Facts> = {
  name: "Crónica",
  about:
    "Todo lo que pasó en el turno anterior. Cada línea llega solo a sus lectores; sin ellos, es solo del máster.",
  columns: [
    SECTION,
    TEXT,
    READERS,
    ...FOR_THE_MAP,
    stored("Paso", "step", count, "El paso del movimiento en que ocurrió."),
  ],
  roleOf: (header, line, above) => (header === READERS.header ? undefined : roleOf(header, line, above)),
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
