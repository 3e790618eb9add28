import type { Noun, Problem } from "../../game/problems";
import { UNIT_VERBS } from "../../game/orders/verbs";
import { writeRoute } from "../../game/roads";
import { MONTHS } from "../../rules/calendar";
import type { Slot } from "../../rules/cards";
import { ATTRIBUTES } from "../../rules/units";
import { spell } from "../../rules/words";
import type { Advice, Catalogue } from "../catalogue";
import { phrasing } from "../phrasing";
import { intrigueProblems } from "./intrigue-problems";

const { number, list, count } = phrasing("es");

/** What is asked for, and how to write it. */
const NOUNS: Record<Noun, Advice> = {
  action: ["una acción", "Elige una de la lista desplegable."],
  unit: ["una unidad tuya", "Escribe su N° tal como figura en tus hojas."],
  player: ["un jugador", "Escribe el jugador, su familia o su clan."],
  foe: ["un enemigo", "Escribe el N° de una unidad, un jugador o «cualquiera»."],
  station: ["una estación del mapa", "Escribe su número."],
  route: ["una ruta", "Escribe todas las estaciones, desde la de salida: 12-13-14."],
  design: ["una tropa de tu catálogo", "Escribe su nombre; separa varias con comas."],
  attribute: ["un atributo", "Escribe, por ejemplo: At+2, Def. La gloria y el mantenimiento no se compran."],
  answer: ["una respuesta", "Escribe «aceptar» o «rechazar»."],
  number: ["un número", "Escríbelo en cifras, sin separador de miles."],
  card: ["una carta tuya", "Escribe su nombre tal como figura en tus cartas."],
  goods: [
    "algo que puedas entregar",
    "Escribe una cantidad de koku, una carta tuya o una misión sin aceptar.",
  ],
  price: ["un precio", "Escribe la carta o la misión y su precio: Katana por 10 koku."],
  mission: ["una misión tuya", "Escribe su nombre."],
  duel: ["un tipo de duelo", "Escribe «iaijutsu», «kenjutsu» o «magia»."],
  courier: ["un medio de envío", "Escribe «paloma», «mensajero» o «personalidad»."],
  text: ["el texto", "Escríbelo en esta celda."],
  code: ["el N° de una unidad", "Son dos letras y un número: gd7."],
  objective: ["un objetivo del reglamento", "Escribe su número, del 1 al 10."],
  proposal: ["una propuesta pendiente", "Responde en la fila de la propuesta."],
};

const SLOTS: Record<Slot, string> = {
  attack: "Carta at",
  defence: "Carta Def",
  movement: "Carta Mov",
  diplomacy: "Carta diplo",
};

const RETYPE = "Vuelve a escribirla con un apóstrofo delante: '3-4.";

export const problems: Catalogue<Problem, Advice> = {
  ...intrigueProblems,

  missing: ({ noun }) => [`Falta ${NOUNS[noun][0]}.`, NOUNS[noun][1]],
  unknown: ({ noun, typed, suggestion }) => [
    `«${typed}» no es ${NOUNS[noun][0]}.`,
    suggestion ? `¿Querías decir «${suggestion}»?` : NOUNS[noun][1],
  ],
  routeIsDate: ({ typed }) => [`La hoja de cálculo ha convertido la ruta en una fecha (${typed}).`, RETYPE],
  routeIsDecimal: ({ typed }) => [
    `La hoja de cálculo ha convertido la ruta en un decimal (${typed}).`,
    RETYPE,
  ],
  routeTooShort: ({ typed, station }) => [
    `«${typed}» es una sola estación.`,
    `Escribe la ruta entera, empezando en ${station}.`,
  ],
  repeatedRow: ({ typed }) => [`${typed} tiene más de una fila.`, "Deja solo una."],
  unreadableCell: ({ cell }) => [
    `No se ha podido leer la celda ${cell}.`,
    "Escribe su valor a mano, sin fórmulas ni celdas combinadas.",
  ],

  illegalPair: ({ first, second }) => [
    `«${spell(UNIT_VERBS, first)}» y «${spell(UNIT_VERBS, second)}» no caben en un mismo turno.`,
    "Combina un movimiento con un ataque, con una acción especial o con un movimiento de otra clase; o dos especiales distintas.",
  ],
  insideForce: ({ unit, force }) => [
    `${unit} va con ${force} y no actúa por su cuenta.`,
    `Da la orden a ${force}, o usa antes «Separarse».`,
  ],
  newArmyActsSecond: ({ unit }) => [
    `El ejército que se forma con ${unit} solo tiene la Acción 2.`,
    "Pasa esta orden a la Acción 2.",
  ],
  captive: ({ unit }) => [`${unit} está en cautiverio.`, "Borra la orden."],
  unitGone: ({ unit }) => [`${unit} ya no existe en ese momento.`, "Da la orden a la unidad que queda."],
  afterDraw: () => ["Tras un empate no se actúa más en el turno.", "Repite la orden el turno que viene."],
  forcesOnly: () => ["Una personalidad sola no puede hacerlo.", "Da la orden a una tropa o a un ejército."],
  routeStartsElsewhere: ({ start, station }) => [
    `La ruta empieza en ${start}, pero la unidad está en ${station}.`,
    `Empiézala en ${station}.`,
  ],
  noRoad: ({ from, to, medium, detour }) => [
    `No hay ${medium === "sea" ? "ruta marítima" : "camino"} de ${from} a ${to}.`,
    detour && detour.length > 1
      ? `Escribe cada estación; lo más corto es ${writeRoute(detour)}.`
      : "Busca otra ruta en el mapa.",
  ],
  wrongMedium: ({ from, to, aboard }) =>
    aboard
      ? [
          `De ${from} a ${to} se va por tierra, y la unidad está embarcada.`,
          "Usa «Desembarcar» en la Acción 1.",
        ]
      : [`De ${from} a ${to} se va por mar.`, "Usa «Embarcar» en la Acción 1, desde un puerto."],
  routeTooLong: ({ steps, mov, month }) => [
    `La ruta recorre ${count(steps, "estación", "estaciones")} y este mes (${spell(MONTHS, month)}) la unidad puede recorrer ${mov}.`,
    mov > 0 ? `Quita ${count(steps - mov, "estación", "estaciones")} del final.` : "Borra la orden.",
  ],
  inCastle: () => ["La unidad está dentro del castillo.", "Usa «Salir del castillo» en la Acción 1."],
  noMovLeft: ({ mov }) => [
    `Cuesta 1 de Mov y no queda nada del de este mes (${mov}).`,
    "Acorta la ruta o espera un turno.",
  ],
  noSeaRoute: ({ station }) => [
    `De la estación ${station} no sale ninguna ruta marítima.`,
    "Ve antes a un puerto.",
  ],
  aboard: () => ["La unidad está embarcada.", "Borra la orden o desembarca antes."],
  ashore: () => ["La unidad ya está en tierra.", "Borra la orden."],
  noOwnCastle: ({ station }) => [
    `No tienes un castillo en la estación ${station}.`,
    "Ve antes a uno de tus castillos.",
  ],
  alreadyInCastle: () => ["La unidad ya está en el castillo.", "Borra la orden."],
  notInCastle: () => ["La unidad no está en un castillo.", "Borra la orden."],
  apart: ({ other, here, there }) => [
    `En ese momento la unidad está en ${here} y ${other} en ${there}.`,
    "Tienen que coincidir en una estación.",
  ],
  oneAboard: ({ other }) => [
    `De esta unidad y ${other}, solo una está embarcada.`,
    "Embarca o desembarca antes a una de las dos.",
  ],
  alreadyJoined: ({ other }) => [
    `${other} ya es parte de esta unidad.`,
    "Nombra otra tropa u otro ejército.",
  ],
  joinsForcesOnly: ({ other }) => [
    `${other} es una personalidad.`,
    "Da la orden a la personalidad, y nombra en ella la tropa que va a dirigir.",
  ],
  otherClan: ({ other }) => [
    `${other} es de otro clan.`,
    "Un ejército solo reúne familias de un mismo clan.",
  ],
  alreadyLed: ({ troop, leader }) => [`${leader} ya dirige ${troop}.`, "Elige una tropa sin líder."],
  needsHorse: ({ troop }) => [
    `${troop} es caballería y la personalidad va a pie.`,
    "Elige una tropa de a pie.",
  ],
  wrongSchool: ({ troop }) => [
    `No puede dirigir ${troop}: bushi y shugenja no se mezclan.`,
    "Elige una tropa de su mismo tipo o una especial.",
  ],
  noTroopToLead: ({ army }) => [
    `En ${army} no queda ninguna tropa que pueda dirigir.`,
    "Elige otra tropa u otro ejército.",
  ],
  nothingToLeave: () => [
    "No forma parte de otra unidad.",
    "Da la orden a la tropa o a la personalidad que se separa.",
  ],
  loneTroopsOnly: () => ["Solo se reabastece una tropa suelta.", "Separa antes la tropa dañada."],
  fullStrength: () => ["La tropa está completa.", "Borra la orden."],
  alreadyResupplying: ({ turns }) => [
    `Ya se está reabasteciendo; acaba en ${count(turns, "turno", "turnos")}.`,
    "No hace falta repetir la orden.",
  ],
  notInClanSettlement: ({ station }) => [
    `La estación ${station} no es un asentamiento de tu clan.`,
    "Lleva antes la tropa a uno.",
  ],
  cannotPay: ({ cost, koku }) => [
    `Cuesta ${number(cost)} koku y en ese momento hay ${number(koku)} en las arcas.`,
    "Quita este gasto u otro anterior.",
  ],
  ownSide: ({ typed }) => [
    `«${typed}» es de tu propia familia.`,
    "Nombra a otro jugador o a una unidad suya.",
  ],
  noSettlement: ({ station }) => [
    `En la estación ${station} no hay asentamiento.`,
    "Escribe el número del asentamiento.",
  ],
  ownSettlement: ({ station }) => [`El asentamiento ${station} es tuyo.`, "Elige uno ajeno."],
  notNextTo: ({ station, settlement, neighbours }) => [
    `La estación ${station} no linda con ${settlement}.`,
    `El cerco se pone desde ${list(neighbours)}.`,
  ],
  nothingToLift: () => ["La unidad no tiene asedio ni control que levantar.", "Borra la orden."],
  tooLittleExperience: ({ spent, xp }) => [
    `Gasta ${spent} de experiencia y tiene ${xp}.`,
    "Compra menos puntos.",
  ],
  aboveTen: ({ attribute, value }) => [
    `${spell(ATTRIBUTES, attribute)} subiría a ${number(value)}, y el máximo es 10.`,
    "Elige otro atributo.",
  ],
  lacksAttribute: ({ attribute }) => [
    `Las tropas no tienen ${spell(ATTRIBUTES, attribute)}.`,
    "Elige otro atributo.",
  ],
  armyHasNoExperience: () => [
    "La experiencia es de cada tropa, no del ejército.",
    "Gástala en la fila de la tropa.",
  ],
  trainingFull: ({ asked, free }) => [
    `Pides ${count(asked, "tropa", "tropas")} y hay sitio para entrenar ${free}.`,
    "Pide menos, o entrena en otro asentamiento.",
  ],
  slotTaken: ({ card, slot, holder }) => [
    `${holder} ya lleva «${card}» como ${SLOTS[slot]}.`,
    "Da antes esa carta a otra unidad, o elige otro portador.",
  ],

  cellIgnored: ({ typed }) => [
    `Esta acción no usa la celda, así que «${typed}» no cuenta.`,
    "Bórrala o cambia de acción.",
  ],
  noPapers: ({ station, owner }) => [
    `La estación ${station} es tierra de ${owner}, y no tienes sus papeles de viaje.`,
    "Puedes entrar, pero lo sabrá.",
  ],
  heldByBlock: ({ from }) => [
    `Un bloqueo retiene a la unidad: mientras siga en pie, solo puede volver a ${from}.`,
    "Retrocede, ataca o consigue que te dejen pasar.",
  ],
  leavesBlock: () => ["Al moverse levanta su asedio o su control.", "Si quieres mantenerlo, no la muevas."],
  endsResupply: () => [
    "Al moverse deja de reabastecerse, y el koku no se devuelve.",
    "Si quieres que termine, no la muevas.",
  ],
  neverSeen: ({ unit }) => [
    `No tienes noticia de ${unit}.`,
    "Comprueba el N°: si no está allí, la orden se queda en nada.",
  ],
  defendsFromNobody: () => [
    "Sin objetivo, «Defender» no declara nada; toda unidad se defiende si la atacan.",
    "Para cortar el paso a alguien, nómbralo o escribe «cualquiera».",
  ],
  ringIncomplete: ({ settlement, open }) => [
    `Tus fuerzas dejan abierto el cerco de ${settlement} por ${list(open)}.`,
    "El asedio solo cuenta si alguien lo pone también desde allí.",
  ],
  noGeneral: ({ army }) => [
    `El ejército ${army} no tiene general.`,
    "Une una personalidad a una de sus tropas.",
  ],
  upkeepShortfall: ({ koku }) => [
    `Este mes se paga el mantenimiento y te faltarán ${number(koku)} koku.`,
    "Gasta menos, o las arcas quedarán en negativo.",
  ],
};
