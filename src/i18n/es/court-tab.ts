import { COURT_VERBS, type CourtVerb } from "../../game/orders/verbs";
import type { MissionDesign, PactKind, Proposal, ProposalKind } from "../../game/state/court";
import { phrasing } from "../phrasing";

const { count, list, number } = phrasing("es");

const amounts = (...terms: [number, string][]) =>
  list(terms.filter(([amount]) => amount !== 0).map(([amount, of]) => `${number(amount)} ${of}`));

/** A demand for land names a station and, after a comma, whom it is for. */
const cession = ([station, heir]: string[]) =>
  `Exige tu asentamiento ${station}${heir ? `, para ${heir}` : ""}.`;

export const courtTab = {
  unsound: "Hay celdas que no se entienden. Corrígelas en «Revisar» y verás la corte.",
  standings: "Clasificación",
  standingColumns: ["Familia", "Objetivo", "Puntos"],
  courtOf: "Corte de la familia",

  proposals: "Ofertas y exigencias",
  asks: {
    alliance: () => "Te propone una alianza.",
    sale: ({ subject, koku }) => `Te vende «${subject}» por ${number(koku)} koku.`,
    callToArms: ({ subject }) => (subject ? `Te llama a las armas: «${subject}»` : "Te llama a las armas."),
    champion: ({ subject }) => `Exige que cedas a ${subject} el título de campeón.`,
    tribute: ({ subject, koku }) =>
      `Exige un tributo de ${number(koku)} koku por tu asentamiento ${subject}.`,
    land: ({ subject }) => cession(subject.split(", ")),
    seppuku: ({ subject }) =>
      `Exige el seppuku de tu daimyo, ${subject ? `por esta causa: «${subject}»` : "sin causa justa."}`,
    levy: ({ subject }) => `Exige que le cedas tu tropa ${subject}.`,
    command: ({ subject }) => `Te ordena: «${subject}»`,
  } as Record<ProposalKind, (proposal: Proposal) => string>,
  refusalCosts: (glory: number, honour: number) =>
    `Si te niegas, tu daimyo pierde ${amounts([glory, "de gloria"], [honour, "de honor"])}.`,
  answers: { accept: "Aceptar", refuse: "Rechazar" },

  objective: "Objetivo",
  points: (points: number) => count(points, "punto de éxito", "puntos de éxito"),
  worth: (points: number | undefined) => (points ? `${number(points)} puntos` : "Puntos a juicio del máster"),
  met: (turn: number) => `Conseguido en el turno ${turn}`,
  noObjective: "Aún no ha elegido objetivo.",
  chooseObjective: "Elige tu objetivo",
  notYet: "Todavía no",
  objectiveIs: "Es secreto, y una vez enviado el turno ya no se puede cambiar.",
  objectives: [
    ["Ser Emperador", "Derroca a la familia reinante, con 10 de gloria."],
    ["Ser campeón de clan", "Hazte con el título, con 9 de gloria."],
    ["Ser clan mayor", "Que el Emperador eleve tu clan, con 8 de gloria y 5 asentamientos."],
    ["Destruir las Tierras Sombrías", "Acaba con Daigotsu y con todos los suyos."],
    ["Destruir a tus enemigos", "Declara enemigas a 3 familias y elimínalas."],
    ["Pactar alianzas", "Reúne 10 alianzas con daimyos de otros clanes."],
    ["Vencer a diez campeones", "Mata en duelo a 10 campeones de clan."],
    ["Ser Campeón Esmeralda", "Hazte con el título, con 9 de gloria."],
    ["Ser conquistador", "Conquista 30 asentamientos distintos."],
    ["Fundar un clan", "Que el Emperador lo reconozca, con 9 de gloria y 8 asentamientos."],
  ],

  missions: "Misiones",
  missionStates: { offered: "Ofrecida", accepted: "En curso", refused: "Rechazada" },
  missionTerms: ({ points, glory, xp, turns, penalty }: MissionDesign, until: number | null) =>
    [
      `Premio: ${amounts([points, points === 1 ? "punto" : "puntos"], [glory, "de gloria"], [xp, "de experiencia"]) || "ninguno"}.`,
      until !== null
        ? `Hasta el turno ${until}.`
        : turns > 0
          ? `Plazo: ${count(turns, "turno", "turnos")}.`
          : "Sin plazo.",
      turns > 0 && penalty > 0 ? `Fallar cuesta ${penalty} de gloria.` : "",
    ].join(" "),
  progress: (done: number, needed: number) => `${number(done)} de ${number(needed)}`,

  letters: "Mensajes",
  letterTo: (family: string) => `Para ${family}`,
  carriedBy: (unit: string) => `Lo lleva ${unit}`,
  leavesNow: "Sale este turno",

  household: "Gloria y honor",
  householdColumns: ["Personalidad", "Gloria", "Honor", "Duelos"],
  daimyo: "daimyo",
  captiveOf: (family: string) => `en poder de ${family}`,
  acceptsDuels: (name: string) => `${name} acepta duelos`,
  duelsAre: "Con la casilla marcada acepta los desafíos. Rehusar uno cuesta 1 de gloria y 1 de honor.",

  cards: "Cartas",
  cardsAre: "Cada unidad lleva una carta por hueco. Se asignan en la columna «Cartas» de la hoja Turno.",
  hand: "En la mano",
  slots: { attack: "ataque", defence: "defensa", movement: "movimiento", diplomacy: "diplomacia" },
  inSlot: (slot: string) => `hueco de ${slot}`,
  freeSlots: (slots: readonly string[]) => (slots.length > 0 ? `Libre: ${list(slots)}` : "Sin huecos libres"),
  cardKinds: {
    magic: "Magia",
    object: "Objeto",
    attack: "Ataque",
    defence: "Defensa",
    diplomacy: "Diplomacia",
    event: "Suceso",
  },
  lasting: "permanente",
  singleUse: "un solo uso",
  ranges: { personal: "alcance personal", region: "alcanza la región", empire: "alcanza todo el imperio" },
  hazards: { falcon: "Halcón", snowstorm: "Nevada", seaStorm: "Temporal" },

  treaties: "Tratados y papeles",
  pacts: {
    alliance: { given: (family) => `Alianza con ${family}`, received: (family) => `Alianza con ${family}` },
    papers: {
      given: (family) => `Papeles dados a ${family}`,
      received: (family) => `Papeles para las tierras de ${family}`,
    },
    imperialPapers: {
      given: (family) => `Papeles imperiales dados a ${family}`,
      received: (family) => `Papeles imperiales, de ${family}`,
    },
    enmity: {
      given: (family) => `Enemistad declarada a ${family}`,
      received: (family) => `Enemistad declarada por ${family}`,
    },
  } as Record<PactKind, Record<"given" | "received", (family: string) => string>>,
  since: (turn: number) => `desde el turno ${turn}`,
  until: (turn: number) => `hasta el turno ${turn}`,
  titles: "Títulos",
  offices: {
    emperor: "Emperador",
    heir: "Heredero",
    emerald: "Campeón Esmeralda",
    champion: "Campeón de clan",
  },

  decrees: "Órdenes del daimyo",
  decreesAre: "Se escriben en la hoja Corte y no cuestan ninguna acción.",
  decree: "Orden",
  family: "Familia",
  verbs: Object.fromEntries(Object.entries(COURT_VERBS).map(([id, [name]]) => [id, name])) as Record<
    CourtVerb,
    string
  >,
  blanks: {
    captive: "Código del cautivo",
    seal: "Texto del sello",
    settlement: "Número del asentamiento",
    matter: "Asunto",
    castle: "Número de su castillo (opcional)",
    troop: "Código de la tropa",
    cause: "Causa",
    clan: "Nombre del clan (opcional)",
  },
  add: "Añadir la orden",
  remove: "Quitar",
};
