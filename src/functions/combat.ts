import { combat, reckon, victorLosses, WINNERS } from "../rules/combat";
import { spell } from "../rules/words";
import { asNumber } from "./arguments";
import { asSettings } from "./settings";
import { asTroops } from "./troops";

/**
 * Ataque total de un ejército: la media de At, más 1 por tropa, más otras bonificaciones. Una tropa sola no suma ese 1.
 * @customfunction ATAQUE_TOTAL
 * @param tropas Códigos de las tropas, o la columna con su ejército. Solo cuentan las filas con texto.
 * @param ataques At de cada tropa, en un rango del mismo tamaño.
 * @param varios Bonificaciones que se suman tras la media, como las cartas del ejército.
 * @param ejercito Código de un ejército: solo cuentan las filas de tropas que lo tengan.
 * @param reglas Las dos columnas de la hoja Reglas: nombre y valor.
 * @example ATAQUE_TOTAL({"la1";"la2";"la3"}, {5;6;8}) = 9.333333333
 * @example ATAQUE_TOTAL({"La4";"La5";"La4"}, {5;9;6}, 2, "La4") = 9.5
 * @example ATAQUE_TOTAL({"la1";"la2"}, {5;6}, 0, "", {"Redondeo","abajo"}) = 7
 */
export function totalAttack(
  tropas: unknown[][],
  ataques: unknown[][],
  varios?: unknown,
  ejercito?: unknown,
  reglas?: unknown[][],
): number {
  const attacks = asTroops(tropas, "ataques", ataques, ejercito);
  return reckon(attacks, asNumber("varios", varios), asSettings(reglas).rounding).total;
}

/**
 * Defensa total de un ejército: la media de Def, más 1 por tropa, más el terreno y otras bonificaciones. Una tropa sola no suma ese 1.
 * @customfunction DEFENSA_TOTAL
 * @param tropas Códigos de las tropas, o la columna con su ejército. Solo cuentan las filas con texto.
 * @param defensas Def de cada tropa, en un rango del mismo tamaño.
 * @param terreno Defensa que da el asentamiento o la estación.
 * @param varios Bonificaciones que se suman tras la media, como las cartas del ejército.
 * @param ejercito Código de un ejército: solo cuentan las filas de tropas que lo tengan.
 * @param reglas Las dos columnas de la hoja Reglas: nombre y valor.
 * @example DEFENSA_TOTAL({"la1";"la2"}, {4;4}, 2) = 8
 * @example DEFENSA_TOTAL("la1", 4, 2) = 6
 */
export function totalDefence(
  tropas: unknown[][],
  defensas: unknown[][],
  terreno?: unknown,
  varios?: unknown,
  ejercito?: unknown,
  reglas?: unknown[][],
): number {
  const defences = asTroops(tropas, "defensas", defensas, ejercito);
  const bonus = asNumber("terreno", terreno) + asNumber("varios", varios);
  return reckon(defences, bonus, asSettings(reglas).rounding).total;
}

/**
 * Parte de su fuerza que pierde el vencedor de un combate: 0, 25, 50 o 75 %.
 * @customfunction PERDIDAS_VENCEDOR
 * @param ataque_vencido Ataque total del bando que pierde.
 * @param defensa_vencedor Defensa total del bando que gana.
 * @param reglas Las dos columnas de la hoja Reglas: nombre y valor.
 * @example PERDIDAS_VENCEDOR(10.5, 17/3) = 0
 * @example PERDIDAS_VENCEDOR(16, 6) = 0.5
 */
export function lossesOfVictor(
  ataque_vencido: unknown,
  defensa_vencedor: unknown,
  reglas?: unknown[][],
): number {
  return victorLosses(
    asNumber("ataque_vencido", ataque_vencido),
    asNumber("defensa_vencedor", defensa_vencedor),
    asSettings(reglas).losses,
  );
}

/**
 * Resuelve un combate y llena tres celdas: quién gana (atacante, defensor o empate), la parte que pierde el atacante y la que pierde el defensor.
 * @customfunction COMBATE
 * @param at_atacante Ataque total del atacante.
 * @param def_atacante Defensa total del atacante.
 * @param at_defensor Ataque total del defensor.
 * @param def_defensor Defensa total del defensor.
 * @param reglas Las dos columnas de la hoja Reglas: nombre y valor.
 * @example COMBATE(12, 6, 11, 9) = atacante | 0.25 | 1
 * @example COMBATE(8, 8, 8, 8) = empate | 0.5 | 0.5
 */
export function outcome(
  at_atacante: unknown,
  def_atacante: unknown,
  at_defensor: unknown,
  def_defensor: unknown,
  reglas?: unknown[][],
): unknown[][] {
  const { winner, lost } = combat(
    { attack: asNumber("at_atacante", at_atacante), defence: asNumber("def_atacante", def_atacante) },
    { attack: asNumber("at_defensor", at_defensor), defence: asNumber("def_defensor", def_defensor) },
    asSettings(reglas).losses,
  );
  return [[spell(WINNERS, winner), lost.attacker, lost.defender]];
}
