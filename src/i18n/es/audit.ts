import type { DataProblem, Thing } from "../../game/audit";
import type { Advice, Catalogue } from "../catalogue";

const NO_SUCH: Record<Thing, string> = {
  player: "ningún jugador",
  station: "ninguna estación",
  settlement: "ningún asentamiento en la estación",
  unit: "ninguna unidad",
  troop: "ninguna tropa",
  army: "ningún ejército",
  personality: "ninguna personalidad",
  block: "ningún control ni asedio de",
  design: "en el catálogo ninguna tropa",
  card: "en el mazo ninguna carta",
  mission: "en la lista ninguna misión",
};

const figure = (value: number) => value.toLocaleString("es");

function bounds(least: number | null, most: number | null): string {
  if (least === null) return "";
  return most === null ? ` de ${least} en adelante` : ` de ${least} a ${most}`;
}

export const audit: Catalogue<DataProblem, Advice> = {
  blank: () => ["Falta este dato.", "Rellena la celda."],
  outOfRange: ({ value, least, most, whole }) => [
    `${figure(value)} no vale aquí.`,
    `Escribe un número${whole ? " entero" : ""}${bounds(least, most)}.`,
  ],
  aboveScale: ({ value, most }) => [
    `${figure(value)} se sale de la escala, que acaba en ${most}.`,
    "Si no es a propósito, bájalo. El turno lo usará tal cual.",
  ],
  duplicate: ({ name }) => [
    `«${name}» ya está en una fila anterior.`,
    "Cambia uno de los dos o borra la fila que sobre.",
  ],
  repeated: () => ["Esta fila repite una anterior.", "Puedes borrarla."],
  unknown: ({ thing, name }) => [
    `No hay ${NO_SUCH[thing]} «${name}».`,
    "Corrige la celda o añade la fila que falta en su hoja.",
  ],
  forgotten: ({ thing, name }) => [
    `Ya no hay ${NO_SUCH[thing]} «${name}».`,
    "Es un dato de turnos pasados: corrígelo o borra la fila.",
  ],
  notOwn: ({ name, player }) => [
    `«${name}» no es de ${player}.`,
    "Cambia el jugador o elige algo que sea suyo.",
  ],
  samePlayer: ({ player }) => [`${player} figura en las dos partes.`, "Escribe otro jugador."],
  unlistable: ({ name }) => [
    `«${name}» lleva una coma, un punto y coma o un salto de línea.`,
    "Quítalos: los jugadores separan así los nombres de una lista.",
  ],

  badDeadline: ({ text }) => [
    `«${text}» no es una fecha con hora.`,
    "Escribe el plazo como 2027-01-08 23:59, o déjalo en blanco.",
  ],
  badTimeZone: ({ text }) => [
    `No se conoce la zona horaria «${text}».`,
    "Escribe una como Europe/Madrid o America/Mexico_City.",
  ],
  badEmail: ({ text }) => [
    `«${text}» no parece una dirección de correo.`,
    "Escribe una sola dirección, sin espacios, o déjala en blanco.",
  ],

  noPlayers: () => ["La campaña no tiene jugadores.", "Añade al menos uno."],
  tooManyPlayers: ({ most }) => [
    `La campaña pasa del límite de ${most} jugadores.`,
    "Repártelos en varias campañas.",
  ],
  badPlayerId: ({ text, most }) => [
    `«${text}» no sirve como nombre de jugador, porque con él se nombran sus archivos.`,
    `Usa una palabra de hasta ${most} letras, cifras o guiones que empiece por una letra, como leon.`,
  ],
  reservedId: ({ text }) => [
    `En una orden, «${text}» se confundiría con un código o con otra palabra del juego.`,
    "Dale otro nombre al jugador, como el de su familia.",
  ],
  badLetters: ({ text }) => [
    `«${text}» no son dos letras.`,
    "Escribe la inicial del clan y la de la familia, como la.",
  ],
  sharedLetters: ({ letters, other }) => [
    `${other} también usa las letras «${letters}», así que los dos compartirán numeración.`,
    "Dale otras a uno de ellos para que sus códigos se distingan.",
  ],
  noPersonalities: ({ player }) => [
    `A ${player} no le queda ninguna personalidad.`,
    "Dale alguna o márcalo como eliminado.",
  ],
  wrongDaimyo: ({ expected }) => [
    `El daimyo es la personalidad con más gloria, que es ${expected}.`,
    `Escribe ${expected}, o revisa la gloria de cada una.`,
  ],
  titleTaken: ({ other }) => [`Ese título ya lo tiene ${other}.`, "Borra una de las dos filas."],

  roadToItself: ({ station }) => [
    `El camino sale de la estación ${station} y llega a ella misma.`,
    "Cambia uno de sus extremos o borra la fila.",
  ],
  isolated: ({ station }) => [
    `A la estación ${station} no llega ningún camino ni ruta marítima.`,
    "Únela a otra estación.",
  ],
  cutOff: ({ station, stations }) => [
    `La estación ${station} está en un grupo de ${stations} sin comunicación con el resto del mapa.`,
    "Añade un camino o una ruta marítima que lo una.",
  ],
  noIncome: ({ temple }) =>
    temple
      ? ["La tabla del reglamento no da ingresos para un templo.", "Escribe los koku que rinde al año."]
      : [
          "La tabla del reglamento no tiene capitales pobres.",
          "Escribe los koku que rinde al año, o cambia su riqueza.",
        ],

  badCode: ({ text }) => [`«${text}» no es un código.`, "Escribe dos letras y un número, como la7."],
  codeTaken: ({ unit, other }) => [
    `El código ${unit} está repetido: ya existe ${other}.`,
    "Dale un número sin usar. Tropas, ejércitos y personalidades comparten numeración, y las mayúsculas no cuentan.",
  ],
  codeStyle: ({ unit, expected }) => [
    `El código «${unit}» se escribe ${expected}.`,
    "Corrígelo: solo los ejércitos empiezan por mayúscula, y no hay espacios ni ceros delante del número.",
  ],
  badStrength: ({ value }) => [
    `Una tropa no puede tener el ${figure(value)} % de sus efectivos.`,
    "Escribe 100, 75, 50 o 25. Si ha sido destruida, borra su fila.",
  ],
  needlessResupply: ({ most }) => [
    "Son más turnos de reabastecimiento de los que esta tropa necesita.",
    `Escribe ${most}, o revisa sus efectivos.`,
  ],
  noCastle: ({ station }) => [
    `En la estación ${station} no hay castillo.`,
    "Saca a la unidad del castillo, o dale uno al asentamiento.",
  ],
  noSea: ({ station }) => [
    `La unidad está embarcada, pero de la estación ${station} no sale ninguna ruta marítima.`,
    "Desembárcala o cambia su estación.",
  ],
  aboardInCastle: () => [
    "La unidad está a la vez embarcada y dentro de un castillo.",
    "Deja solo una de las dos cosas.",
  ],

  smallArmy: ({ army, troops }) => [
    `El ejército ${army} ${troops === 0 ? "no tiene tropas" : "tiene una sola tropa"}, y hacen falta al menos dos.`,
    "Asígnale más tropas o disuélvelo.",
  ],
  apart: ({ other, station }) => [
    `Esta unidad debe estar con ${other}, que está en la estación ${station}.`,
    "Pon las dos en la misma estación o sepáralas.",
  ],
  outOfStep: ({ other }) => [
    `Esta unidad va con ${other}, pero solo una de las dos está embarcada o en el castillo.`,
    "Pon lo mismo en las dos o sepáralas.",
  ],
  otherClan: ({ other }) => [
    `${other} es de otro clan.`,
    "Sepáralos: solo pueden unirse familias de un mismo clan.",
  ],
  noGeneral: ({ army }) => [
    `El ejército ${army} no tiene general.`,
    "Escribe el código de una personalidad que lidere una de sus tropas.",
  ],
  generalOutside: ({ general, army }) => [
    `${general} no lidera ninguna tropa de ${army}.`,
    "Ponlo al frente de una de ellas o elige otro general.",
  ],
  twoLeaders: ({ troop, other }) => [
    `La tropa ${troop} ya la lidera ${other}.`,
    "Deja una sola personalidad en cada tropa.",
  ],
  barred: ({ troop, bar }) => [
    bar === "horse"
      ? `${troop} es caballería, y esta personalidad no tiene caballo.`
      : `Esta personalidad no puede liderar ${troop}: un bushi no manda shugenjas, ni al revés.`,
    "Elige otra tropa u otro líder.",
  ],
  captiveLeads: () => [
    "Una personalidad cautiva no puede liderar una tropa.",
    "Libérala o deja esta celda en blanco.",
  ],

  notAForce: ({ unit }) => [
    `${unit} no puede mantener un control ni un asedio.`,
    "Escribe el código de un ejército o de una tropa suelta.",
  ],
  notAdjacent: ({ unit, station }) => [
    `${unit} no está en una estación vecina de la ${station}.`,
    "Acerca la unidad o borra el asedio.",
  ],
  ownSiege: ({ station }) => [
    `El asentamiento ${station} es del mismo jugador que lo asedia.`,
    "Borra el asedio, o deja esta celda en blanco para que sea un control.",
  ],

  nobodyTrains: ({ name }) => [
    `«${name}» no es ningún jugador, familia ni clan, así que nadie puede entrenar esta tropa.`,
    "Corrige el nombre, o déjalo en blanco para que puedan todos.",
  ],
  overTraining: ({ station, most }) => [
    `El asentamiento ${station} entrena más tropas de las que admite (${most}).`,
    "Lleva este entrenamiento a otro asentamiento o bórralo.",
  ],

  idleCard: () => [
    "Esta carta no tiene efecto ni texto.",
    "Elige un efecto, o describe lo que hace para juzgarla tú.",
  ],
  twoPlaces: () => [
    "La carta está a la vez en una unidad y en un asentamiento.",
    "Deja en blanco uno de los dos.",
  ],
  slotTaken: ({ unit, other }) => [
    `${unit} ya lleva «${other}» en el hueco que necesita esta carta.`,
    "Dásela a otra unidad, o deja la celda en blanco para que quede en la mano.",
  ],
  settlementFull: ({ station, most }) => [
    `El asentamiento ${station} ya tiene sus ${most} cartas.`,
    "Ponla en otro, o deja la celda en blanco para que quede en la mano.",
  ],
};
