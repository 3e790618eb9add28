import type { Advice } from "../catalogue";
import { phrasing } from "../phrasing";

const { count, list } = phrasing("es");

export const setupTab = {
  steps: { families: "Familias", lands: "Mapa", bids: "Puja", issue: "Emitir" },
  next: (step: string) => `Siguiente: ${step}`,
  mendIn: (step: string) => `Corregir en «${step}»`,

  whoPlays: "¿Quién juega?",
  familiesAre:
    "Cada jugador lleva una familia; la primera de cada clan lo encabeza. Con su correo, el mensaje de cada turno sale ya dirigido. Lo que escribas se conserva en este navegador.",
  takePlayers: "Copiar los jugadores de este libro",
  player: (number: number) => `Jugador ${number}`,
  fields: {
    clan: "Clan",
    family: "Familia",
    email: "Correo (opcional)",
    id: "Nombre corto",
    letters: "Letras de sus códigos",
    rank: "Rango del clan",
    unowned: "Sin dueño: juega sola",
  },
  ranks: { great: "Mayor", minor: "Menor", imperial: "Imperial", shadowlands: "Tierras Sombrías" },
  moreOf: (id: string, letters: string) => `Más: «${id}», códigos ${letters}1, ${letters}2…`,
  remove: "Quitar",
  addFamily: "Añadir un jugador",
  shadowlands: "Incluir las Tierras Sombrías",
  shadowlandsAre: "La horda de Daigotsu. La diriges tú o juega sola.",

  map: "Mapa",
  sources: { sample: "El de ejemplo", generated: "Uno generado", own: "Mis propias tablas" },
  sourcesAre: {
    sample: "Un mapa inventado de 120 estaciones, con costas, islas y montañas. Pensado para ocho familias.",
    generated:
      "Una provincia de 15 estaciones por familia, todas igual de ricas. Vale para cualquier número de jugadores.",
    own: "Toma de un libro de máster las estaciones, los caminos, los asentamientos, el catálogo, el mazo y las misiones. Los asentamientos de cada dueño pasan juntos a una familia. Para hacer el tuyo, abre el ejemplo como máster y edítalo.",
  },
  fromOpenBook: "Usar este libro",
  fromFile: "Elegir un libro de máster",
  noTablesYet: "Mientras no elijas un libro, se usa el mapa marcado antes.",
  tablesHold: (stations: number, settlements: number) =>
    `${count(stations, "estación", "estaciones")} y ${count(settlements, "asentamiento", "asentamientos")}.`,
  notTables: [
    "Ese archivo no es un libro de máster, o tiene errores.",
    "Ábrelo con el panel, corrige lo que indique «Revisar» y vuelve a elegirlo.",
  ] as Advice,
  forces: "Fuerzas iniciales",
  troops: "Tropas por familia",
  troopsAre: "Cada familia recibe además 11 personalidades y sus cartas.",

  bid: "Puja por la iniciativa",
  bidIs:
    "Quien más puja actúa primero. Todos pagan lo que pujan y se quedan con el resto de la bolsa. Entre quienes no pujan decide la suerte.",
  purse: "Bolsa de cada jugador, en koku",
  tie: (round: number) => `Desempate ${round}`,
  tieIs: "Lo que añade cada empatado, de su tesoro si ya gastó la bolsa. Solo cambia el orden entre ellos.",
  tied: (families: readonly string[]) => `Empatan ${list(families)}.`,
  tiedMeans: "Pídeles otra puja. Si emites el turno así, decide la suerte.",
  initiative: "Orden de iniciativa",
  columns: ["Familia", "Letras", "Tesoro"],

  campaign: "La campaña",
  name: "Nombre de la campaña",
  masterEmail: "Tu correo (opcional)",
  masterEmailIs: "A él te enviarán las fichas.",
  issueIs: (families: number) =>
    `Recibirás un zip con tu libro de máster, ${count(families, "ficha", "fichas")} y los correos para enviarlas.`,
  issue: "Emitir el turno 1",
  founded: "La campaña está creada.",
  noDownload:
    "¿No se descarga nada? Puede pasar en Excel para Mac. Pasa al turno 1, guarda ese libro y suéltalo en la página web: en «Libro» puedes emitir las fichas.",
  backToForm: "Volver y crear otra distinta",
};

export const delivery = {
  whatNow: "¿Y ahora?",
  steps: (master: string) => [
    "Descomprime el zip en la carpeta de la campaña.",
    "Abre y envía cada mensaje de «correo», que ya lleva su ficha. O adjunta tú las de «fichas».",
    `No envíes a nadie ${master} ni el zip: contienen todos los secretos.`,
  ],
  publish: (page: string) => `Ha acabado el año: ${page} es la clasificación pública, lista para el blog.`,
  goOn: (turn: number) => `Pasar al turno ${turn}`,
  again: "Descargar otra vez",
  nextTime: "Cuando vuelvas, suelta este mismo zip en la página para seguir.",
};
