import type { IntrigueProblem } from "../../game/problems";
import { OFFICES, PACT_KINDS } from "../../game/state/court";
import { RANGES } from "../../rules/cards";
import { spell } from "../../rules/words";
import type { Advice, Catalogue } from "../catalogue";
import { phrasing } from "../phrasing";

const { number, list } = phrasing("es");

export const intrigueProblems: Catalogue<IntrigueProblem, Advice> = {
  personalitiesOnly: () => ["Eso solo lo hace una personalidad.", "Da la orden a una."],
  notPersonality: ({ unit }) => [`${unit} no es una personalidad.`, "Nombra a una."],
  notTroop: ({ unit }) => [`${unit} no es una tropa.`, "Nombra una."],
  cardElsewhere: ({ card, station }) => [
    `«${card}» no está en la estación ${station}.`,
    "Una carta solo cambia de manos donde está su portador.",
  ],
  eventStaysInHand: ({ card }) => [
    `«${card}» es un suceso y se queda en tu mano.`,
    "Cualquier unidad puede jugarla con «Jugar carta».",
  ],
  notForSettlements: ({ card }) => [
    `«${card}» no se pone en un asentamiento.`,
    "Solo admite cartas continuas de defensa.",
  ],
  settlementFull: () => ["El asentamiento ya tiene dos cartas.", "Da antes una a una unidad que esté allí."],
  notHeld: ({ card }) => [
    `La unidad no lleva «${card}».`,
    "Dásela en la columna Cartas, o que la juegue su portador.",
  ],
  cardIsPassive: ({ card }) => [`«${card}» actúa con solo llevarla.`, "No hace falta jugarla."],
  needsShugenja: ({ card }) => [`«${card}» es magia.`, "Tiene que jugarla un shugenja."],
  onlyMagicIsSecret: ({ card }) => [
    `«${card}» no es magia, y solo la magia se juega en secreto.`,
    "Usa «Jugar carta».",
  ],
  tooLittleDiplo: ({ card, needed, diplo }) => [
    `«${card}» pide Diplo ${needed} y la unidad tiene ${diplo}.`,
    "Dásela a un diplomático mejor.",
  ],
  outOfRange: ({ card, range, station }) => [
    `«${card}» (alcance: ${spell(RANGES, range)}) no llega a la estación ${station}.`,
    "Acércate antes, y juégala en la Acción 2.",
  ],
  onlyObjectsTravel: ({ card }) => [
    `«${card}» no es un objeto.`,
    "Las demás cartas se entregan en persona, con «Regalar».",
  ],
  pigeonCarriesNothing: () => ["Una paloma no lleva regalos.", "Envía un mensajero o una personalidad."],
  pigeonOverSea: ({ from, to }) => [
    `De ${from} a ${to} se va por mar, y las palomas no lo cruzan.`,
    "Envía un mensajero, o ve por tierra.",
  ],
  letterOrigin: ({ station }) => [
    `No tienes asentamiento ni personalidad en ${station}.`,
    "Empieza la ruta donde tengas uno.",
  ],
  textTooLong: ({ most }) => [
    `El texto pasa de ${number(most)} caracteres.`,
    "Acórtalo, o repártelo en varios mensajes.",
  ],
  addressInText: () => [
    "El texto contiene una dirección de correo.",
    "Quítala: los jugadores solo se escriben a través del máster.",
  ],
  severalPlayers: ({ typed, players }) => [
    `«${typed}» son varios jugadores: ${list(players)}.`,
    "Nombra solo a uno.",
  ],
  eliminated: ({ player }) => [`${player} ya no está en la partida.`, "Nombra a otro jugador."],
  pactExists: ({ kind, player }) => [
    `Con ${player} ya consta: ${spell(PACT_KINDS, kind)}.`,
    "Borra la orden.",
  ],
  noSuchPact: ({ kind, player }) => [
    `Con ${player} no consta: ${spell(PACT_KINDS, kind)}.`,
    "Borra la orden.",
  ],
  threeEnemies: () => ["Ya has declarado tres enemigos.", "Borra la orden."],
  objectiveFixed: ({ objective }) => [
    `Ya elegiste el objetivo ${objective}, y no se cambia.`,
    "Borra la orden.",
  ],
  objectiveBarred: ({ objective }) => [
    `El objetivo ${objective} no es para tu clan, o ya tienes ese título.`,
    "Elige otro.",
  ],
  missionAnswered: ({ mission }) => [`Ya has respondido a «${mission}».`, "Borra la orden."],
  needsOffice: ({ offices }) => [
    `Hace falta un título: ${offices.map((office) => spell(OFFICES, office)).join(" o ")}.`,
    "Borra la orden.",
  ],
  notVassal: ({ player }) => [
    `${player} no es de tu clan.`,
    "Un campeón solo manda en las familias de su clan.",
  ],
  wrongRank: ({ player }) => [
    `El rango de ${player} no lo permite.`,
    "Mira su rango en la lista de jugadores.",
  ],
  demandRepeated: ({ player }) => [
    `Ya le haces esa exigencia a ${player} en este turno.`,
    "Deja la segunda para otro turno.",
  ],
  noEmerald: () => ["No hay Campeón Esmeralda.", "Borra la orden."],
  notTheirs: ({ typed, player }) => [
    `Que sepas, «${typed}» no es un asentamiento de ${player}.`,
    "Nombra uno que lo sea.",
  ],
  clanExists: ({ clan }) => [`Ya hay un clan «${clan}».`, "Escribe otro nombre en el detalle."],
  playedTooLate: ({ card }) => [
    `En la Acción 2, «${card}» llega cuando ya se ha marchado y combatido.`,
    "Juégala en la Acción 1.",
  ],
  cardsInHand: ({ cards }) => [
    `Tienes sin repartir: ${list(cards)}.`,
    "Escribe cada carta en la columna Cartas de quien vaya a llevarla.",
  ],
  addresseeUnknownThere: ({ player, station }) => [
    `No te consta que ${player} tenga asentamiento ni personalidad en ${station}.`,
    "Si no tiene a nadie allí, el mensaje se pierde.",
  ],
  unanswered: () => [
    "Sin respuesta, la propuesta cuenta como rechazada, con su castigo si lo tiene.",
    "Escribe «aceptar» o «rechazar».",
  ],
};
