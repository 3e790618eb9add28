import type { Problem } from "../../companions/findings";
import type { Advice, Catalogue } from "../catalogue";

export const companionProblems: Catalogue<Problem, Advice> = {
  repeated: ({ name }) => [`«${name}» está repetido.`, "Cámbialo, o vacía la fila que sobra."],
  unknown: ({ name }) => [`«${name}» no figura en su hoja.`, "Corrígelo, o añádelo antes allí."],
  awkwardName: ({ name }) => [
    `Las fórmulas confundirían «${name}» con otros nombres.`,
    "Quítale *, ? y ~, y no lo empieces por <, > o =.",
  ],

  keepsTooMany: ({ dice }) => [
    `Guarda más dados de los que tira (${dice}).`,
    "Baja este número o sube el de los dados.",
  ],
  pastLastTurn: ({ turns }) => [
    `La batalla acaba en el turno ${turns}.`,
    "Si sigue, cambia su duración en la hoja de la batalla.",
  ],
  noGeneralsRoll: ({ turn }) => [
    `Faltan las tiradas de los generales del turno ${turn}.`,
    "Anótalas en la hoja de los turnos.",
  ],
  noDie: () => ["Falta el dado.", "Escríbelo, o pon una semilla en la hoja de la batalla."],
  dieTooHigh: ({ faces }) => [
    `El dado solo tiene ${faces} caras.`,
    "Escribe solo el dado, sin Agua ni habilidad, o indica que explota.",
  ],
  twoSteps: () => [
    "La implicación cambia más de un grado por turno.",
    "Elige una más cercana, o quita el límite en la hoja de la batalla.",
  ],
  secondRoll: () => [
    "Ya ha tirado en este turno.",
    "Cambia el turno. Solo unirse al combate da una segunda tirada.",
  ],
  rerollElsewhere: () => [
    "Quien se une al combate vuelve a tirar como retirado.",
    "Elige el segundo grado de implicación.",
  ],
  opportunityPending: () => [
    "La tabla le da una oportunidad heroica.",
    "Anota en la hoja de las hazañas cuál es y cómo acaba.",
  ],
  noTableRoll: ({ name, turn }) => [
    `${name} no tiene fila en el turno ${turn}.`,
    "Añádela al diario, o corrige el turno.",
  ],
  notOffered: () => [
    "La tabla no le dio una oportunidad en ese turno.",
    "Revisa el turno, salvo que la conceda el director.",
  ],
  wrongEngagement: () => [
    "Esa oportunidad no se da con su implicación de ese turno.",
    "Elige otra: el catálogo dice qué pide cada una.",
  ],
  handsFull: ({ turn }) => [
    `Sigue ocupado con la oportunidad del turno ${turn}.`,
    "Anota antes el último turno de aquella, o que rechaza esta.",
  ],
  endsBeforeStart: ({ turn }) => [
    "Acaba antes de empezar.",
    `Escribe un turno del ${turn} en adelante, o déjalo en blanco.`,
  ],
  noFoeRank: () => ["Sin el rango de gloria del rival, el duelo no da gloria.", "Escríbelo."],

  noHero: () => ["El clan no tiene héroe.", "Marca a uno de sus samuráis como primer héroe."],
  secondHero: ({ hero }) => [
    `El primer héroe de ese clan ya es ${hero}.`,
    "Deja solo uno. Un relevo se anota como sucesión.",
  ],
  clanFull: ({ most }) => [
    `El clan ya tenía ${most} samuráis.`,
    "Quítalo, o reclútalo tras la batalla en que quede un hueco.",
  ],
  noCost: () => ["Falta el coste del recluta.", "Escribe el que da el reglamento."],
  cannotPay: ({ reputation }) => [
    `El clan solo tenía ${reputation} de reputación.`,
    "Reclútalo tras una batalla posterior, o revisa el coste.",
  ],
  againstItself: () => ["Un clan no lucha contra sí mismo.", "Cambia uno de los dos."],
  otherPoints: ({ least, most }) => [
    `Ese escenario se juega a ${most === least ? least : most ? `entre ${least} y ${most}` : `${least} o más`} puntos.`,
    "Corrígelos, salvo que los jugadores acordaran otros.",
  ],
  noTie: () => [
    "Esos dos clanes no empatan en cabeza.",
    "Deja el final en blanco si fue una batalla corriente.",
  ],
  notItsBattle: ({ clan }) => [`Su clan, ${clan}, no luchó en esa batalla.`, "Revisa el número."],
  notYetJoined: ({ battle }) => [
    `En la batalla ${battle} aún no estaba en el clan.`,
    "Elige a otro, o corrige cuándo se reclutó.",
  ],
  gone: ({ name }) => [`${name} ya había muerto.`, "Elige a otro samurái."],
  recovering: ({ name }) => [`${name} se pierde esta batalla por una herida grave.`, "Elige a otro samurái."],
  heroAbsent: ({ hero }) => [
    `Falta ${hero}, su héroe, entre quienes lucharon.`,
    "Añádelo a la alineación de esta batalla.",
  ],
  heroBarred: () => ["El héroe no puede luchar en ese escenario.", "Elige a otro samurái."],
  tooManyFielded: ({ most }) => [
    `Al héroe solo lo acompañan ${most} samuráis.`,
    "Quita a uno de esta batalla.",
  ],
  successorNeeded: ({ hero, isDead }) => [
    isDead ? `${hero}, el héroe, ha muerto.` : `La reputación cae a 0: ${hero} debe hacerse el seppuku.`,
    "Anota a su sucesor antes de la siguiente batalla del clan.",
  ],
  noVacancy: ({ hero }) => [
    `Entonces ${hero} seguía vivo y con reputación.`,
    "Revisa el número de la batalla, o vacía la fila.",
  ],
  notTheHero: ({ hero }) => [
    `El héroe de ese clan era ${hero}.`,
    "Escribe su nombre, o elige un sucesor de su clan.",
  ],
  succeedsHimself: () => ["Nadie se sucede a sí mismo.", "Elige a otro samurái del clan."],

  noUpgrade: ({ profiles }) => [
    "Esas picas no tienen mejora.",
    `Quítala, o revisa VBU, I y D: ${profiles.join(", ")}.`,
  ],
  tooDeep: ({ most }) => [
    `Una fortificación no pasa de ${most}U de fondo.`,
    `Mide solo ${most}U desde el frente de la unidad: el resto es adorno.`,
  ],
};
