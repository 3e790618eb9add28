import type { Opportunity } from "../../companions/mass-combat/opportunities";
import { labels } from "../labels";
import { OPEN_THE_PANE } from "./companions";

const opportunities: Record<Opportunity, readonly [trial: string, reward: string]> = {
  attackArchers: ["Una escaramuza contra los arqueros.", "2 de gloria; general rival −5."],
  attackShugenja: [
    "Abatir a un shugenja.",
    "3 de gloria; general rival −5. Ofrecerle la rendición da 2 de honor.",
  ],
  breakLines: [
    "De 2 a 4 samuráis de rango 2.",
    "3 de gloria; general propio +3; su próxima tirada −2. Pasa a primera línea.",
  ],
  challenge: [
    "Duelo con un samurái de rango 2 o 3.",
    "1 de gloria por rango de gloria del rival; general propio +2.",
  ],
  overwhelm: ["Con su unidad, un oficial de rango 3 o 4.", "General rival −5."],
  ram: ["En el mar: de 1 a 4 samuráis de un rango menos.", "1 de gloria. Pasa a primera línea."],
  skirmish: ["Los enemigos que decida el director.", "General propio +1."],
  madness: [
    "De 1 a 4 corruptos: de su rango en primera línea, de uno menos si está trabado.",
    "1 de gloria. Si fracasa, general propio −3.",
  ],
  burnSails: [
    "En el mar: un disparo, con dificultad según la distancia.",
    "General rival −3. El barco queda inmóvil.",
  ],
  clearShot: ["Un disparo al jefe enemigo, de dificultad 30 o más.", "4 de gloria; general rival −5."],
  forTheEmpire: ["Un samurái perdido de un rango más, o un oni menor.", "3 de gloria; general rival −5."],
  gift: [
    "Ninguna.",
    "Un rango más en un rasgo o habilidad hasta el final. Si cuenta en la tirada, ponlo como modificador.",
  ],
  guardGeneral: ["Seguirlo hasta el final; el director fija la implicación.", "1 de gloria por turno."],
  rallyArchers: [
    "Oratoria con Consciencia, dificultad 20.",
    "1 de gloria; general propio +5. Si fracasa o la rechaza, −5.",
  ],
  ownBanner: ["Ser el blanco de todos, turno tras turno.", "General propio +3 mientras lo lleve."],
  twoGraves: [
    "Igualar la implicación del enemigo, hallarlo con una tirada enfrentada y vencerlo en duelo.",
    "Como el reto a duelo.",
  ],
  enemyBanner: [
    "Matar al portador y volver al apoyo, atacado cada turno. Impide otras oportunidades.",
    "General rival −5 mientras lo lleve; un rango de gloria al llegar.",
  ],
  saveShip: ["En el mar: poner a salvo a la tripulación.", "3 de gloria."],
  defyDarkness: ["Un oni menor.", "4 de gloria; general propio +3. Si fracasa o la rechaza, −5."],
  joinBattle: [
    "Ninguna. Solo desde el apoyo.",
    "Pasa a retirado y tira otra vez: anota otra fila en el mismo turno.",
  ],
  aloneAgainstAll: [
    "De 3 a 6 samuráis de un rango menos (1 como poco).",
    "3 de gloria si el aliado vive, y quizá su favor.",
  ],
  woundedEnemy: ["Volver al apoyo cuanto antes.", "Nada, salvo un enemigo en deuda."],
  woundedComrade: [
    "Cada turno, 2 o 3 enemigos de rango 1 o 2. Impide otras oportunidades.",
    "1 de gloria por turno.",
  ],
  holdGround: [
    "Tantos samuráis como los suyos y 2 más; en primera línea, 4 más.",
    "2 de gloria si está trabado; 4 en primera línea.",
  ],
};

const ROLL = "Lo que saca su general. En blanco, se tira con la semilla si la hoja Batalla da sus dados.";
const MODIFIER = "Número, terreno, clima y lo que el director quiera.";
const ROLLED = "La tirada escrita, o la que sale de la semilla.";
const CARRIED = "Lo que suman o restan las oportunidades heroicas de turnos anteriores.";
const TOTAL = "Tirada, hazañas y modificador.";
const FORTUNE = "Gana quien saca 5 o más de ventaja.";
const CHARACTER = "Uno de la hoja Personajes.";

export const massCombatBook = {
  cover: {
    title: "L5R: combate de masas",
    caption: "Crónica de una batalla",
    credit: "Reglas opcionales del juego de rol La Leyenda de los Cinco Anillos. Herramienta no oficial.",
    steps: [
      OPEN_THE_PANE,
      "Rellena Batalla y Personajes. Cada turno, anota a los generales en Turnos y a cada personaje en Diario.",
      "Cuando la tabla dé una oportunidad, elige una del Catálogo y anota en Hazañas cómo acaba.",
    ],
  },
  battle: labels("Batalla", "El tamaño de los ejércitos y cómo se tiran los dados.", {
    menA: ["Hombres de A", "El ejército de los personajes, por lo común.", "Duración"],
    menB: ["Hombres de B", "El ejército contrario."],
    turnsSet: ["Turnos a medida", "Solo si prefieres otra duración."],
    turns: [
      "Turnos de batalla",
      "Uno por cada 250 hombres del bando menor, o fracción. Cada uno dura media hora.",
    ],
    oneStep: ["Un paso por turno", "Regla opcional: la implicación solo cambia un grado por turno."],
    seed: [
      "Semilla",
      "De ella salen las tiradas que dejes en blanco. Si la cambias, cambian; si la borras, se escriben a mano.",
      "Dados (según el libro básico)",
    ],
    faces: ["Caras del dado", "El texto no las dice: se proponen 10."],
    explodes: ["El dado explota", "Sí, si la cara más alta se vuelve a tirar y se suma."],
    diceA: [
      "Dados del general A",
      "Los que tira en Arte de la guerra con Percepción. En blanco, su tirada se escribe a mano.",
    ],
    keptA: ["Guarda el general A", "Cuántos de los mejores suma. En blanco, todos."],
    diceB: ["Dados del general B", "Como los de A."],
    keptB: ["Guarda el general B", "Como los de A."],
  }),
  characters: labels("Personajes", "Quién lucha, y lo que lleva acumulado.", {
    name: ["Nombre", "Distinto para cada personaje."],
    side: ["Bando", "A o B."],
    water: ["Agua", "Su anillo de Agua."],
    skill: ["Arte de la guerra", "Su rango en la habilidad. En blanco, 0."],
    wounds: ["Dados de heridas", "Los de toda la batalla. Se tiran según el libro básico."],
    glory: ["Puntos de gloria", "Los de la tabla, las hazañas y los extra."],
    ranks: ["Rangos de gloria", "Los que da el estandarte enemigo."],
  }),
  rounds: labels("Turnos", "La tirada enfrentada de los generales: una fila por turno.", {
    turn: ["Turno", "1, 2, 3…"],
    rollA: ["Tirada de A", ROLL],
    modifierA: ["Modificador de A", MODIFIER],
    rollB: ["Tirada de B", ROLL],
    modifierB: ["Modificador de B", MODIFIER],
    rolledA: ["Saca A", ROLLED],
    carriedA: ["Hazañas de A", CARRIED],
    totalA: ["Total de A", TOTAL],
    rolledB: ["Saca B", ROLLED],
    carriedB: ["Hazañas de B", CARRIED],
    totalB: ["Total de B", TOTAL],
    fortuneA: ["Ejército A", FORTUNE],
    fortuneB: ["Ejército B", FORTUNE],
  }),
  entries: labels("Diario", "Una fila por personaje y turno: su implicación y lo que le depara la tabla.", {
    character: ["Personaje", CHARACTER],
    turn: ["Turno", "Uno de la hoja Turnos."],
    engagement: ["Implicación", "De la retaguardia al frente: apoyo, retirado, trabado o primera línea."],
    die: ["Dado", "Solo el dado. En blanco, se tira con la semilla."],
    modifier: ["Modificador", "Lo que el director sume o reste."],
    rolled: ["Saca", ROLLED],
    carried: ["Arrastra", "El −2 de haber roto las líneas el turno anterior."],
    total: [
      "Total",
      "Dado, Agua, Arte de la guerra y modificadores. Fuera de 1 a 30 vale la fila más cercana.",
    ],
    fortune: ["Su ejército", "Cómo le va a su bando este turno."],
    wounds: ["Dados de heridas", "Los que da la tabla."],
    glory: ["Gloria", "La que da la tabla."],
    encounter: ["Suceso", "Un duelo se juega aparte. Una oportunidad se anota en Hazañas."],
    deedsGlory: ["Gloria de hazañas", "La de sus oportunidades heroicas en este turno."],
    extraGlory: ["Gloria extra", "La que conceda el director: un duelo, una oportunidad de su cosecha."],
    woundsSoFar: ["Heridas que lleva", "Sus dados de heridas hasta esta fila."],
    glorySoFar: ["Gloria que lleva", "Sus puntos de gloria hasta esta fila."],
    key: ["Nombre de la tirada", "Con él y la semilla se tira el dado: por eso no cambia al recalcular."],
  }),
  deeds: labels(
    "Hazañas",
    "Las oportunidades heroicas y cómo acaban. Sus efectos pasan solos a Turnos y a Diario.",
    {
      character: ["Personaje", CHARACTER],
      turn: ["Turno", "El turno en que se le presenta."],
      opportunity: ["Oportunidad", "La elige el director. La hoja Catálogo las resume."],
      outcome: [
        "Resultado",
        "«Sin terminar» es para el estandarte enemigo que aún no ha llegado, o que se perdió por el camino.",
      ],
      foeRank: ["Rango del rival", "En un duelo, el rango de gloria del adversario."],
      until: [
        "Último turno",
        "Si dura varios turnos, el último en que la mantiene. En blanco, hasta el final.",
      ],
      side: ["Bando", "El del personaje."],
      glory: ["Gloria", "Puntos que gana en el acto."],
      ownGeneral: ["General propio", "A su próxima tirada, o a todas mientras dure."],
      enemyGeneral: ["General rival", "A su próxima tirada, o a todas mientras dure."],
      nextRoll: ["Próxima tirada", "A la del personaje en el turno siguiente."],
      gloryEachTurn: ["Gloria por turno", "Desde este turno y mientras dure."],
      gloryRanks: ["Rangos de gloria", "Rangos enteros, no puntos."],
      last: ["Cuenta hasta", "El último turno al que afecta."],
    },
  ),
  table: labels(
    "Tabla",
    "Las tres primeras filas dan la columna, según cómo le va al ejército y la implicación.",
    {
      total: ["Total", "Dado más Agua más Arte de la guerra."],
      column: ["Columna", "Dados de heridas, puntos de gloria y suceso."],
    },
  ),
  cellOfTable: (dice: number, glory: number) => `heridas ${dice} · gloria ${glory}`,
  guide: labels("Catálogo", "Las 24 oportunidades heroicas, en resumen.", {
    opportunity: ["Oportunidad", "Como se escribe en Hazañas."],
    trial: ["Prueba", "Se juega con el libro básico."],
    reward: ["Efecto", "Si tiene éxito, mientras no se diga otra cosa."],
  }),
  opportunities,
};

export type MassCombatWords = typeof massCombatBook;
