import {
  demoralisationValue,
  DISCIPLINES,
  MOUNTS,
  oddValue,
  PIKE_PROFILES,
  pikeUpgrade,
} from "../companions/impetus/army-lists";
import * as texts from "../i18n/es/functions";
import { asFlag, asWhole, asWord, refuse } from "./arguments";

const PARAMETERS = { vbu: "vbu", impetus: "impetu", discipline: "disciplina" };

/**
 * Impetus: mejora de la primera fila de picas en las Guerras de Italia, en dos celdas: la nueva VBU y el nuevo coste.
 * @customfunction IMPETUS_PICAS
 * @param vbu VBU antes de la mejora.
 * @param impetu Ímpetu (I) de la unidad.
 * @param disciplina Disciplina (D): A, B o C.
 * @example IMPETUS_PICAS(5, 3, "A") = 6 | 34
 */
export function impetusPikes(vbu: unknown, impetu: unknown, disciplina: unknown): number[][] {
  const profile = {
    vbu: asWhole("vbu", vbu),
    impetus: asWhole("impetu", impetu),
    discipline: asWord("disciplina", disciplina, DISCIPLINES),
  };
  const upgrade =
    pikeUpgrade(profile) ?? refuse(PARAMETERS[oddValue(profile)], texts.noUpgrade(PIKE_PROFILES));
  return [[upgrade.newVbu, upgrade.cost]];
}

/**
 * Impetus: las monturas, en dos celdas: su coste, y las U por fase que permiten mover en la primera activación.
 * @customfunction IMPETUS_MONTURAS
 * @param unidades Unidades que las llevan.
 * @example IMPETUS_MONTURAS(4) = 4 | 10
 */
export function impetusMounts(unidades: unknown): number[][] {
  return [[asWhole("unidades", unidades) * MOUNTS.cost, MOUNTS.move]];
}

/**
 * Impetus: la VD de una unidad. Con un general es 3, diga lo que diga su lista.
 * @customfunction IMPETUS_VD
 * @param vd VD que da la lista de ejército.
 * @param general Sí, si lleva un general.
 * @example IMPETUS_VD(1, "sí") = 3
 */
export function impetusDemoralisation(vd: unknown, general?: unknown): number {
  return demoralisationValue(asWhole("vd", vd), asFlag("general", general));
}
