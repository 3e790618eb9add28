/** The sheets of the battle as a whole: its size, who is in it, and how the generals fare. */
import type { Course } from "../../../companions/mass-combat/course";
import { MOST_DICE, MOST_FACES } from "../../../companions/mass-combat/dice";
import {
  SIDES,
  type Battle,
  type Character,
  type Round,
  type Side,
} from "../../../companions/mass-combat/log";
import { FORTUNES } from "../../../companions/mass-combat/table";
import type { MassCombatWords } from "../../../i18n/es/mass-combat-book";
import type { Label } from "../../../i18n/labels";
import { ifEmpty } from "../../blanks";
import type { Table } from "../../description";
import { awaited, name, optional, orElse, text, whole, wholeFrom } from "../../kinds";
import { argument, grey, redColumns, unlessBlank, type Formulas } from "../columns";
import type { Speech } from "../speech";

export const turnNumber = wholeFrom(1, 9999);
export const NAME_WIDTH = { width: 16 };

const men = awaited(wholeFrom(1, 1_000_000));
const dice = optional(wholeFrom(1, MOST_DICE));
const rank = wholeFrom(0, 99);

const ENEMY = { A: "B", B: "A" } as const;

/** The roll called `name`, once there is a seed to draw it from. */
export function drawing(
  { battle }: MassCombatWords,
  at: Formulas,
  name: string,
  rolled: string,
  kept: string,
) {
  const [seed, faces] = [at.all(battle.seed), at.all(battle.faces)];
  return unlessBlank(
    [seed, faces],
    at.call("MASAS_DADOS", seed, name, faces, rolled, kept, at.all(battle.explodes)),
  );
}

export function battleForm({ battle }: MassCombatWords, { yesNo }: Speech): Table<Battle, Course> {
  return {
    ...battle.sheet,
    form: true,
    columns: [
      argument(battle.menA, men),
      argument(battle.menB, men),
      grey(battle.turnsSet, optional(turnNumber)),
      redColumns<Battle, Course>()(battle.turns, {
        formula({ cell, call }) {
          const bySize = unlessBlank(
            [cell(battle.menA), cell(battle.menB)],
            call("MASAS_TURNOS", battle.menA, battle.menB),
          );
          return ifEmpty(cell(battle.turnsSet), bySize);
        },
        value: (_, { turns }) => turns,
      }),
      argument(battle.oneStep, yesNo),
      argument(battle.seed, text),
      argument(battle.faces, awaited(wholeFrom(2, MOST_FACES))),
      argument(battle.explodes, yesNo),
      ...[battle.diceA, battle.keptA, battle.diceB, battle.keptB].map((label) => grey(label, dice)),
    ],
  };
}

export function charactersTable(words: MassCombatWords, { word }: Speech): Table<Character, Course> {
  const { characters, entries, deeds } = words;
  const red = redColumns<Character, Course>();
  const logged = ({ sum, cell }: Formulas, label: Label) =>
    sum(label, [entries.character, cell(characters.name)]);
  return {
    ...characters.sheet,
    columns: [
      grey(characters.name, name, NAME_WIDTH),
      grey(characters.side, awaited(word(SIDES))),
      grey(characters.water, rank),
      grey(characters.skill, orElse(rank, 0)),
      red(characters.wounds, {
        formula: (at) => logged(at, entries.wounds),
        value: (row, { tallies }) => tallies.get(row)?.wounds,
      }),
      red(characters.glory, {
        formula: (at) =>
          [entries.glory, entries.deedsGlory, entries.extraGlory].map((it) => logged(at, it)).join("+"),
        value: (row, { tallies }) => tallies.get(row)?.glory,
      }),
      red(characters.ranks, {
        formula: ({ sum, cell }) => sum(deeds.gloryRanks, [deeds.character, cell(characters.name)]),
        value: (row, { tallies }) => tallies.get(row)?.ranks,
      }),
    ],
  };
}

export function roundsTable(
  words: MassCombatWords,
  { say, translated, widthOf }: Speech,
): Table<Round, Course> {
  const { battle, rounds, deeds } = words;
  const red = redColumns<Round, Course>();

  function fromDeeds({ sum, cell }: Formulas, label: Label, side: Side): string {
    const turn = cell(rounds.turn);
    return sum(label, [deeds.side, `"${side}"`], [deeds.turn, `"<"&${turn}`], [deeds.last, `">="&${turn}`]);
  }

  const command = (side: Side) => [
    red(rounds[`rolled${side}`], {
      formula(at) {
        const [typed, rolled, kept] = [
          at.cell(rounds[`roll${side}`]),
          at.all(battle[`dice${side}`]),
          at.all(battle[`kept${side}`]),
        ];
        const drawn = drawing(words, at, `${at.cell(rounds.turn)}&" ${side}"`, rolled, kept);
        return ifEmpty(typed, unlessBlank([rolled], `IF(${ifEmpty(kept, 0)}>${rolled},"",${drawn})`));
      },
      value: (row, { commands }) => commands.get(row)?.[side].rolled,
    }),
    red(rounds[`carried${side}`], {
      formula: (at) =>
        `${fromDeeds(at, deeds.ownGeneral, side)}+${fromDeeds(at, deeds.enemyGeneral, ENEMY[side])}`,
      value: (row, { commands }) => commands.get(row)?.[side].carried,
    }),
    red(rounds[`total${side}`], {
      formula({ cell }) {
        const [rolled, carried] = [cell(rounds[`rolled${side}`]), cell(rounds[`carried${side}`])];
        return unlessBlank([rolled], `${rolled}+${carried}+${ifEmpty(cell(rounds[`modifier${side}`]), 0)}`);
      },
      value: (row, { commands }) => commands.get(row)?.[side].total,
    }),
  ];

  const fortune = (side: Side) =>
    red(rounds[`fortune${side}`], {
      width: widthOf(FORTUNES),
      formula({ cell, call }) {
        const totals = [rounds[`total${side}`], rounds[`total${ENEMY[side]}`]].map(cell);
        return unlessBlank(totals, translated(FORTUNES, call("MASAS_ESTADO", ...totals)));
      },
      value: (row, { commands }) => say(FORTUNES, commands.get(row)?.[side].fortune),
    });

  return {
    ...rounds.sheet,
    columns: [
      grey(rounds.turn, turnNumber),
      ...[rounds.rollA, rounds.modifierA, rounds.rollB, rounds.modifierB].map((label) =>
        grey(label, optional(whole)),
      ),
      ...command("A"),
      ...command("B"),
      fortune("A"),
      fortune("B"),
    ],
  };
}
