/** The sheets on which a player gives orders. Their grey cells are read as text, for the checker to judge. */
import { COURIERS, COURT_VERBS, SETTLEMENT_VERBS, UNIT_VERBS } from "../../../game/orders/verbs";
import { PROPOSAL_KINDS } from "../../../game/state/court";
import type {
  AnswerOrders,
  CourtOrders,
  LetterOrders,
  SettlementOrders,
  UnitOrders,
} from "../../../game/state/orders";
import { ANSWERS } from "../../../game/state/units";
import { TRAINING } from "../../../rules/settlements";
import { PERSONALITY_TYPES, TROOP_TYPES } from "../../../rules/units";
import { spell, spellings } from "../../../rules/words";
import { ifEmpty } from "../../blanks";
import { derived, stored, type Table } from "../../description";
import { digits, offering, text } from "../../kinds";
import type { Facts } from "../facts";
import { countOf, sumOf } from "../vocabulary";
import { monthsMov } from "./unit-columns";

const ISSUED = { zone: "plain" } as const;

function describe(code: string, { personalities, troops }: Facts): string {
  const [personality, troop] = [personalities.get(code), troops.get(code)];
  if (personality) return spell(PERSONALITY_TYPES, personality.type);
  return troop ? `tropa ${spell(TROOP_TYPES, troop.type)}` : "ejército";
}

/** What a unit is doing, or is part of, before it is given any order. */
function underWay(code: string, { state, personalities, troops, figures }: Facts): string | null {
  const [personality, troop] = [personalities.get(code), troops.get(code)];
  const member = personality ?? troop ?? state.troops.find(({ army }) => army === code);
  const block = state.blocks.find(({ force }) => force === code);
  const doings = [
    personality?.captor && `cautiva de ${personality.captor}`,
    personality?.leads && `lidera ${personality.leads}`,
    troop?.army && `en ${troop.army}`,
    troop?.resupplyLeft && `reabasteciendo (faltan ${troop.resupplyLeft})`,
    block && (block.besieging === null ? "control" : `asedia ${block.besieging}`),
    member?.aboard && `a bordo (Mov ${figures.unit(code)?.movBySea})`,
    member?.inCastle && "en el castillo",
    member?.heldBy.length && `retenida por ${member.heldBy.join(", ")}`,
  ];
  return doings.filter(Boolean).join("; ") || null;
}

const ACTION = offering(spellings(UNIT_VERBS));
const ACTION_HINT =
  "Movimiento + ataque, movimiento + especial, dos movimientos distintos o dos especiales distintas.";
const TARGET_HINT =
  "Mover: la ruta, estación por estación (12-13-14). Atacar: un código, un jugador o «cualquiera». Unirse o Desafiar: un código. Asediar: una estación. Jugar carta: su nombre.";
const DETAIL_HINT =
  "Asediar: los jugadores que dejas pasar. Desafiar: iaijutsu, kenjutsu o magia. Jugar carta: su objetivo. Regalar o Vender: el qué.";
const CARDS_HINT = "Las cartas de tu mano que le das, por su nombre y separadas por comas.";

export const UNIT_ORDERS: Table<UnitOrders, Facts> = {
  name: "Turno",
  about:
    "Hasta dos acciones por unidad; sin ninguna, descansa. «Estado» queda en blanco hasta que abras el panel.",
  columns: [
    stored("N°", "unit", { ...text, required: true }, "El código de la unidad.", ISSUED),
    derived("Nombre", "Solo las personalidades tienen nombre.", {
      width: 19,
      value: ({ unit }, { personalities }) => personalities.get(unit)?.name || null,
    }),
    derived("Tipo", "Qué clase de unidad es.", {
      width: 13,
      value: ({ unit }, facts) => describe(unit, facts),
    }),
    derived("Estación", "Donde empieza el turno.", {
      value: ({ unit }, { figures }) => figures.unit(unit)?.station ?? null,
    }),
    derived("Mov del mes", "Estaciones que puede recorrer por tierra este mes.", {
      formula(at) {
        const own = (sheet: string, header: string) => sumOf(at, sheet, header, "N°", at.cell("N°"));
        const troop = monthsMov(at, own("Tropas", "Mov con carta"));
        const other = `${own("Personalidades", "Mov del mes")}+${own("Ejércitos", "Mov del mes")}`;
        return `IF(${countOf(at, "Tropas", "N°", at.cell("N°"))}>0,${troop},${other})`;
      },
      value: ({ unit }, { figures }) => figures.unit(unit)?.mov ?? 0,
    }),
    derived("En curso", "Lo que sigue haciendo sin que se lo ordenes.", {
      width: 14,
      wrap: true,
      value: ({ unit }, facts) => underWay(unit, facts),
    }),
    stored("Orden", "rank", digits, "Entre tus unidades, actúa antes el número más bajo."),
    stored("Acción 1", "action1", ACTION, ACTION_HINT, { width: 16 }),
    stored("Objetivo 1", "target1", text, TARGET_HINT, { width: 16, wrap: true }),
    stored("Detalle 1", "detail1", text, DETAIL_HINT, { width: 12, wrap: true }),
    stored("Acción 2", "action2", ACTION, ACTION_HINT, { width: 16 }),
    stored("Objetivo 2", "target2", text, TARGET_HINT, { width: 16, wrap: true }),
    stored("Detalle 2", "detail2", text, DETAIL_HINT, { width: 12, wrap: true }),
    stored(
      "Experiencia",
      "experience",
      text,
      "En qué gasta su Exp, a un punto cada +1: «At+2, Def». No cuesta acción.",
    ),
    stored("Cartas", "cards", offering("Cartas"), CARDS_HINT, { width: 14, wrap: true }),
    stored(
      "Duelos",
      "duels",
      offering(spellings(ANSWERS)),
      "Solo personalidades. Rechazar un desafío cuesta 1 de honor y 1 de gloria.",
    ),
    derived("Estado", "Cuántas acciones has escrito. Si valen o no, lo dice el panel.", {
      live: true,
      width: 11,
      formula: ({ cell }) =>
        `CHOOSE(1+${ifEmpty(cell("Acción 1"), 0, 1)}+${ifEmpty(cell("Acción 2"), 0, 1)},"sin acción","1 acción","2 acciones")`,
      value: ({ action1, action2 }) =>
        ["sin acción", "1 acción", "2 acciones"][[action1, action2].filter(Boolean).length] ?? null,
    }),
  ],
};

export const SETTLEMENT_ORDERS: Table<SettlementOrders, Facts> = {
  name: "Asentamientos",
  about: "La acción de cada asentamiento. Las tropas que puedes entrenar están en la hoja Catálogo.",
  columns: [
    stored("N°", "station", { ...digits, required: true }, "El número de su estación.", ISSUED),
    derived("Nombre", "Su nombre.", {
      width: 24,
      value: ({ station }, { stations }) => stations.get(Number(station))?.name || null,
    }),
    derived("Plazas libres", "Cuántas tropas más puede entrenar a la vez.", {
      value({ station }, { state }) {
        const here = (row: { station: number }) => row.station === Number(station);
        const type = state.settlements.find(here)?.type;
        return Math.max(0, ((type && TRAINING[type]) ?? 0) - state.trainings.filter(here).length);
      },
    }),
    stored("Acción", "action", offering(spellings(SETTLEMENT_VERBS)), "Entrenar, o nada."),
    stored("Objetivo", "target", offering("Catálogo"), "Las tropas que entrena, separadas por comas.", {
      width: 40,
      wrap: true,
    }),
    stored("Cartas", "cards", offering("Cartas"), CARDS_HINT, { width: 28, wrap: true }),
  ],
};

export const LETTER_ORDERS: Table<LetterOrders, Facts> = {
  name: "Mensajes",
  about: "Tus mensajes a otros jugadores. Llegan con el próximo informe, si nadie los intercepta.",
  columns: [
    stored("Para", "to", offering("Jugadores"), "El jugador al que escribes."),
    stored(
      "Medio",
      "by",
      offering(spellings(COURIERS)),
      "A la paloma la cazan los halcones; al mensajero lo paran los controles.",
    ),
    stored(
      "Ruta",
      "route",
      text,
      "Estación por estación (12-13-14), o el código de la personalidad que lo lleva.",
      { width: 22, wrap: true },
    ),
    stored("Texto", "text", text, "El mensaje. Alt+Intro empieza otra línea.", { width: 70, wrap: true }),
    stored("Regalo", "gift", offering("Cartas"), "Una carta de objeto que lo acompaña.", { width: 20 }),
  ],
};

export const COURT_ORDERS: Table<CourtOrders, Facts> = {
  name: "Corte",
  about:
    "Lo que tu daimyo decide por toda la familia: objetivo, misiones, papeles, títulos. No cuesta acción.",
  columns: [
    stored("Acción", "action", offering(spellings(COURT_VERBS)), "Algunas exigen un título."),
    stored("Objetivo", "target", text, "El jugador, la misión o el número del objetivo.", { width: 28 }),
    stored("Detalle", "detail", text, "Lo que pides u ordenas, si la acción lo necesita.", {
      width: 44,
      wrap: true,
    }),
  ],
};

export const ANSWER_ORDERS: Table<AnswerOrders, Facts> = {
  name: "Respuestas",
  about: "Las ofertas y exigencias que te han hecho, si las hay.",
  columns: [
    stored("N°", "number", { ...digits, required: true }, "El número de la propuesta.", ISSUED),
    derived("Propuesta", "Está entera en la hoja Propuestas.", {
      width: 70,
      wrap: true,
      value({ number }, { state }) {
        const proposal = state.proposals.find((other) => other.number === Number(number));
        if (!proposal) return null;
        const { from, kind, subject, koku } = proposal;
        return [`De ${from}: ${spell(PROPOSAL_KINDS, kind)}`, subject, koku && `${koku} koku`]
          .filter(Boolean)
          .join(" · ");
      },
    }),
    stored("Respuesta", "answer", offering(spellings(ANSWERS)), "Aceptar o rechazar."),
  ],
};
