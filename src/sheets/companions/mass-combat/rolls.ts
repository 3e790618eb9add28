/** The sheets of what each character does: the rolls on the table, and the heroic opportunities. */
import type { Course } from "../../../companions/mass-combat/course";
import type { Deed, Entry } from "../../../companions/mass-combat/log";
import { OPPORTUNITY_NAMES, OUTCOMES } from "../../../companions/mass-combat/opportunities";
import { ENCOUNTERS, ENGAGEMENTS, FORTUNES } from "../../../companions/mass-combat/table";
import { ANSWERS } from "../../../companions/words";
import type { MassCombatWords } from "../../../i18n/es/mass-combat-book";
import type { Label } from "../../../i18n/labels";
import { spell } from "../../../rules/words";
import { ifEmpty } from "../../blanks";
import type { Table } from "../../description";
import { awaited, nameIn, optional, whole, wholeFrom } from "../../kinds";
import { argument, grey, nth, quoted, redColumns, unlessBlank, type Formulas } from "../columns";
import type { Speech } from "../speech";
import { drawing, NAME_WIDTH, turnNumber } from "./armies";

export function entriesTable(
  words: MassCombatWords,
  { word, say, translated, widthOf }: Speech,
): Table<Entry, Course> {
  const { characters, rounds, entries, deeds } = words;
  const red = redColumns<Entry, Course>();
  const needs = [entries.turn];

  const own = ({ lookUp, cell }: Formulas, label: Label) =>
    lookUp(label, [characters.name, cell(entries.character)]);
  const ifFirst = ({ cell }: Formulas, formula: string) =>
    `IF(RIGHT(${cell(entries.key)},2)=" 1",${formula},0)`;
  const running = ({ soFar, cell }: Formulas, label: Label) =>
    `SUMIF(${soFar(entries.character)},${cell(entries.character)},${soFar(label)})`;

  function fromTable({ cell, call }: Formulas, pick: (call: string) => string): string {
    const args = [entries.total, entries.engagement, entries.fortune].map(cell);
    return unlessBlank(args, pick(call("MASAS_TABLA", ...args)));
  }

  return {
    ...entries.sheet,
    columns: [
      grey(entries.character, nameIn(characters.sheet.name), NAME_WIDTH),
      grey(entries.turn, awaited(turnNumber)),
      argument(entries.engagement, awaited(word(ENGAGEMENTS))),
      grey(entries.die, optional(wholeFrom(1, 999))),
      grey(entries.modifier, optional(whole)),
      red(entries.rolled, {
        needs: [entries.turn, entries.engagement],
        formula: (at) => ifEmpty(at.cell(entries.die), drawing(words, at, at.cell(entries.key), "1", "1")),
        value: (row, { showings }) => showings.get(row)?.rolled,
      }),
      red(entries.carried, {
        needs,
        formula: (at) =>
          ifFirst(
            at,
            at.sum(
              deeds.nextRoll,
              [deeds.character, at.cell(entries.character)],
              [deeds.turn, `${at.cell(entries.turn)}-1`],
            ),
          ),
        value: (row, { showings }) => showings.get(row)?.carried,
      }),
      red(entries.total, {
        formula(at) {
          const parts = [
            at.cell(entries.rolled),
            at.cell(entries.carried),
            ifEmpty(at.cell(entries.modifier), 0),
          ];
          const ranks = [characters.water, characters.skill].map((label) => ifEmpty(own(at, label), 0));
          return unlessBlank(
            [at.cell(entries.rolled), own(at, characters.name)],
            [...parts, ...ranks].join("+"),
          );
        },
        value: (row, { showings }) => showings.get(row)?.total,
      }),
      red(entries.fortune, {
        needs,
        width: widthOf(FORTUNES),
        formula(at) {
          const of = (label: Label) => at.lookUp(label, [rounds.turn, at.cell(entries.turn)]);
          return `SWITCH(${own(at, characters.side)},"A",${of(rounds.fortuneA)},"B",${of(rounds.fortuneB)},"")`;
        },
        value: (row, { showings }) => say(FORTUNES, showings.get(row)?.fortune),
      }),
      red(entries.wounds, {
        formula: (at) => fromTable(at, (call) => nth(1, call)),
        value: (row, { showings }) => showings.get(row)?.cell?.[0],
      }),
      red(entries.glory, {
        formula: (at) => fromTable(at, (call) => nth(2, call)),
        value: (row, { showings }) => showings.get(row)?.cell?.[1],
      }),
      red(entries.encounter, {
        width: 13,
        formula: (at) => fromTable(at, (call) => translated(ENCOUNTERS, nth(3, call))),
        value: (row, { showings }) => say(ENCOUNTERS, showings.get(row)?.cell?.[2]),
      }),
      red(entries.deedsGlory, {
        needs,
        formula(at) {
          const [turn, whose] = [
            at.cell(entries.turn),
            [deeds.character, at.cell(entries.character)] as const,
          ];
          const held = at.sum(
            deeds.gloryEachTurn,
            whose,
            [deeds.turn, `"<="&${turn}`],
            [deeds.last, `">="&${turn}`],
          );
          return ifFirst(at, `${at.sum(deeds.glory, whose, [deeds.turn, turn])}+${held}`);
        },
        value: (row, { showings }) => showings.get(row)?.deedsGlory,
      }),
      grey(entries.extraGlory, optional(whole)),
      red(entries.woundsSoFar, {
        needs,
        formula: (at) => running(at, entries.wounds),
        value: (row, { showings }) => showings.get(row)?.woundsSoFar,
      }),
      red(entries.glorySoFar, {
        needs,
        formula: (at) =>
          [entries.glory, entries.deedsGlory, entries.extraGlory].map((it) => running(at, it)).join("+"),
        value: (row, { showings }) => showings.get(row)?.glorySoFar,
      }),
      red(entries.key, {
        needs,
        width: 20,
        formula({ cell, soFar }) {
          const same = [entries.turn, entries.character].flatMap((label) => [soFar(label), cell(label)]);
          return `${cell(entries.turn)}&" "&${cell(entries.character)}&" "&COUNTIFS(${same.join()})`;
        },
        value: (row, { showings }) => showings.get(row)?.key,
      }),
    ],
  };
}

/** In the order in which MASAS_OPORTUNIDAD gives them. Whether it lasts comes after. */
const EFFECTS = ["glory", "ownGeneral", "enemyGeneral", "nextRoll", "gloryEachTurn", "gloryRanks"] as const;

export function deedsTable(words: MassCombatWords, { word }: Speech): Table<Deed, Course> {
  const { battle, characters, rounds, entries, deeds } = words;
  const red = redColumns<Deed, Course>();
  const needs = [deeds.turn, deeds.opportunity, deeds.outcome];

  /** A position cannot be held from the rear: that brings `nothing`, and the check says why. */
  function effect({ call, cell, lookUp }: Formulas, place: number, nothing: string): string {
    const engagement = lookUp(entries.engagement, [
      entries.key,
      `${cell(deeds.turn)}&" "&${cell(deeds.character)}&" 1"`,
    ]);
    const effects = call("MASAS_OPORTUNIDAD", deeds.opportunity, deeds.outcome, engagement, deeds.foeRank);
    return `IFNA(${nth(place, effects)},${nothing})`;
  }

  return {
    ...deeds.sheet,
    columns: [
      grey(deeds.character, nameIn(characters.sheet.name), NAME_WIDTH),
      grey(deeds.turn, awaited(turnNumber)),
      argument(deeds.opportunity, awaited(word(OPPORTUNITY_NAMES))),
      argument(deeds.outcome, awaited(word(OUTCOMES))),
      argument(deeds.foeRank, optional(wholeFrom(0, 99))),
      grey(deeds.until, optional(turnNumber)),
      red(deeds.side, {
        needs,
        formula: ({ lookUp, cell }) => lookUp(characters.side, [characters.name, cell(deeds.character)]),
        value: (row, { feats }) => feats.get(row)?.side,
      }),
      ...EFFECTS.map((field, i) =>
        red(deeds[field], {
          needs,
          formula: (at) => effect(at, i + 1, "0"),
          value: (row, { feats }) => feats.get(row)?.[field],
        }),
      ),
      red(deeds.last, {
        needs,
        formula(at) {
          const [until, end] = [at.cell(deeds.until), `MAX(${at.all(battle.turns)},${at.all(rounds.turn)})`];
          const no = quoted(spell(ANSWERS, "no"));
          return `IF(${effect(at, EFFECTS.length + 1, no)}=${no},${at.cell(deeds.turn)}+1,${ifEmpty(until, end)})`;
        },
        value: (row, { feats }) => feats.get(row)?.last,
      }),
    ],
  };
}
