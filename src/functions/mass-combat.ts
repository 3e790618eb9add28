import { MOST_DICE, MOST_FACES, rollDice } from "../companions/mass-combat/dice";
import {
  effectsOf,
  isHeld,
  OPPORTUNITIES,
  OPPORTUNITY_NAMES,
  OUTCOMES,
} from "../companions/mass-combat/opportunities";
import {
  battleTurns,
  ENCOUNTERS,
  ENGAGEMENTS,
  fortuneOf,
  FORTUNES,
  stepsBetween,
  tableCell,
} from "../companions/mass-combat/table";
import * as texts from "../i18n/es/functions";
import { spell } from "../rules/words";
import { answer, asFlag, asInteger, asNumber, asWhole, asWord, isBlank, refuse } from "./arguments";

function asText(parameter: string, value: unknown): string {
  if (isBlank(value)) refuse(parameter, texts.missingText);
  const isWritten = typeof value === "string" || typeof value === "number";
  return isWritten ? String(value) : refuse(parameter, texts.notText(value));
}

/**
 * Combate de masas de L5R: turnos de batalla, uno por cada 250 hombres del bando menor, o fracción.
 * @customfunction MASAS_TURNOS
 * @param hombres Hombres de un bando.
 * @param hombres_rival Hombres del otro. Si se omite, los mismos.
 * @example MASAS_TURNOS(500, 500) = 2
 * @example MASAS_TURNOS(600, 2000) = 3
 */
export function massTurns(hombres: unknown, hombres_rival?: unknown): number {
  const men = asWhole("hombres", hombres, 1);
  return battleTurns(men, asWhole("hombres_rival", hombres_rival) || men);
}

/**
 * Combate de masas de L5R: si un ejército gana, empata o pierde este turno. Gana el general que saca 5 o más de ventaja.
 * @customfunction MASAS_ESTADO
 * @param tirada_propia Tirada de su general, con sus modificadores.
 * @param tirada_rival Tirada del general enemigo, con sus modificadores.
 * @example MASAS_ESTADO(25, 20) = gana
 * @example MASAS_ESTADO(24, 20) = empata
 */
export function massFortune(tirada_propia: unknown, tirada_rival: unknown): string {
  const own = asNumber("tirada_propia", tirada_propia);
  return spell(FORTUNES, fortuneOf(own, asNumber("tirada_rival", tirada_rival)));
}

/**
 * Combate de masas de L5R: consulta la tabla y llena tres celdas: dados de heridas, gloria, y duelo, oportunidad o nada.
 * @customfunction MASAS_TABLA
 * @param total Dado más Agua más Arte de la guerra. Fuera de 1 a 30 vale la fila más cercana.
 * @param implicacion Apoyo, retirado, trabado o primera línea, o su nombre francés.
 * @param estado Gana, empata o pierde, como lo da MASAS_ESTADO.
 * @example MASAS_TABLA(12, "trabado", "empata") = 3 | 0 | oportunidad
 * @example MASAS_TABLA(35, "Première Ligne", "gagne") = 1 | 4 | duelo
 */
export function massTable(total: unknown, implicacion: unknown, estado: unknown): unknown[][] {
  const [woundDice, glory, encounter] = tableCell(
    asInteger("total", total),
    asWord("implicacion", implicacion, ENGAGEMENTS),
    asWord("estado", estado, FORTUNES),
  );
  return [[woundDice, glory, encounter ? spell(ENCOUNTERS, encounter) : ""]];
}

/**
 * Combate de masas de L5R: si un cambio de implicación respeta el límite opcional de un paso por turno.
 * @customfunction MASAS_PASO
 * @param antes Implicación del turno anterior.
 * @param ahora Implicación de este turno.
 * @example MASAS_PASO("apoyo", "retirado") = sí
 * @example MASAS_PASO("apoyo", "primera línea") = no
 */
export function massStep(antes: unknown, ahora: unknown): string {
  return answer(stepsBetween(asWord("antes", antes, ENGAGEMENTS), asWord("ahora", ahora, ENGAGEMENTS)) <= 1);
}

/**
 * Combate de masas de L5R: efectos de una oportunidad heroica, en siete celdas: gloria, general propio, general rival, próxima tirada, gloria por turno, rangos de gloria y si dura varios turnos.
 * @customfunction MASAS_OPORTUNIDAD
 * @param oportunidad Su nombre, en español o en francés.
 * @param resultado Éxito, fracaso, rechazo o sin terminar.
 * @param implicacion La del personaje. Solo la pide Mantener la posición.
 * @param rango_rival Rango de gloria del adversario, en un duelo.
 * @example MASAS_OPORTUNIDAD("Romper las líneas", "éxito") = 3 | 3 | 0 | -2 | 0 | 0 | no
 * @example MASAS_OPORTUNIDAD("Mantener la posición", "éxito", "apoyo") = #N/A
 * @example MASAS_OPORTUNIDAD("Ramasser la bannière", "succès") = 0 | 3 | 0 | 0 | 0 | 0 | sí
 */
export function massOpportunity(
  oportunidad: unknown,
  resultado: unknown,
  implicacion?: unknown,
  rango_rival?: unknown,
): unknown[][] {
  const opportunity = asWord("oportunidad", oportunidad, OPPORTUNITY_NAMES);
  const outcome = asWord("resultado", resultado, OUTCOMES);
  const engagement = isBlank(implicacion) ? null : asWord("implicacion", implicacion, ENGAGEMENTS);
  const { gloryAt, onlyAt = [] } = OPPORTUNITIES[opportunity];
  if (gloryAt && outcome === "success" && !(engagement && engagement in gloryAt)) {
    refuse("implicacion", texts.notThere(onlyAt.map((id) => spell(ENGAGEMENTS, id))), "notAvailable");
  }
  const { glory, ownGeneral, enemyGeneral, nextRoll, gloryEachTurn, gloryRanks } = effectsOf(
    opportunity,
    outcome,
    engagement,
    asWhole("rango_rival", rango_rival),
  );
  const lasts = answer(isHeld(opportunity, outcome));
  return [[glory, ownGeneral, enemyGeneral, nextRoll, gloryEachTurn, gloryRanks, lasts]];
}

/**
 * Combate de masas de L5R: una tirada que no cambia al recalcular. Con la misma semilla y el mismo nombre sale siempre lo mismo.
 * @customfunction MASAS_DADOS
 * @param semilla Un texto cualquiera, el mismo en toda la batalla.
 * @param tirada Un nombre distinto para cada tirada, como el turno y el personaje.
 * @param caras Caras de cada dado.
 * @param dados Dados que se tiran. Si se omite, uno.
 * @param guardados Cuántos de los mejores se suman. Si se omite, todos.
 * @param explota Sí, si la cara más alta se vuelve a tirar y se suma.
 * @example MASAS_DADOS("Beiden", "1 Toturi", 10) = 10
 * @example MASAS_DADOS("Beiden", "1 A", 10, 7, 3, "sí") = 28
 */
export function massDice(
  semilla: unknown,
  tirada: unknown,
  caras: unknown,
  dados?: unknown,
  guardados?: unknown,
  explota?: unknown,
): number {
  const rolled = asWhole("dados", dados, 0, MOST_DICE) || 1;
  return rollDice(asText("semilla", semilla), asText("tirada", tirada), {
    faces: asWhole("caras", caras, 2, MOST_FACES),
    rolled,
    kept: asWhole("guardados", guardados, 0, rolled) || rolled,
    explodes: asFlag("explota", explota),
  });
}
