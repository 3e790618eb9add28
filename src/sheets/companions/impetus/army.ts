import {
  demoralisationValue,
  DISCIPLINES,
  MOUNTS,
  PIKE_UPGRADES,
  pikeUpgrade,
} from "../../../companions/impetus/army-lists";
import type { Unit } from "../../../companions/impetus/referee";
import type { ImpetusWords } from "../../../i18n/es/impetus-book";
import type { Table } from "../../description";
import { awaited, name, wholeFrom } from "../../kinds";
import { argument, grey, nth, redColumns, type Formulas, type With } from "../columns";
import { referenceSheet } from "../design";
import { isYes, type Speech } from "../speech";

/** Pikes that have no upgrade to take show nothing, and the check says why. */
const unlessRefused = (formula: string) => `IFERROR(${formula},"")`;

export function unitsTable({ units: u }: ImpetusWords, { word, yesNo }: Speech): Table<Unit, unknown> {
  const red = redColumns<Unit>();
  const profile = [u.vbu, u.impetus, u.discipline];

  const upgraded = ({ cell, call }: Formulas, place: number, otherwise: string) =>
    `IF(${isYes(cell(u.upgraded))},${nth(place, call("IMPETUS_PICAS", ...profile))},${otherwise})`;
  const fielded = (unit: With<Unit, "vbu" | "impetus" | "discipline">) =>
    unit.upgraded ? pikeUpgrade(unit) : { newVbu: unit.vbu, cost: unit.cost };

  return {
    ...u.sheet,
    columns: [
      grey(u.name, name, { width: 26 }),
      grey(u.vbu, awaited(wholeFrom(1, 99))),
      argument(u.impetus, awaited(wholeFrom(0, 99))),
      argument(u.discipline, awaited(word(DISCIPLINES))),
      argument(u.vd, awaited(wholeFrom(0, 99))),
      grey(u.cost, awaited(wholeFrom(0, 999))),
      ...[u.upgraded, u.mounts, u.withGeneral].map((label) => argument(label, yesNo)),
      red(u.finalVbu, {
        needs: profile,
        formula: (at) => unlessRefused(upgraded(at, 1, at.cell(u.vbu))),
        value: (unit) => fielded(unit)?.newVbu,
      }),
      red(u.finalVd, {
        needs: [u.vd],
        formula: ({ call }) => call("IMPETUS_VD", u.vd, u.withGeneral),
        value: ({ vd, withGeneral }) => demoralisationValue(vd, withGeneral),
      }),
      red(u.finalCost, {
        needs: [...profile, u.cost],
        formula(at) {
          const mounts = nth(1, at.call("IMPETUS_MONTURAS", isYes(at.cell(u.mounts))));
          return unlessRefused(`${upgraded(at, 2, at.cell(u.cost))}+${mounts}`);
        },
        value(unit) {
          const cost = fielded(unit)?.cost;
          return typeof cost === "number" ? cost + Number(unit.mounts) * MOUNTS.cost : null;
        },
      }),
    ],
  };
}

export const pikeList = ({ pikes, units }: ImpetusWords) =>
  referenceSheet(
    pikes.sheet,
    [[units.vbu], [units.impetus], [units.discipline], [pikes.newVbu], [pikes.newCost]],
    PIKE_UPGRADES.map(({ vbu, impetus, discipline, newVbu, cost }) => [
      vbu,
      impetus,
      discipline,
      newVbu,
      cost,
    ]),
  );
