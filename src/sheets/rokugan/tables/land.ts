import type { Road, Settlement, Station } from "../../../game/state/land";
import type { ForeignSettlement } from "../../../game/view";
import { MEDIA } from "../../../rules/movement";
import { CARDS_PER_SETTLEMENT, slotOf } from "../../../rules/cards";
import { SETTLEMENT_TYPES, TRAINING, WEALTHS } from "../../../rules/settlements";
import { ifEmpty } from "../../blanks";
import { derived, stored, type References, type Table } from "../../description";
import { number, optional, orElse, text, whole, word } from "../../kinds";
import type { Facts } from "../facts";
import { amount, count, isYes, lookUp, player, station, yesNo } from "../vocabulary";
import { cardSlot } from "./cards";

export const STATIONS: Table<Station, Facts> = {
  name: "Estaciones",
  about: "Los puntos del mapa.",
  columns: [
    stored("N°", "id", whole, "El número con el que aparece en las rutas."),
    stored("Nombre", "name", text, "Su nombre, si lo tiene."),
    stored("Terreno", "terrain", text, "Llanura, bosque, montaña…"),
    stored("X", "x", number, "Crece hacia el este."),
    stored("Y", "y", number, "Crece hacia el sur."),
    stored("Defensa", "defence", amount, "Ayuda al defensor donde no hay asentamiento."),
    stored(
      "Territorio",
      "territory",
      optional(player),
      "Un jugador o «nadie», si el máster lo decide; si no, en blanco.",
    ),
  ],
};

export const ROADS: Table<Road, Facts> = {
  name: "Caminos",
  about: "Cada camino o ruta marítima une dos estaciones en ambos sentidos.",
  columns: [
    stored("De", "from", station, "El número de una estación."),
    stored("A", "to", station, "El número de la otra."),
    stored("Por", "medium", orElse(word(MEDIA), "land"), "Tierra o mar."),
  ],
};

const ofStation = (header: string, field: "name" | "terrain") =>
  derived<Settlement, Facts>(header, "Viene de la hoja Estaciones.", {
    width: field === "name" ? 24 : 12,
    // Without the &"", a blank cell would show as 0.
    formula: (at) => `${lookUp(at, "Estaciones", header, "N°", at.cell("N°"))}&""`,
    value: (settlement, { stations }) => stations.get(settlement.station)?.[field] || null,
  });

/** R24: the table has no row for a temple or a poor capital. */
const NO_INCOME = "sin tabla";

function income({ cell }: References): string {
  const [type, wealth, entered] = [cell("Tipo"), cell("Riqueza"), cell("Ingreso fijado")];
  const noRow = `OR(${type}="",${wealth}="",${type}="templo",AND(${type}="capital",${wealth}="pobre"))`;
  const call = `ROKUGAN.KOKU_ASENTAMIENTO(${type},${wealth},0,${cell("Recortes")},${entered})`;
  return `IF(AND(${noRow},${ifEmpty(entered, 0)}=0),"${NO_INCOME}",${call})`;
}

const PLACES = Array.from({ length: CARDS_PER_SETTLEMENT }, (_, i) => i + 1);

export const SETTLEMENTS: Table<Settlement, Facts> = {
  name: "Territorios",
  about: "Los asentamientos, y lo que dará cada uno en la próxima cosecha.",
  columns: [
    stored("N°", "station", station, "El número de su estación."),
    ofStation("Nombre", "name"),
    ofStation("Terreno", "terrain"),
    stored("Jugador", "owner", optional(player), "De quién es; en blanco, de nadie."),
    stored("Riqueza", "wealth", word(WEALTHS), "Pobre, media o rica."),
    stored("Tipo", "type", word(SETTLEMENT_TYPES), "Con la riqueza, decide sus koku."),
    derived("Koku", "Su próxima cosecha, descontados los recortes.", {
      width: 9,
      formula: income,
      value: (settlement, { figures }) => figures.income(settlement) ?? NO_INCOME,
    }),
    derived("Entrenamiento", "Cuántas tropas entrena a la vez.", {
      formula: ({ cell }) =>
        `IF(OR(${cell("Tipo")}="",${cell("Tipo")}="templo"),0,ROKUGAN.ENTRENAMIENTO(${cell("Tipo")}))`,
      value: ({ type }) => TRAINING[type] ?? 0,
    }),
    stored("Defensa", "defence", amount, "Ayuda a las fuerzas de su dueño."),
    derived("Defensa total", "Defensa más sus cartas, sin el castillo.", {
      formula({ cell, column }) {
        const cards = (header: string) => column("Cartas", header);
        const bonus = `SUMIFS(${cards("Cantidad")},${cards("Asentamiento")},${cell("N°")},${cards("Hueco")},"Def")`;
        return `${ifEmpty(cell("Defensa"), 0)}+${bonus}`;
      },
      value: (settlement, { cardAt, deck }) =>
        PLACES.flatMap((place) => deck.get(cardAt.get(`${settlement.station} #${place}`)?.name ?? "") ?? [])
          .filter((design) => slotOf(design) === "defence")
          .reduce((sum, design) => sum + design.amount, settlement.defence),
    }),
    ...PLACES.map((place) => cardSlot<Settlement>(`Carta ${place}`, `#${place}`, (row) => row.station)),
    stored("Castillo", "castle", yesNo, "Si tiene castillo."),
    stored("Defensa del castillo", "castleDefence", amount, "Lo que suma a quienes han entrado en él."),
    stored("Mant del castillo", "castleUpkeep", amount, "Koku que cuesta el castillo cada año."),
    derived("Mant", "Koku que cuesta cada año.", {
      formula: ({ cell }) => `IF(${isYes(cell("Castillo"))},${ifEmpty(cell("Mant del castillo"), 0)},0)`,
      value: ({ castle, castleUpkeep }) => (castle ? castleUpkeep : 0),
    }),
    stored("Turnos de asedio", "siegeTurns", count, "Turnos seguidos que lleva cercado."),
    stored("Recortes", "cuts", count, "Cuartos perdidos de la próxima cosecha, con los del asedio actual."),
    stored(
      "Ingreso fijado",
      "income",
      amount,
      "Si pasa de 0, sustituye al de la tabla. Un templo lo necesita.",
    ),
    stored(
      "Dueño inicial",
      "startingOwner",
      optional(player),
      "El que todos conocen. Se rellena al resolver el turno 1.",
    ),
  ],
};

export const FOREIGN_SETTLEMENTS: Table<ForeignSettlement, Facts> = {
  name: "Extranjeros",
  about: "Los asentamientos que no son tuyos, con el último dueño del que tienes noticia.",
  columns: [
    stored("N°", "station", station, "El número de su estación."),
    stored("Tipo", "type", word(SETTLEMENT_TYPES), "Su tamaño."),
    stored("Jugador", "owner", optional(player), "Su dueño, que tú sepas."),
    stored("Visto en el turno", "since", count, "Cuándo lo supiste; 0 es el mapa inicial."),
  ],
};
