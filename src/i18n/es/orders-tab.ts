import type { Courier, UnitVerb } from "../../game/orders/verbs";
import type { TroopDesign } from "../../game/state/units";
import { phrasing } from "../phrasing";

const { count, number } = phrasing("es");

type Explained = readonly [name: string, meaning: string];

const verbs: Record<UnitVerb, Explained> = {
  move: ["Mover", "Viaja por los caminos, tantas estaciones como su Mov de este mes."],
  join: [
    "Unirse",
    "Una tropa se suma a otra fuerza de su estación; una personalidad pasa a liderar una tropa.",
  ],
  leave: ["Separarse", "Deja su ejército, o la tropa que lidera."],
  embark: ["Embarcar", "Sube a bordo para seguir las rutas por mar. Gasta 1 de Mov."],
  land: ["Desembarcar", "Baja a tierra. Gasta 1 de Mov."],
  enterCastle: ["Entrar al castillo", "Suma la defensa del castillo, pero no viaja hasta que salga."],
  leaveCastle: ["Salir del castillo", "Hace falta para volver a viajar."],
  resupply: ["Reabastecer", "Paga por recuperar su fuerza, un cuarto cada tres turnos."],
  attack: ["Atacar", "Combate con quien nombres si lo encuentra este turno, y conquista sus asentamientos."],
  defend: ["Defender", "Combate con quien nombres si lo encuentra, y pide el papel de defensor."],
  siege: ["Asediar", "Corta un camino del asentamiento vecino. Con todos cortados, pierde cosecha."],
  checkpoint: ["Poner control", "Detiene en esta estación a los viajeros y mensajeros ajenos."],
  lift: ["Levantar", "Pone fin a su control o a su asedio."],
  duel: ["Desafiar", "Reta a una personalidad. Deben acabar el turno en la misma estación."],
  play: ["Jugar carta", "Usa una carta que lleva, o un suceso de tu mano."],
  cast: ["Jugar en secreto", "Lanza un hechizo sin que la víctima sepa de quién viene."],
  ally: ["Proponer alianza", "Hace falta una personalidad de esa familia en la misma estación."],
  give: ["Regalar", "Da koku o una carta a una familia con una personalidad en la misma estación."],
  sell: ["Vender", "Ofrece una carta a una familia con una personalidad en la misma estación."],
  free: ["Acción libre", "Algo que las reglas no prevén. Lo decide el máster."],
};

const couriers: Record<Courier, Explained> = {
  pigeon: ["Paloma", "Pasa los controles, pero no cruza el mar, y un halcón puede cazarla."],
  messenger: ["Mensajero", "Cruza el mar y lleva regalos, pero un control ajeno lo detiene y lo lee."],
  personality: ["Personalidad", "Lo lleva consigo hasta dar con el destinatario. Tienes que moverla tú."],
};

export const ordersTab = {
  title: "Tus órdenes",
  howTo: "Elige una unidad, aquí o en el mapa. Lo que decidas se escribe en tu ficha.",
  units: "Unidades",
  settlements: "Asentamientos",
  letters: "Mensajes",
  noOrders: "sin órdenes",
  given: "Con órdenes",
  trains: (troops: string) => `Entrena: ${troops}`,
  lastCheck: "Repasar antes de enviar",
  nextUnit: "Siguiente unidad",

  verbs,
  anyone: "a cualquiera",
  action: (slot: number) => `Acción ${slot}`,
  removeAction: (slot: number) => `Quitar la acción ${slot}`,
  nothingOffered: "Con las órdenes que ya has dado, aquí no cabe ninguna acción.",
  moveTo: (place: string) => `Mover a ${place}`,
  via: (stations: string) => `por ${stations}`,
  pointToMove: "Para moverla, pulsa un aro rojo del mapa. Si es discontinuo, esa ruta lleva un aviso.",
  goesWithItsForce: "Viaja con su fuerza. Para moverla sola, sepárala primero.",
  foundsArmy: "Con quienes se le unen forma un ejército nuevo, que solo tiene la acción 2.",
  leaveToMove: "Para viajar tiene que salir antes del castillo.",
  attackToFight: "Sin «Atacar» no combate ni conquista: pasa de largo.",
  swap: "Intercambiar las dos acciones",
  swapIs: "La acción 1 se hace antes de viajar, y la 2 después.",
  orderHost: (host: string) => `Irá con ${host}: dale sus órdenes`,
  detail: "Un código o una estación",
  onward: "Alargar la ruta",
  onwardIs: "Pulsa un aro para seguir desde donde acaba. Así eliges tú el camino.",
  letPass: "Dejar pasar a…",
  ownWords: "Qué hace, con tus palabras",
  gift: "Qué regala: una carta, o «5 koku»",
  sale: "Qué vende: «Katana por 10 koku»",
  cardAim: "Sobre quién o dónde, si la carta lo pide",

  spend: (xp: number) => `Gastar experiencia (tiene ${xp})`,
  giveCards: "Darle cartas",
  takenFrom: (holder: string) => `la tiene ${holder}`,
  takeFromAnother: "Pasarle la carta de otro",
  takeBack: "Pulsa para quitarlo",
  forecast: "Prever un combate",
  rank: "Orden de actuación",
  rankIs: "Entre tus unidades, actúa antes el número más bajo",
  train: "Entrenar tropas",
  design: ({ name, at, def, mov, cost, turns }: TroopDesign) =>
    `${name}: At ${at}, Def ${def}, Mov ${mov} · ${number(cost)} koku, ${count(turns, "turno", "turnos")}`,
  inTraining: (design: string, turns: number) =>
    `Entrenando: ${design} (${count(turns, "turno", "turnos")} más).`,
  purse: (koku: number) => `Con lo ya ordenado te quedan ${number(koku)} koku.`,
  cannotTrain: "No puede entrenar más: no quedan plazas, o no llega el tesoro.",

  newLetter: "Escribir un mensaje",
  letter: "Mensaje",
  to: "Para",
  by: "Medio",
  couriers,
  carrier: "Quién lo lleva",
  route: "Ruta",
  sendTo: (place: string) => `Enviar a ${place}`,
  pointToRoute: "Pulsa un aro azul para cambiar el destino, u otra estación para pasar por ella.",
  noAddress: "Por este medio no llegas a ningún sitio donde sepas que está.",
  text: "Texto",
  enclose: "Regalo",
  finishLetter: "Terminar el mensaje",
  addLetter: "Añadir a la ficha",
  done: "Hecho",
  discardLetter: "Borrar",
};
