import {
  cancellingCase,
  DEFENCES,
  destroyedFromFlank,
  fallHarmsThoseBehind,
  GROUNDS,
  lightCavalryMayCharge,
  mayStormBaggage,
  PILUM_DICE,
  PILUM_ROLES,
} from "../companions/impetus/charge";
import {
  CAUSES,
  criticalNumber,
  DISTANCES,
  FACES,
  heavyFootBonus,
  oddsOf,
  passes,
  vbuLost,
} from "../companions/impetus/cohesion";
import { becomesCharismatic, fateOf, FATES } from "../companions/impetus/generals";
import { TROOPS } from "../companions/impetus/troops";
import { spell } from "../rules/words";
import { answer, asFlag, asInteger, asWhole, asWord, isBlank } from "./arguments";

/**
 * Impetus: si una carga tiene el bono de ímpetu, en dos celdas: sí o no, y el primer caso que lo anula (1 a 11; 12 es el muro de escudos; 0, ninguno).
 * @customfunction IMPETUS_BONO
 * @param atacante Tipo de tropa que carga, por su nombre o su sigla.
 * @param defensor Tipo de tropa de la unidad principal.
 * @param terreno Llano (si se omite), irregular, difícil o zona habitada.
 * @param defensa Ninguna (si se omite), fortificación, estacas o paveses.
 * @param muro Sí, si carga de frente contra un muro de escudos.
 * @param gastada Sí, si la unidad que carga ya no está fresca.
 * @param parada Sí, si empieza la carga parada.
 * @param apoyo Tipo de una tropa que apoya al defensor.
 * @param otro_apoyo Tipo de otra que también lo apoya.
 * @example IMPETUS_BONO("CP", "T") = sí | 0
 * @example IMPETUS_BONO("CP", "T", "", "", "", "", "", "piquiers") = no | 3
 */
export function impetusBonus(
  atacante: unknown,
  defensor: unknown,
  terreno?: unknown,
  defensa?: unknown,
  muro?: unknown,
  gastada?: unknown,
  parada?: unknown,
  apoyo?: unknown,
  otro_apoyo?: unknown,
): unknown[][] {
  const supports = Object.entries({ apoyo, otro_apoyo }).filter(([, troop]) => !isBlank(troop));
  const cancelled = cancellingCase({
    attacker: asWord("atacante", atacante, TROOPS),
    defenders: [["defensor", defensor] as const, ...supports].map(([name, it]) => asWord(name, it, TROOPS)),
    ground: asWord("terreno", terreno, GROUNDS, "open"),
    defence: asWord("defensa", defensa, DEFENCES, "none"),
    shieldWall: asFlag("muro", muro),
    worn: asFlag("gastada", gastada),
    fromStandstill: asFlag("parada", parada),
  });
  return [[answer(cancelled === 0), cancelled]];
}

/**
 * Impetus: dados de pilum que tira una unidad antes de la melé.
 * @customfunction IMPETUS_PILUM
 * @param situacion Recibe la carga, apoya, carga, contracarga o ya en melé.
 * @example IMPETUS_PILUM("recibe la carga") = 3
 * @example IMPETUS_PILUM("contre-charge") = 1
 */
export function impetusPilum(situacion: unknown): number {
  return PILUM_DICE[asWord("situacion", situacion, PILUM_ROLES)];
}

/**
 * Impetus: si la caballería ligera con ímpetu 0 puede cargar a una unidad, o perseguir hasta tocarla.
 * @customfunction IMPETUS_CARGA_LIGERA
 * @param objetivo Tipo de tropa del objetivo.
 * @param desordenado Sí, si el objetivo está desordenado.
 * @param flanco Sí, si lo toca por el flanco o la retaguardia.
 * @param otros Sí, si implicaría a otra unidad a la que no puede cargar.
 * @example IMPETUS_CARGA_LIGERA("FP") = no
 * @example IMPETUS_CARGA_LIGERA("FP", "sí") = sí
 */
export function impetusLightCharge(
  objetivo: unknown,
  desordenado?: unknown,
  flanco?: unknown,
  otros?: unknown,
): string {
  return answer(
    lightCavalryMayCharge(
      asWord("objetivo", objetivo, TROOPS),
      asFlag("desordenado", desordenado),
      asFlag("flanco", flanco),
      asFlag("otros", otros),
    ),
  );
}

/**
 * Impetus: si un ataque de flanco destruye a una unidad.
 * @customfunction IMPETUS_FLANCO
 * @param flanco Sí, si lucha por el flanco o la retaguardia.
 * @param pierde Sí, si ha perdido la melé.
 * @example IMPETUS_FLANCO("sí", "no") = no
 */
export function impetusFlank(flanco: unknown, pierde: unknown): string {
  return answer(destroyedFromFlank(asFlag("flanco", flanco), asFlag("pierde", pierde)));
}

/**
 * Impetus: dos celdas sobre un tipo de tropa: si puede asaltar el bagaje, y si al caer en melé daña a quien tiene detrás.
 * @customfunction IMPETUS_TROPA
 * @param tropa Tipo de tropa, por su nombre o su sigla.
 * @example IMPETUS_TROPA("T") = sí | no
 */
export function impetusTroop(tropa: unknown): unknown[][] {
  const troop = asWord("tropa", tropa, TROOPS);
  return [[answer(mayStormBaggage(troop)), answer(fallHarmsThoseBehind(troop))]];
}

/**
 * Impetus: el test de cohesión, en dos celdas: su número crítico, y la bonificación de infantería pesada que ya incluye.
 * @customfunction IMPETUS_CRITICO
 * @param vbu VBU actual de la unidad.
 * @param impactos Impactos recibidos, de 1 en adelante.
 * @param tropa Tipo de tropa de la unidad.
 * @param causa Melé, melé con montados, tiro, pilum o artillería A o C.
 * @param alcance Del tiro: a quemarropa (si se omite), corto o largo.
 * @param desordenada Sí, si ya está desordenada.
 * @param general Sí, si lleva un general.
 * @param modificador Cualquier otro modificador del reglamento.
 * @example IMPETUS_CRITICO(5, 2, "FP", "melé con montados") = 4 | 1
 * @example IMPETUS_CRITICO(7, 1, "CP", "tiro", "corto", "sí") = 6 | 0
 */
export function impetusCritical(
  vbu: unknown,
  impactos: unknown,
  tropa: unknown,
  causa: unknown,
  alcance?: unknown,
  desordenada?: unknown,
  general?: unknown,
  modificador?: unknown,
): number[][] {
  const test = {
    vbu: asWhole("vbu", vbu, 1),
    hits: asWhole("impactos", impactos, 1),
    troop: asWord("tropa", tropa, TROOPS),
    cause: asWord("causa", causa, CAUSES),
    distance: asWord("alcance", alcance, DISTANCES, "pointBlank"),
    disordered: asFlag("desordenada", desordenada),
    withGeneral: asFlag("general", general),
    modifier: asInteger("modificador", modificador),
  };
  return [[criticalNumber(test), heavyFootBonus(test.troop, test.cause)]];
}

/**
 * Impetus: resultado del test de cohesión, en dos celdas: si lo supera y la VBU que pierde. En todo caso queda desordenada.
 * @customfunction IMPETUS_COHESION
 * @param critico Número crítico, como lo da IMPETUS_CRITICO.
 * @param dado De 1 a 6. Un 6 falla siempre.
 * @param desordenada Sí, si ya estaba desordenada.
 * @example IMPETUS_COHESION(2, 6) = no | 4
 * @example IMPETUS_COHESION(6, 3, "sí") = sí | 1
 */
export function impetusCohesion(critico: unknown, dado: unknown, desordenada?: unknown): unknown[][] {
  const critical = asWhole("critico", critico, 1);
  const die = asWhole("dado", dado, 1, FACES);
  return [[answer(passes(critical, die)), vbuLost(critical, die, asFlag("desordenada", desordenada))]];
}

/**
 * Impetus: el test de cohesión antes de tirar, en dos celdas: la probabilidad de superarlo y la VBU que se pierde de media.
 * @customfunction IMPETUS_PROBABILIDAD
 * @param critico Número crítico, como lo da IMPETUS_CRITICO.
 * @param desordenada Sí, si ya está desordenada.
 * @example IMPETUS_PROBABILIDAD(3) = 0.5 | 1
 */
export function impetusOdds(critico: unknown, desordenada?: unknown): number[][] {
  const { passing, meanLoss } = oddsOf(asWhole("critico", critico, 1), asFlag("desordenada", desordenada));
  return [[passing, meanLoss]];
}

/**
 * Impetus: la suerte de un general. Un tiro, pilum incluido, nunca lo captura.
 * @customfunction IMPETUS_GENERAL
 * @param resultado Resultado en la tabla del general, con sus modificadores.
 * @param causa Melé, melé con montados, tiro, pilum o artillería A o C.
 * @example IMPETUS_GENERAL(7, "melé") = capturado
 * @example IMPETUS_GENERAL(11, "pilum") = muerto
 */
export function impetusGeneral(resultado: unknown, causa: unknown): string {
  return spell(FATES, fateOf(asWhole("resultado", resultado, 1), asWord("causa", causa, CAUSES)));
}

/**
 * Impetus: si un general experto pasa a ser carismático.
 * @customfunction IMPETUS_CARISMA
 * @param doble_seis Sí, si ha sacado un doble 6.
 * @param jefe Sí, si es el general en jefe.
 * @param ya_cambio Sí, si ya ha cambiado de nivel.
 * @example IMPETUS_CARISMA("sí", "no") = no
 */
export function impetusCharisma(doble_seis: unknown, jefe: unknown, ya_cambio?: unknown): string {
  return answer(
    becomesCharismatic(
      asFlag("doble_seis", doble_seis),
      asFlag("jefe", jefe),
      asFlag("ya_cambio", ya_cambio),
    ),
  );
}
