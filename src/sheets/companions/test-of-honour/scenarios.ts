/** The sheets that are used at the table. */
import type { Query } from "../../../companions/test-of-honour/ledger";
import {
  EARLIEST_CHANGE,
  lightOf,
  LIGHTS,
  RANGES,
  reinforcementDice,
  SCENARIO_NAMES,
  SCENARIOS,
  SPECIAL_SCENARIOS,
  USUAL_SCENARIOS,
  WEAPONS,
  type Scenario,
  type Weapon,
} from "../../../companions/test-of-honour/scenarios";
import type { TestOfHonourWords } from "../../../i18n/es/test-of-honour-book";
import type { Label } from "../../../i18n/labels";
import type { Table } from "../../description";
import { optional, wholeFrom } from "../../kinds";
import { argument, grey, nth, quoted, redColumns } from "../columns";
import { referenceSheet } from "../design";
import { isYes, type Speech } from "../speech";

const LAST_TURN = 99;

export function queryForm({ query, notices }: TestOfHonourWords, speech: Speech): Table<Query, unknown> {
  const { say, quote, translated, word, yesNo } = speech;
  const red = redColumns<Query>();
  const needs = [query.scenario, query.turn];

  const range = (label: Label, weapon: Weapon, part: 0 | 1) =>
    red(label, {
      needs,
      formula({ cell, call }) {
        const isDim = (["night", "halfLight"] as const).map(
          (it) => `${cell(query.light)}=${quote(LIGHTS, it)}`,
        );
        const inches = nth(part + 1, call("HONOR_ALCANCE", quote(WEAPONS, weapon), query.light));
        return `IF(OR(${isDim.join()}),${inches},${quoted(notices.usualRange)})`;
      },
      value: ({ scenario, turn, change }) =>
        RANGES[lightOf(scenario, turn, change)]?.[weapon][part] ?? notices.usualRange,
    });

  return {
    ...query.sheet,
    form: true,
    columns: [
      grey(query.die, optional(wholeFrom(1, USUAL_SCENARIOS.length))),
      argument(query.special, yesNo),
      red(query.drawn, {
        needs: [query.die],
        formula({ cell, call }) {
          const isBlankFace = `AND(${isYes(cell(query.special))},${cell(query.die)}>${SPECIAL_SCENARIOS.length})`;
          const scenario = translated(
            SCENARIO_NAMES,
            nth(1, call("HONOR_ESCENARIO", query.die, query.special)),
          );
          return `IF(${isBlankFace},${quoted(notices.rollAgain)},${scenario})`;
        },
        value: ({ die, special }) =>
          say(SCENARIO_NAMES, (special ? SPECIAL_SCENARIOS : USUAL_SCENARIOS)[die - 1]) ?? notices.rollAgain,
      }),
      argument(query.scenario, optional(word(SCENARIO_NAMES))),
      argument(query.turn, optional(wholeFrom(1, LAST_TURN))),
      argument(query.change, optional(wholeFrom(EARLIEST_CHANGE, LAST_TURN))),
      red(query.reinforcements, {
        needs: [query.turn],
        formula: ({ call }) => call("HONOR_REFUERZOS", query.turn),
        value: ({ turn }) => reinforcementDice(turn),
      }),
      red(query.light, {
        needs,
        formula: ({ call }) =>
          translated(LIGHTS, call("HONOR_LUZ", query.scenario, query.turn, query.change)),
        value: ({ scenario, turn, change }) => say(LIGHTS, lightOf(scenario, turn, change)),
      }),
      range(query.bow, "bow", 0),
      range(query.bowBonus, "bow", 1),
      range(query.arquebus, "arquebus", 0),
      range(query.thrown, "thrown", 0),
    ],
  };
}

export function scenarioList({ guide, scenarios, notices }: TestOfHonourWords, { say, answer }: Speech) {
  function row(id: Scenario, die: string | number) {
    const {
      points: [least, most],
      markers,
      withoutHero,
    } = SCENARIOS[id];
    const points = most === least ? least : most ? `${least}–${most}` : `${least}+`;
    return [say(SCENARIO_NAMES, id), die, points, answer(!withoutHero), markers, ...scenarios[id]];
  }
  return referenceSheet(
    guide.sheet,
    [
      [guide.scenario, 22],
      [guide.die],
      [guide.points],
      [guide.hero],
      [guide.markers],
      [guide.setUp, 52],
      [guide.victory, 52],
    ],
    [
      ...USUAL_SCENARIOS.map((id, i) => row(id, i + 1)),
      ...SPECIAL_SCENARIOS.map((id, i) => row(id, `${notices.special} ${i + 1}`)),
    ],
  );
}
