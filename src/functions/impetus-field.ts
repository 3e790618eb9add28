import {
  EVASIONS,
  evasion,
  keepsActivation,
  mayCrossFortification,
  mayInterpenetrate,
  mayReact,
  seesTarget,
} from "../companions/impetus/movement";
import {
  fortificationProtects,
  hasShieldWall,
  javelinPenalty,
  mayShoot,
  shieldWallPenalty,
} from "../companions/impetus/shooting";
import { TROOPS } from "../companions/impetus/troops";
import { spell } from "../rules/words";
import { answer, asAmount, asFlag, asWhole, asWord } from "./arguments";

/**
 * Impetus: penalización al lanzar jabalinas tras moverse. Ninguna hasta una fase; con más, tantos puntos como fases.
 * @customfunction IMPETUS_JABALINA
 * @param fases Fases de movimiento hechas antes de lanzar.
 * @example IMPETUS_JABALINA(1) = 0
 * @example IMPETUS_JABALINA(2) = -2
 */
export function impetusJavelin(fases: unknown): number {
  return javelinPenalty(asWhole("fases", fases));
}

/**
 * Impetus: si una unidad puede tirar: una vez por turno y nunca tras luchar en la misma activación, salvo para responder a un tiro.
 * @customfunction IMPETUS_TIRO
 * @param ya_tiro Sí, si ya ha tirado en este turno.
 * @param ha_luchado Sí, si ha luchado en esta misma activación.
 * @param responde Sí, si responde a un tiro enemigo.
 * @param bagaje Sí, si el blanco es el bagaje.
 * @example IMPETUS_TIRO("sí") = no
 * @example IMPETUS_TIRO("sí", "no", "sí") = sí
 */
export function impetusShot(
  ya_tiro: unknown,
  ha_luchado?: unknown,
  responde?: unknown,
  bagaje?: unknown,
): string {
  return answer(
    mayShoot(
      asFlag("ya_tiro", ya_tiro),
      asFlag("ha_luchado", ha_luchado),
      asFlag("responde", responde),
      asFlag("bagaje", bagaje),
    ),
  );
}

/**
 * Impetus: el muro de escudos, en dos celdas: si la unidad lo forma o lo conserva, y la penalización a quien le tira de frente.
 * @customfunction IMPETUS_MURO
 * @param formado Sí, si ya lo tenía formado.
 * @param movimientos Movimientos que hace en esta activación.
 * @param gastada Sí, si ya no está fresca.
 * @param desordenada Sí, si está desordenada.
 * @example IMPETUS_MURO("no", 0) = sí | -1
 * @example IMPETUS_MURO("sí", 2) = no | 0
 */
export function impetusShieldWall(
  formado: unknown,
  movimientos: unknown,
  gastada?: unknown,
  desordenada?: unknown,
): unknown[][] {
  const stands = hasShieldWall(
    asFlag("formado", formado),
    asWhole("movimientos", movimientos),
    asFlag("gastada", gastada),
    asFlag("desordenada", desordenada),
  );
  return [[answer(stands), shieldWallPenalty(stands)]];
}

/**
 * Impetus: si una fortificación protege a una unidad.
 * @customfunction IMPETUS_FORTIFICACION
 * @param pegada Sí, si la unidad está pegada a ella del todo.
 * @param por_detras Sí, si quien tira está entero tras la línea del frente de la unidad.
 * @example IMPETUS_FORTIFICACION("sí", "sí") = no
 */
export function impetusFortification(pegada: unknown, por_detras?: unknown): string {
  return answer(fortificationProtects(asFlag("pegada", pegada), asFlag("por_detras", por_detras)));
}

/**
 * Impetus: si una unidad puede cruzar una fortificación en esta fase de movimiento.
 * @customfunction IMPETUS_CRUZAR
 * @param en_contacto Sí, si empieza la fase tocándola.
 * @param defendida Sí, si alguien la defiende.
 * @param persigue Sí, si persigue tras vencer a sus defensores.
 * @example IMPETUS_CRUZAR("no") = no
 */
export function impetusCrossing(en_contacto: unknown, defendida?: unknown, persigue?: unknown): string {
  return answer(
    mayCrossFortification(
      asFlag("en_contacto", en_contacto),
      asFlag("defendida", defendida),
      asFlag("persigue", persigue),
    ),
  );
}

/**
 * Impetus: si una unidad capaz de esquivar puede hacerlo: sí, no, o con test de disciplina.
 * @customfunction IMPETUS_ESQUIVA
 * @param frontal Sí, si la amenaza es frontal.
 * @param obstaculo Sí, si detrás hay terreno infranqueable, enemigos o amigos en melé.
 * @param repite Sí, si ya ha hecho un movimiento ante ese mismo enemigo.
 * @example IMPETUS_ESQUIVA("sí", "no", "sí") = con test de disciplina
 */
export function impetusEvasion(frontal: unknown, obstaculo?: unknown, repite?: unknown): string {
  return spell(
    EVASIONS,
    evasion(asFlag("frontal", frontal), asFlag("obstaculo", obstaculo), asFlag("repite", repite)),
  );
}

/**
 * Impetus: si una unidad puede avanzar a través de otra amiga, quiera o no.
 * @customfunction IMPETUS_INTERPENETRAR
 * @param tropa Tipo de la tropa que avanza.
 * @param atravesada Tipo de la tropa atravesada.
 * @param reglamento Sí, si el reglamento básico ya se lo permite a esas dos tropas.
 * @example IMPETUS_INTERPENETRAR("FP", "T") = sí
 * @example IMPETUS_INTERPENETRAR("CP", "CP") = no
 */
export function impetusInterpenetration(tropa: unknown, atravesada: unknown, reglamento?: unknown): string {
  return answer(
    mayInterpenetrate(
      asWord("tropa", tropa, TROOPS),
      asWord("atravesada", atravesada, TROOPS),
      asFlag("reglamento", reglamento),
    ),
  );
}

/**
 * Impetus: si una unidad puede reaccionar ante un enemigo que pasa por su zona de control.
 * @customfunction IMPETUS_REACCION
 * @param entra Sí, si el enemigo entra en su zona de control.
 * @param podria_cargarla Sí, si su trayectoria le permitiría cargarla.
 * @example IMPETUS_REACCION("sí", "no") = sí
 */
export function impetusReaction(entra: unknown, podria_cargarla: unknown): string {
  return answer(mayReact(asFlag("entra", entra), asFlag("podria_cargarla", podria_cargarla)));
}

/**
 * Impetus: si una unidad ve a otra para cargarla. El terreno tapa la vista; las tropas, no.
 * @customfunction IMPETUS_VISTA
 * @param distancia Distancia al objetivo, en U.
 * @param visibilidad Hasta dónde deja ver el terreno, en U. En blanco si no estorba.
 * @example IMPETUS_VISTA(8, 5) = no
 */
export function impetusSight(distancia: unknown, visibilidad?: unknown): string {
  return answer(seesTarget(asAmount("distancia", distancia), asAmount("visibilidad", visibilidad) || null));
}

/**
 * Impetus: si una unidad en melé que aún no se ha activado conserva su activación.
 * @customfunction IMPETUS_ACTIVACION
 * @param arrastrada Sí, si la carga de una unidad amiga ha reabierto su melé.
 * @param mismo_mando Sí, si las dos son del mismo mando.
 * @example IMPETUS_ACTIVACION("sí", "sí") = no
 */
export function impetusActivation(arrastrada: unknown, mismo_mando: unknown): string {
  return answer(keepsActivation(asFlag("arrastrada", arrastrada), asFlag("mismo_mando", mismo_mando)));
}
