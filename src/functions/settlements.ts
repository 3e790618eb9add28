import * as texts from "../i18n/es/functions";
import {
  cutsFromSiege,
  fullIncome,
  incomeAfterCuts,
  SETTLEMENT_TYPES,
  TRAINING,
  WEALTHS,
} from "../rules/settlements";
import { asAmount, asWhole, asWord, refuse } from "./arguments";

/**
 * Koku que da un asentamiento en la cosecha. Cada recorte, y cada tres turnos seguidos de asedio, quitan un 25 %.
 * @customfunction KOKU_ASENTAMIENTO
 * @param tipo Aldea, pueblo, ciudad, capital o templo.
 * @param riqueza Pobre, media o rica.
 * @param turnos_asedio Turnos seguidos de asedio.
 * @param recortes Recortes que ya tiene, aparte de los de ese asedio.
 * @param ingreso Ingreso que fija el máster. Si es mayor que 0, sustituye al de la tabla.
 * @example KOKU_ASENTAMIENTO("pueblo", "medio") = 25
 * @example KOKU_ASENTAMIENTO("capital", "rica", 9) = 13.75
 * @example KOKU_ASENTAMIENTO("templo", "", 0, 1, 20) = 15
 * @example KOKU_ASENTAMIENTO("capital", "pobre") = #VALUE!
 */
export function settlementIncome(
  tipo: unknown,
  riqueza: unknown,
  turnos_asedio?: unknown,
  recortes?: unknown,
  ingreso?: unknown,
): number {
  const type = asWord("tipo", tipo, SETTLEMENT_TYPES);
  const entered = asAmount("ingreso", ingreso);
  const wealthMatters = entered === 0 && type !== "temple";
  const wealth = asWord("riqueza", riqueza, WEALTHS, wealthMatters ? undefined : "middling");
  const cuts = cutsFromSiege(asWhole("turnos_asedio", turnos_asedio)) + asWhole("recortes", recortes);
  const full =
    fullIncome(type, wealth, entered) ??
    (type === "temple" ? refuse("tipo", texts.templeIncome) : refuse("riqueza", texts.poorCapital));
  return incomeAfterCuts(full, cuts);
}

/**
 * Tropas que un asentamiento puede entrenar a la vez.
 * @customfunction ENTRENAMIENTO
 * @param tipo Aldea, pueblo, ciudad o capital.
 * @example ENTRENAMIENTO("ciudad") = 3
 */
export function training(tipo: unknown): number {
  return TRAINING[asWord("tipo", tipo, SETTLEMENT_TYPES)] ?? refuse("tipo", texts.templeTraining);
}
