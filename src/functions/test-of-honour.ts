import { earnedInBattle, reputationOf, RESULTS } from "../companions/test-of-honour/reputation";
import {
  EARLIEST_CHANGE,
  lightOf,
  LIGHTS,
  RANGES,
  reinforcementDice,
  SCENARIO_NAMES,
  SCENARIOS,
  SPECIAL_SCENARIOS,
  USUAL_SCENARIOS,
  WEAPONS,
} from "../companions/test-of-honour/scenarios";
import { conditionAfter, CONDITIONS, mayFight, WOUNDS } from "../companions/test-of-honour/wounds";
import * as texts from "../i18n/es/functions";
import { spell } from "../rules/words";
import { answer, asFlag, asWhole, asWord, isBlank, refuse } from "./arguments";

/**
 * Test of Honour: reputación de un clan. Parte de 5 y suma 3 por victoria, 1 por derrota y 1 por misión; resta 1 por deshonor, y lo gastado. Con 0, seppuku.
 * @customfunction HONOR_REPUTACION
 * @param victorias Batallas ganadas.
 * @param derrotas Batallas perdidas.
 * @param misiones Misiones cumplidas.
 * @param deshonores Cartas de deshonor conservadas al final de una batalla.
 * @param gastado Reputación pagada por reclutar samuráis.
 * @example HONOR_REPUTACION(1, 0, 1, 0) = 9
 * @example HONOR_REPUTACION(0, 1, 0, 1, 4) = 1
 */
export function honourReputation(
  victorias: unknown,
  derrotas: unknown,
  misiones: unknown,
  deshonores: unknown,
  gastado?: unknown,
): number {
  const deeds = {
    victories: asWhole("victorias", victorias),
    defeats: asWhole("derrotas", derrotas),
    quests: asWhole("misiones", misiones),
    dishonours: asWhole("deshonores", deshonores),
  };
  return reputationOf(deeds, asWhole("gastado", gastado));
}

/**
 * Test of Honour: reputación que un clan gana o pierde en una batalla.
 * @customfunction HONOR_BATALLA
 * @param resultado Victoria, derrota, huida o empate. La huida es una derrota con deshonor.
 * @param misiones Misiones cumplidas.
 * @param deshonor Sí, si el héroe falla el test de honor y conserva una carta.
 * @param derrota_resta Sí, si la derrota resta 1 en vez de sumarlo como dice el texto.
 * @example HONOR_BATALLA("victoria", 1) = 4
 * @example HONOR_BATALLA("fuite") = 0
 */
export function honourBattle(
  resultado: unknown,
  misiones?: unknown,
  deshonor?: unknown,
  derrota_resta?: unknown,
): number {
  return earnedInBattle(
    asWord("resultado", resultado, RESULTS),
    asWhole("misiones", misiones),
    asFlag("deshonor", deshonor),
    asFlag("derrota_resta", derrota_resta),
  );
}

/**
 * Test of Honour: cómo llega un samurái herido a la próxima batalla, en dos celdas: su estado y si puede luchar.
 * @customfunction HONOR_HERIDA
 * @param herida Superficial, leve, grave o muerte, según el dado.
 * @param batallas Batallas que ha librado su clan desde entonces.
 * @example HONOR_HERIDA("grave") = convaleciente | no
 * @example HONOR_HERIDA("légère", 1) = disponible | sí
 */
export function honourWound(herida: unknown, batallas?: unknown): unknown[][] {
  const condition = conditionAfter(asWord("herida", herida, WOUNDS), asWhole("batallas", batallas));
  return [[spell(CONDITIONS, condition), answer(mayFight(condition))]];
}

/**
 * Test of Honour: el escenario de una tirada, en tres celdas: su nombre, y los puntos mínimos y máximos.
 * @customfunction HONOR_ESCENARIO
 * @param dado De 1 a 6; entre los especiales, de 1 a 4.
 * @param especial Sí, para tirar entre los escenarios especiales.
 * @example HONOR_ESCENARIO(4) = Recuperación | 21 | 21
 * @example HONOR_ESCENARIO(1, "sí") = Duelo | 8 | 14
 */
export function honourScenario(dado: unknown, especial?: unknown): unknown[][] {
  const faces = asFlag("especial", especial) ? SPECIAL_SCENARIOS : USUAL_SCENARIOS;
  const scenario = faces[asWhole("dado", dado, 1, faces.length) - 1]!;
  const [least, most = ""] = SCENARIOS[scenario].points;
  return [[spell(SCENARIO_NAMES, scenario), least, most]];
}

/**
 * Test of Honour: dados de más en el test con que entra un refuerzo.
 * @customfunction HONOR_REFUERZOS
 * @param turno Turno de la batalla.
 * @example HONOR_REFUERZOS(4) = 3
 */
export function honourReinforcements(turno: unknown): number {
  return reinforcementDice(asWhole("turno", turno, 1));
}

/**
 * Test of Honour: la luz de un turno: día, penumbra o noche; o terminada, si la batalla ya acabó.
 * @customfunction HONOR_LUZ
 * @param escenario Su nombre. La luz solo cambia al alba y al ocaso.
 * @param turno Turno de la batalla.
 * @param cambio Turno a cuyo final el dado movió el sol, del 2 en adelante. En blanco si aún no.
 * @example HONOR_LUZ("Ataque al alba", 3) = noche
 * @example HONOR_LUZ("Combat au crépuscule", 3, 2) = penumbra
 */
export function honourLight(escenario: unknown, turno: unknown, cambio?: unknown): string {
  const scenario = asWord("escenario", escenario, SCENARIO_NAMES);
  const change = isBlank(cambio) ? null : asWhole("cambio", cambio, EARLIEST_CHANGE);
  return spell(LIGHTS, lightOf(scenario, asWhole("turno", turno, 1), change));
}

/**
 * Test of Honour: alcance con poca luz, en dos celdas: las pulgadas, y hasta dónde tiene el arco su bonificación para herir.
 * @customfunction HONOR_ALCANCE
 * @param arma Arco, arcabuz o arrojadiza.
 * @param luz Noche o penumbra.
 * @example HONOR_ALCANCE("arco", "noche") = 12 | 6
 */
export function honourRange(arma: unknown, luz: unknown): unknown[][] {
  const weapon = asWord("arma", arma, WEAPONS);
  const ranges = RANGES[asWord("luz", luz, LIGHTS)] ?? refuse("luz", texts.noRanges);
  const [inches, bonusWithin = ""] = ranges[weapon];
  return [[inches, bonusWithin]];
}
