import { monthOf, MONTHS } from "../rules/calendar";
import { MEDIA, stationsThisMonth, TRAVELLERS } from "../rules/movement";
import { spell } from "../rules/words";
import { asWhole, asWord } from "./arguments";

/** Far beyond any map, and short enough to count month by month. */
const LONGEST_JOURNEY = 10_000;

const asTurn = (turno: unknown) => asWhole("turno", turno, 1);

/** The stations that a unit covers in any given turn. */
function paceOf(mov: number, unidad: unknown, medio: unknown): (turn: number) => number {
  const traveller = asWord("unidad", unidad, TRAVELLERS, "troop");
  const medium = asWord("medio", medio, MEDIA, "land");
  return (turn) => stationsThisMonth(mov, turn, traveller, medium);
}

/**
 * Mes en que se juega un turno, de Liebre a Tigre.
 * @customfunction MES_DEL_TURNO
 * @param turno Número del turno. El 1 y el 13 son Liebre.
 * @example MES_DEL_TURNO(7) = Gallo
 */
export function monthOfTurn(turno: unknown): string {
  return spell(MONTHS, monthOf(asTurn(turno)));
}

/**
 * Estaciones que una unidad puede recorrer en un turno. El monzón y el invierno frenan a las tropas.
 * @customfunction MOVIMIENTO
 * @param mov Mov de la unidad, con sus cartas. El de un ejército es el de su tropa más lenta.
 * @param turno Número del turno.
 * @param unidad Tropa (si se omite) o personalidad.
 * @param medio Tierra (si se omite) o mar.
 * @example MOVIMIENTO(5, 10) = 2
 * @example MOVIMIENTO(5, 9, "tropa", "mar") = 4
 */
export function movement(mov: unknown, turno: unknown, unidad?: unknown, medio?: unknown): number {
  return paceOf(asWhole("mov", mov), unidad, medio)(asTurn(turno));
}

/**
 * Turnos que tarda una unidad en recorrer un camino, contando el de salida y con el monzón y el invierno que encuentre.
 * @customfunction TURNOS_DE_VIAJE
 * @param estaciones Estaciones que debe avanzar, sin contar la de salida.
 * @param mov Mov de la unidad, con sus cartas.
 * @param turno Número del turno en que sale.
 * @param unidad Tropa (si se omite) o personalidad.
 * @param medio Tierra (si se omite) o mar.
 * @example TURNOS_DE_VIAJE(12, 4, 1) = 3
 * @example TURNOS_DE_VIAJE(12, 4, 8) = 5
 */
export function journeyTurns(
  estaciones: unknown,
  mov: unknown,
  turno: unknown,
  unidad?: unknown,
  medio?: unknown,
): number {
  let left = asWhole("estaciones", estaciones, 0, LONGEST_JOURNEY);
  const pace = paceOf(asWhole("mov", mov, 1), unidad, medio);
  const departure = asTurn(turno);
  let turns = 0;
  while (left > 0) left -= pace(departure + turns++);
  return turns;
}
