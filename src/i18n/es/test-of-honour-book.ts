import type { Scenario } from "../../companions/test-of-honour/scenarios";
import { labels } from "../labels";
import { OPEN_THE_PANE } from "./companions";

const scenarios: Record<Scenario, readonly [setUp: string, victory: string]> = {
  clash: [
    "Una aldea de casas cerradas. Despliegue alterno, hasta 6″ del borde.",
    "Abatir a todos los samuráis enemigos.",
  ],
  capture: [
    "El defensor pone hasta 10 puntos y el resto son refuerzos. El atacante, hasta 3″ de un borde.",
    "Controlar más objetivos al final del turno 5: estar a 3″, sin enemigos a 3″.",
  ],
  search: [
    "Despliegue alterno, hasta 6″ del borde.",
    "Hacerse con 3 marcadores. Se busca a 3″, sin enemigos cerca, con un test.",
  ],
  recovery: [
    "Despliegue alterno, hasta 6″ del borde.",
    "Hallar al objetivo y escoltarlo, a 5″ por movimiento, al borde propio.",
  ],
  breakthrough: [
    "Despliegue alterno, hasta 12″ del borde. El segundo jugador lleva la escolta.",
    "Escoltar al objetivo, a 5″ por movimiento, al borde contrario.",
  ],
  rescue: [
    "El defensor esconde al preso bajo un marcador. Hay refuerzos.",
    "El atacante, si lo saca por un borde; el defensor, si abate a todos sus samuráis.",
  ],
  duel: [
    "Solo samuráis, a 6″ o más del centro de una aldea.",
    "Abatir o hacer huir al enemigo. Quien huye por gusto se lleva una carta de deshonor.",
  ],
  bridge: [
    "Solo samuráis, a 6″ o más del centro. El marcador va en el puente.",
    "Controlar el puente al final del turno 5, o del primero en que alguien lo haga.",
  ],
  dawn: [
    "Despliegue alterno, hasta 12″. Empieza de noche; desde el final del turno 2, un dado trae el alba.",
    "Abatir o hacer huir al enemigo. Tras el alba quedan un turno de penumbra y otro de día.",
  ],
  dusk: [
    "Despliegue alterno, hasta 12″. Empieza de día; desde el final del turno 2, un dado trae el ocaso.",
    "Abatir o hacer huir al enemigo. Tras el ocaso quedan un turno de penumbra y otro de noche.",
  ],
};

const CLAN = "Uno de la hoja Clanes.";
const QUESTS = "Las que cumple su héroe. Cada una da 1.";
const DISHONOUR = "Sí, si su héroe falla el test de honor y conserva una carta. Resta 1.";
const EARNS = "Lo que cambia su reputación con esta batalla.";
const INCHES = "En pulgadas.";

export const testOfHonourBook = {
  cover: {
    title: "Test of Honour: campaña",
    caption: "Libro del daimyo",
    credit: "Reglas de campaña de Vortexzone (1.0, 2017) para Test of Honour. Herramienta no oficial.",
    steps: [
      OPEN_THE_PANE,
      "Inscribe los Clanes y sus Samuráis. Tras cada partida, anótala en Batallas, y en Alineaciones quién luchó y sus heridas.",
      "Clanes da la clasificación, y Samuráis quién puede luchar. Si cae un héroe, nombra a otro en Sucesiones.",
    ],
  },
  notices: {
    leading: "en cabeza",
    tied: "a desempatar",
    noHero: "falta héroe",
    rollAgain: "tira otra vez",
    usualRange: "el normal",
    special: "especial",
  },
  clans: labels(
    "Clanes",
    "La clasificación. Gana la reputación más alta; un empate se decide en una última batalla.",
    {
      name: ["Clan", "Distinto para cada uno."],
      player: ["Jugador", "Quién lo lleva."],
      place: ["Puesto", "Por reputación. Entre iguales, va detrás quien perdió el desempate."],
      reputation: ["Reputación", "5 de salida, más la ganada y la concedida, menos la gastada."],
      title: ["Título", "Cómo quedaría si la campaña acabara ahora."],
      hero: ["Héroe", "Su jefe actual."],
      members: ["Samuráis", "Los vivos, héroe incluido. Diez como mucho."],
      dishonoured: ["Carta de deshonor", "Si lleva una a su próxima batalla."],
      disgraced: ["Seppuku", "Sí: su reputación ha caído a 0 y falta anotar al sucesor."],
      victories: ["Victorias", "Dan 3."],
      defeats: ["Derrotas", "Dan 1, salvo que la hoja Reglas diga otra cosa."],
      earned: ["Ganada", "La de sus batallas, con misiones y deshonores."],
      spent: ["Gastada", "En reclutar."],
      granted: ["Concedida", "La que dio el daimyo a sus sucesores."],
      lastBattle: ["Última batalla", "Su número; 0 si aún no ha luchado."],
      playOffsLost: ["Desempates perdidos", "No cambian la reputación."],
    },
  ),
  samurai: labels("Samuráis", "Los de todos los clanes, y quién puede luchar en la próxima batalla.", {
    name: ["Nombre", "Distinto para cada samurái de la campaña."],
    clan: ["Clan", CLAN],
    hero: ["Primer héroe", "Sí, para el héroe con que empieza el clan. Sus sucesores van en Sucesiones."],
    joined: [
      "Reclutado tras",
      "El número de la última batalla jugada entonces. En blanco para los fundadores.",
    ],
    cost: [
      "Coste",
      "Su coste de reclutamiento en el reglamento, que se paga en reputación. En blanco para los fundadores.",
    ],
    mayFight: ["Puede luchar", "En la próxima batalla de su clan."],
    condition: ["Estado", "Una herida solo cuenta en la batalla siguiente de su clan."],
    battles: ["Batallas", "En cuántas ha luchado."],
    leads: ["Héroe de", "El clan que encabeza."],
  }),
  battles: labels("Batallas", "Una fila por partida, numeradas en el orden en que se juegan.", {
    number: ["N°", "1, 2, 3…"],
    scenario: ["Escenario", "La hoja Escenarios los resume."],
    points: ["Puntos", "Los de reclutamiento que se acordaron."],
    winner: ["Vencedor", `${CLAN} En un empate, cualquiera de los dos.`],
    loser: ["Vencido", CLAN],
    ending: [
      "Final",
      "En blanco, una victoria corriente. Huida: el vencido se retiró. Desempate: la batalla por el título.",
    ],
    winnerQuests: ["Misiones vencedor", QUESTS],
    loserQuests: ["Misiones vencido", QUESTS],
    winnerDishonour: ["Deshonor vencedor", DISHONOUR],
    loserDishonour: ["Deshonor vencido", DISHONOUR],
    winnerEarns: ["Reputación vencedor", EARNS],
    loserEarns: ["Reputación vencido", EARNS],
  }),
  appearances: labels("Alineaciones", "Una fila por samurái y batalla: el héroe y hasta dos más por clan.", {
    samurai: ["Samurái", "Uno de la hoja Samuráis."],
    battle: ["Batalla", "Su número en la hoja Batallas."],
    wound: ["Herida", "Si fue abatido, lo que diga el dado especial. En blanco si no."],
    clan: ["Clan", "El del samurái."],
    scar: ["Secuela", "Lo que queda hoy de esa herida."],
  }),
  successions: labels("Sucesiones", "Cuando un héroe muere, o su reputación cae a 0 y se hace el seppuku.", {
    successor: ["Sucesor", "Un samurái vivo del mismo clan. Conserva sus habilidades."],
    after: ["Tras la batalla", "El número de la última jugada; 0 si aún no hay ninguna."],
    fallen: ["Héroe caído", "A quién sucede."],
    granted: [
      "Reputación concedida",
      "El texto no dice con cuánta sigue el clan: lo que el daimyo quiera sumarle.",
    ],
    clan: ["Clan", "El del sucesor."],
  }),
  query: labels("Mesa", "Para consultar durante la partida. No cambia la campaña.", {
    die: ["Dado", "De 1 a 6.", "Escenario al azar"],
    special: ["Entre los especiales", "Solo hay cuatro."],
    drawn: ["Sale", "La hoja Escenarios da sus puntos y sus reglas."],
    scenario: ["Escenario", "El que se juega.", "Refuerzos y luz"],
    turn: ["Turno", "El turno en curso."],
    change: [
      "El sol cambió tras el turno",
      "Al alba o al ocaso: el turno, del 2 en adelante, en que lo dijo el dado. En blanco si aún no.",
    ],
    reinforcements: ["Dados extra de refuerzos", "Para el test con que entra un guerrero."],
    light: ["Luz", "Cuando el sol cambia quedan dos turnos."],
    bow: ["Alcance del arco", INCHES],
    bowBonus: ["Arco: bono para herir hasta", INCHES],
    arquebus: ["Alcance del arcabuz", INCHES],
    thrown: ["Alcance de las arrojadizas", INCHES],
  }),
  guide: labels("Escenarios", "Los marcadores van a 12″ o más de los bordes y a 6″ o más entre sí.", {
    scenario: ["Escenario", "Como se escribe en Batallas."],
    die: ["Dado", "La cara que lo elige."],
    points: ["Puntos", "De reclutamiento, por bando."],
    hero: ["Con héroe", "Si el héroe lucha en él."],
    markers: ["Marcadores", "De objetivo."],
    setUp: ["Preparación", "En resumen."],
    victory: ["Victoria", "En resumen."],
  }),
  scenarios,
  rules: labels("Reglas", "Donde el texto admite dos lecturas.", {
    defeatCosts: [
      "La derrota resta",
      "El texto da 1 punto por derrota, pero dice también que empaña la reputación. Con sí, resta 1.",
    ],
  }),
};

export type TestOfHonourWords = typeof testOfHonourBook;
