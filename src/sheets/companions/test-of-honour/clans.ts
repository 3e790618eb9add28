/** The standings. */
import { ENDINGS, ROLES, type Clan, type Ending, type Role } from "../../../companions/test-of-honour/ledger";
import type { Standing, Standings } from "../../../companions/test-of-honour/standings";
import { CONDITIONS } from "../../../companions/test-of-honour/wounds";
import { ANSWERS } from "../../../companions/words";
import type { TestOfHonourWords } from "../../../i18n/es/test-of-honour-book";
import type { Label } from "../../../i18n/labels";
import type { Value } from "../../book";
import type { Table } from "../../description";
import { name, text } from "../../kinds";
import { grey, quoted, redColumns, type Formulas, type Test } from "../columns";
import { means, type Speech } from "../speech";

export const NAME_WIDTH = { width: 18 };

const GONE = ["dead", "erased"] as const;

interface Figure {
  readonly width?: number;
  value(standing: Standing, all: Standings): Value;
  formula(at: Formulas, clan: string): string;
}

const isShared = (all: Standings) => [...all.clans.values()].filter(({ place }) => place === 1).length > 1;

/** The rows that have one of these spellings in a grey column, and these values in others. */
function countSaying({ all }: Formulas, label: Label, spellings: readonly string[], ...values: Test[]) {
  const equalities = values.map(([column, value]) => `(${all(column)}=${value})`);
  return `SUMPRODUCT(${[means(all(label), spellings), ...equalities].join("*")})`;
}

export function clansTable(words: TestOfHonourWords, speech: Speech): Table<Clan, Standings> {
  const { clans, samurai, battles, successions, notices } = words;
  const { quote, whether, answer } = speech;

  const red = (label: Label, { width, value, formula }: Figure) =>
    redColumns<Clan, Standings>()(label, {
      width,
      formula: (at) => formula(at, at.cell(clans.name)),
      value: (clan, all) => value(all.clans.get(clan)!, all),
    });
  const figure = (field: Exclude<keyof Standing, "hero">, formula: Figure["formula"]) =>
    red(clans[field], { formula, value: (standing) => standing[field] });

  const ended = (at: Formulas, clan: string, role: Role, ending: Ending, ...tests: Test[]) =>
    countSaying(at, battles.ending, ENDINGS[ending], [battles[role], clan], ...tests);
  const scored = (role: Role) => (at: Formulas, clan: string) =>
    [at.count([battles[role], clan]), ended(at, clan, role, "draw"), ended(at, clan, role, "playOff")].join(
      "-",
    );
  const living = ({ count }: Formulas, of: Label, clan: string) =>
    [
      count([of, clan]),
      ...GONE.map((it) => count([of, clan], [samurai.condition, quote(CONDITIONS, it)])),
    ].join("-");

  return {
    ...clans.sheet,
    columns: [
      grey(clans.name, name, NAME_WIDTH),
      grey(clans.player, text, NAME_WIDTH),
      figure("place", ({ count, cell }) => {
        const own = cell(clans.reputation);
        const level = count([clans.reputation, own], [clans.playOffsLost, "0"]);
        return `1+${count([clans.reputation, `">"&${own}`])}+IF(${cell(clans.playOffsLost)}>0,${level},0)`;
      }),
      figure("reputation", ({ call, cell }) =>
        [call("HONOR_REPUTACION", "0,0,0,0", clans.spent), cell(clans.earned), cell(clans.granted)].join("+"),
      ),
      red(clans.title, {
        ...NAME_WIDTH,
        value: ({ place }, all) => (place > 1 ? null : isShared(all) ? notices.tied : notices.leading),
        formula({ cell, count }) {
          const title = `IF(${count([clans.place, "1"])}>1,${quoted(notices.tied)},${quoted(notices.leading)})`;
          return `IF(${cell(clans.place)}>1,"",${title})`;
        },
      }),
      red(clans.hero, {
        ...NAME_WIDTH,
        value: ({ hero }) => hero?.name ?? notices.noHero,
        formula(at, clan) {
          const hero = at.lookUp(samurai.name, [samurai.leads, clan]);
          return `IF(${living(at, samurai.leads, clan)}>0,${hero},${quoted(notices.noHero)})`;
        },
      }),
      figure("members", (at, clan) => living(at, samurai.clan, clan)),
      red(clans.dishonoured, {
        value: ({ dishonoured }) => answer(dishonoured),
        formula(at, clan) {
          const last = [battles.number, at.cell(clans.lastBattle)] as const;
          const kept = ROLES.map((role) =>
            countSaying(at, battles[`${role}Dishonour`], ANSWERS.yes, [battles[role], clan], last),
          );
          return whether(`${[...kept, ended(at, clan, "loser", "flight", last)].join("+")}>0`);
        },
      }),
      red(clans.disgraced, {
        value: ({ disgraced }) => answer(disgraced),
        formula({ cell, count, highest }, clan) {
          const lastChange = `MAX(${cell(clans.lastBattle)},${highest(samurai.joined, [samurai.clan, clan])})`;
          const since = count([successions.clan, clan], [successions.after, `">="&${lastChange}`]);
          return whether(`AND(${cell(clans.reputation)}<=0,${since}=0)`);
        },
      }),
      figure("victories", scored("winner")),
      figure("defeats", scored("loser")),
      figure("earned", ({ sum }, clan) =>
        ROLES.map((role) => sum(battles[`${role}Earns`], [battles[role], clan])).join("+"),
      ),
      figure("spent", ({ sum }, clan) => sum(samurai.cost, [samurai.clan, clan])),
      figure("granted", ({ sum }, clan) => sum(successions.granted, [successions.clan, clan])),
      figure(
        "lastBattle",
        ({ highest }, clan) =>
          `MAX(${ROLES.map((role) => highest(battles.number, [battles[role], clan])).join()})`,
      ),
      figure("playOffsLost", (at, clan) => ended(at, clan, "loser", "playOff")),
    ],
  };
}
