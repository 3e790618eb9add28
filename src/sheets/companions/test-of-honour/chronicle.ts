/** The sheets in which the campaign is written down. */
import {
  ENDINGS,
  partIn,
  ROLES,
  type Appearance,
  type Battle,
  type Samurai,
  type Succession,
} from "../../../companions/test-of-honour/ledger";
import { RESULTS } from "../../../companions/test-of-honour/reputation";
import { SCENARIO_NAMES } from "../../../companions/test-of-honour/scenarios";
import type { Standings } from "../../../companions/test-of-honour/standings";
import { CONDITIONS, mayFight, WOUNDS, type Condition } from "../../../companions/test-of-honour/wounds";
import type { TestOfHonourWords } from "../../../i18n/es/test-of-honour-book";
import { meanings } from "../../../rules/words";
import { ifEmpty } from "../../blanks";
import type { Table } from "../../description";
import { awaited, name, nameIn, optional, wholeFrom } from "../../kinds";
import { argument, grey, nth, redColumns } from "../columns";
import { isYes, means, type Speech } from "../speech";
import { NAME_WIDTH } from "./clans";

const LAST_BATTLE = 9999;
const battleNumber = wholeFrom(1, LAST_BATTLE);
/** 0 is before the first. */
const afterBattle = wholeFrom(0, LAST_BATTLE);
const amount = optional(wholeFrom(0, 999));

export function samuraiTable(words: TestOfHonourWords, speech: Speech): Table<Samurai, Standings> {
  const { clans, samurai, appearances, successions } = words;
  const { say, quote, answer, whether, yes, yesNo } = speech;
  const red = redColumns<Samurai, Standings>();
  return {
    ...samurai.sheet,
    columns: [
      grey(samurai.name, name, NAME_WIDTH),
      grey(samurai.clan, nameIn(clans.sheet.name), NAME_WIDTH),
      argument(samurai.hero, yesNo),
      grey(samurai.joined, optional(afterBattle)),
      grey(samurai.cost, amount),
      red(samurai.mayFight, {
        formula: ({ cell }) => {
          const able = meanings(CONDITIONS).filter(mayFight);
          return whether(
            `OR(${able.map((it) => `${cell(samurai.condition)}=${quote(CONDITIONS, it)}`).join()})`,
          );
        },
        value: (row, all) => answer(mayFight(all.samurai.get(row)!.condition)),
      }),
      red(samurai.condition, {
        width: speech.widthOf(CONDITIONS),
        formula({ cell, count }) {
          const own = cell(samurai.name);
          const ifScarred = (condition: Condition, otherwise: string) =>
            `IF(${count([appearances.samurai, own], [appearances.scar, quote(CONDITIONS, condition)])}>0,${quote(CONDITIONS, condition)},${otherwise})`;
          const disgraced = `(${cell(samurai.leads)}<>"")*${count([clans.name, cell(samurai.clan)], [clans.disgraced, yes])}`;
          const alive = ifScarred("recovering", ifScarred("marked", quote(CONDITIONS, "fit")));
          return ifScarred(
            "dead",
            `IF(${count([successions.fallen, own])}+${disgraced}>0,${quote(CONDITIONS, "erased")},${alive})`,
          );
        },
        value: (row, all) => say(CONDITIONS, all.samurai.get(row)?.condition),
      }),
      red(samurai.battles, {
        formula: ({ cell, count }) => count([appearances.samurai, cell(samurai.name)]),
        value: (row, all) => all.samurai.get(row)?.battles,
      }),
      red(samurai.leads, {
        ...NAME_WIDTH,
        formula({ cell, count }) {
          const [rose, fell] = [successions.successor, successions.fallen].map((it) =>
            count([it, cell(samurai.name)]),
          );
          return `IF(AND(OR(${isYes(cell(samurai.hero))},${rose}>0),${fell}=0),${cell(samurai.clan)}&"","")`;
        },
        value: (row, all) => (all.samurai.get(row)?.isHero ? row.clan : null),
      }),
    ],
  };
}

export function battlesTable(
  words: TestOfHonourWords,
  { word, quote, yesNo }: Speech,
): Table<Battle, Standings> {
  const { clans, battles, rules } = words;
  const results = {
    winner: (ending: string) => `IF(${means(ending, ENDINGS.draw)},${ending},${quote(RESULTS, "victory")})`,
    loser: (ending: string) => ifEmpty(ending, quote(RESULTS, "defeat")),
  };
  return {
    ...battles.sheet,
    columns: [
      grey(battles.number, battleNumber),
      grey(battles.scenario, awaited(word(SCENARIO_NAMES))),
      grey(battles.points, amount),
      ...ROLES.map((role) => grey(battles[role], nameIn(clans.sheet.name), NAME_WIDTH)),
      argument(battles.ending, optional(word(ENDINGS))),
      argument(battles.winnerQuests, amount),
      argument(battles.loserQuests, amount),
      argument(battles.winnerDishonour, yesNo),
      argument(battles.loserDishonour, yesNo),
      ...ROLES.map((role) =>
        redColumns<Battle, Standings>()(battles[`${role}Earns`], {
          formula({ cell, call, all }) {
            const ending = cell(battles.ending);
            const deeds = [battles[`${role}Quests`], battles[`${role}Dishonour`]];
            const earned = call("HONOR_BATALLA", results[role](ending), ...deeds, all(rules.defeatCosts));
            return `IF(${means(ending, ENDINGS.playOff)},0,${earned})`;
          },
          value: (battle, { ledger }) => partIn(battle, role, ledger).earned,
        }),
      ),
    ],
  };
}

export function appearancesTable(words: TestOfHonourWords, speech: Speech): Table<Appearance, Standings> {
  const { clans, samurai, appearances } = words;
  const red = redColumns<Appearance, Standings>();
  return {
    ...appearances.sheet,
    columns: [
      grey(appearances.samurai, nameIn(samurai.sheet.name), NAME_WIDTH),
      grey(appearances.battle, awaited(battleNumber)),
      argument(appearances.wound, optional(speech.word(WOUNDS))),
      red(appearances.clan, {
        ...NAME_WIDTH,
        formula: ({ lookUp, cell }) => lookUp(samurai.clan, [samurai.name, cell(appearances.samurai)]),
        value: (row, { clanOf }) => clanOf(row.samurai),
      }),
      red(appearances.scar, {
        needs: [appearances.battle, appearances.wound],
        width: speech.widthOf(CONDITIONS),
        formula({ call, cell, count }) {
          const since = count(
            [clans.name, cell(appearances.clan)],
            [clans.lastBattle, `">"&${cell(appearances.battle)}`],
          );
          const left = speech.translated(CONDITIONS, nth(1, call("HONOR_HERIDA", appearances.wound, since)));
          return `SUBSTITUTE(${left},${speech.quote(CONDITIONS, "fit")},"")`;
        },
        value: (row, { scars }) => (scars.get(row) === "fit" ? null : speech.say(CONDITIONS, scars.get(row))),
      }),
    ],
  };
}

export const successionsTable = ({
  samurai,
  successions,
}: TestOfHonourWords): Table<Succession, Standings> => ({
  ...successions.sheet,
  columns: [
    grey(successions.successor, nameIn(samurai.sheet.name), NAME_WIDTH),
    grey(successions.after, awaited(afterBattle)),
    grey(successions.fallen, nameIn(samurai.sheet.name), NAME_WIDTH),
    grey(successions.granted, amount),
    redColumns<Succession, Standings>()(successions.clan, {
      ...NAME_WIDTH,
      formula: ({ lookUp, cell }) => lookUp(samurai.clan, [samurai.name, cell(successions.successor)]),
      value: (row, { clanOf }) => clanOf(row.successor),
    }),
  ],
});
