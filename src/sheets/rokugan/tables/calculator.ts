import { combat, WINNERS, type Role, type Totals } from "../../../rules/combat";
import { spell } from "../../../rules/words";
import { ifEmpty } from "../../blanks";
import { derived, stored, type References, type Table } from "../../description";
import { optional } from "../../kinds";
import type { Facts } from "../facts";
import { amount, sumOf, unit } from "../vocabulary";

/** A battle to try out. Each side is one of the workbook's units, typed figures, or the sum of both. */
export type Trial = Readonly<
  Record<`${Role}Unit`, string | null> & Record<`${Role}${"Attack" | "Defence"}`, number>
>;

export const NO_TRIAL: Trial = {
  attackerUnit: null,
  attackerAttack: 0,
  attackerDefence: 0,
  defenderUnit: null,
  defenderAttack: 0,
  defenderDefence: 0,
};

const SIDES = { attacker: "atacante", defender: "defensor" } as const;
const SCRATCH = { zone: "grey", aside: true } as const;

function totalsOf(trial: Trial, role: Role, { figures }: Facts): Totals {
  const { attack = 0, defence = 0, terrain = 0 } = figures.unit(trial[`${role}Unit`] ?? "") ?? {};
  return { attack: attack + trial[`${role}Attack`], defence: defence - terrain + trial[`${role}Defence`] };
}

function side<R extends Role>(role: R) {
  const who = SIDES[role];
  const own = (at: References, sheet: string, header: string) =>
    sumOf(at, sheet, header, "N°", at.cell(`Unidad del ${who}`));
  const total = (at: References, typed: string, ofUnit: string) =>
    `${ifEmpty(at.cell(`${typed} del ${who}`), 0)}+${ifEmpty(at.cell(`Unidad del ${who}`), 0, ofUnit)}`;
  return [
    stored(
      `Unidad del ${who}`,
      `${role}Unit` as const,
      optional(unit),
      "El código de una unidad de este libro, o en blanco.",
      SCRATCH,
    ),
    stored(
      `At del ${who}`,
      `${role}Attack` as const,
      amount,
      "Sin unidad, su ataque total; con ella, lo que se le suma.",
      SCRATCH,
    ),
    stored(
      `Def del ${who}`,
      `${role}Defence` as const,
      amount,
      "Sin unidad, su defensa total; con ella, el terreno y lo demás que se le suma.",
      SCRATCH,
    ),
    derived<Trial, Facts>(`Ataque total del ${who}`, "Si supera la defensa del otro, lo destruye.", {
      live: true,
      format: "0.00",
      formula: (at) =>
        total(
          at,
          "At",
          `${own(at, "Ejércitos", "Ataque total")}+${own(at, "Tropas", "At en combate")}+${own(at, "Personalidades", "Ataque total")}`,
        ),
      value: (trial, facts) => totalsOf(trial, role, facts).attack,
    }),
    derived<Trial, Facts>(`Defensa total del ${who}`, "No incluye más terreno que el que escribas.", {
      live: true,
      format: "0.00",
      formula: (at) =>
        total(
          at,
          "Def",
          `${own(at, "Ejércitos", "Defensa total")}-${own(at, "Ejércitos", "Terreno")}+${own(at, "Tropas", "Def en combate")}+${own(at, "Personalidades", "Def en combate")}`,
        ),
      value: (trial, facts) => totalsOf(trial, role, facts).defence,
    }),
  ];
}

function outcome(at: References, part: number): string {
  const totals = Object.values(SIDES).flatMap((who) => [
    at.cell(`Ataque total del ${who}`),
    at.cell(`Defensa total del ${who}`),
  ]);
  return `IF(AND(${totals.map((total) => `${total}=0`).join()}),"",INDEX(ROKUGAN.COMBATE(${totals.join()},${at.form("Reglas")}),1,${part}))`;
}

function fight(trial: Trial, facts: Facts) {
  const [attacker, defender] = [totalsOf(trial, "attacker", facts), totalsOf(trial, "defender", facts)];
  const isSet = [attacker, defender].some(({ attack, defence }) => attack !== 0 || defence !== 0);
  return isSet ? combat(attacker, defender, facts.state.settings.losses) : undefined;
}

const losses = (role: Role, part: number) =>
  derived<Trial, Facts>(`Bajas del ${SIDES[role]}`, "La parte de su fuerza que pierde.", {
    live: true,
    format: "0%",
    formula: (at) => outcome(at, part),
    value: (trial, facts) => fight(trial, facts)?.lost[role] ?? null,
  });

export const CALCULATOR: Table<Trial, Facts> = {
  name: "Calculadora",
  about:
    "Prueba una batalla. El resultado cambia con lo que escribes, así que está en blanco hasta que abras el panel.",
  form: true,
  columns: [
    ...side("attacker"),
    ...side("defender"),
    derived("Vence", "El atacante golpea primero. En un empate ambos se retiran.", {
      live: true,
      formula: (at) => outcome(at, 1),
      value(trial, facts) {
        const winner = fight(trial, facts)?.winner;
        return winner ? spell(WINNERS, winner) : null;
      },
    }),
    losses("attacker", 2),
    losses("defender", 3),
  ],
};
