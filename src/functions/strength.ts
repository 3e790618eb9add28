import { fightingValue, FULL_STRENGTH, resupply, STRENGTHS } from "../rules/strength";
import { asNumber, asPercent } from "./arguments";

const LOSSES = STRENGTHS.map((strength) => FULL_STRENGTH - strength);

// Every loss that a living troop can have is in the table.
const resupplyOf = (perdida: unknown) => resupply(asPercent("perdida", perdida, LOSSES))!;

/**
 * At o Def con que lucha una tropa: su valor multiplicado por la fuerza que le queda, más sus cartas.
 * @customfunction VALOR_EFECTIVO
 * @param valor At o Def de la tropa intacta.
 * @param fuerza Fuerza que le queda: 100, 75, 50 o 25 %.
 * @param cartas Lo que suman sus cartas y su líder.
 * @example VALOR_EFECTIVO(6, 75) = 4.5
 * @example VALOR_EFECTIVO(6, "50%", 2) = 5
 */
export function effectiveValue(valor: unknown, fuerza: unknown, cartas?: unknown): number {
  return fightingValue(
    asNumber("valor", valor),
    asPercent("fuerza", fuerza, STRENGTHS),
    asNumber("cartas", cartas),
  );
}

/**
 * Koku que cuesta reabastecer una tropa.
 * @customfunction COSTE_REABASTECIMIENTO
 * @param perdida Fuerza que ha perdido la tropa: 0, 25, 50 o 75 %.
 * @example COSTE_REABASTECIMIENTO(0.25) = 1
 * @example COSTE_REABASTECIMIENTO("75%") = 3
 */
export function resupplyCost(perdida: unknown): number {
  return resupplyOf(perdida).koku;
}

/**
 * Turnos que tarda en reabastecerse una tropa.
 * @customfunction TURNOS_REABASTECIMIENTO
 * @param perdida Fuerza que ha perdido la tropa: 0, 25, 50 o 75 %.
 * @example TURNOS_REABASTECIMIENTO(50) = 6
 */
export function resupplyTurns(perdida: unknown): number {
  return resupplyOf(perdida).turns;
}
