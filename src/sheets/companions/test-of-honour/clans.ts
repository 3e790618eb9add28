/** The standings. */
import { ENDINGS, ROLES, type Clan, type Ending, type Role } from "../../../companions/test-of-honour/ledger";
import type { Standing, Standings } from "../../../companions/test-of-honour/standings";
import { CONDITIONS } from "../../../companions/test-of-honour/wounds";
import type { TestOfHonourWords } from "../../../i18n/es/test-of-honour-book";
import type { Label } from "../../../i18n/labels";
import type { Value } from "../../book";
import type { Table } from "../../description";
import { name, text } from "../../kinds";
import { grey, quoted, redColumns, type Formulas } from "../columns";
import type { Speech } from "../speech";

export const NAME_WIDTH = { width: 18 };

const GONE = ["dead", "erased"] as const;

export function clansTable(words: TestOfHonourWords, speech: Speech): Table<Clan, Standings> {
  const { clans, samurai, battles, successions, notices } = words;
  const { quote, whether, answer, yes } = speech;

  const red = (
    label: Label,
    value: (standing: Standing, all: Standings) => Value,
    formula: (at: Formulas, clan: string) => string,
    looks?: { width: number },
  ) =>
    redColumns<Clan, Standings>()(label, {
      ...looks,
      formula: (at) => formula(at, at.cell(clans.name)),
      value: (clan, all) => value(all.clans.get(clan)!, all),
    });

  const ended = ({ count }: Formulas, clan: string, role: Role, ending: Ending) =>
    count([battles[role], clan], [battles.ending, quote(ENDINGS, ending)]);
  const scored = (role: Role) => (at: Formulas, clan: string) =>
    [at.count([battles[role], clan]), ended(at, clan, role, "draw"), ended(at, clan, role, "playOff")].join(
      "-",
    );
  const gone = ({ count }: Formulas, of: Label, clan: string) =>
    GONE.map((condition) => count([of, clan], [samurai.condition, quote(CONDITIONS, condition)])).join("+");
  const isShared = (all: Standings) => [...all.clans.values()].filter(({ place }) => place === 1).length > 1;

  return {
    ...clans.sheet,
    columns: [
      grey(clans.name, name, NAME_WIDTH),
      grey(clans.player, text, NAME_WIDTH),
      red(
        clans.place,
        (it) => it.place,
        ({ count, cell }) => {
          const own = cell(clans.reputation);
          const level = count([clans.reputation, own], [clans.playOffsLost, "0"]);
          return `1+${count([clans.reputation, `">"&${own}`])}+IF(${cell(clans.playOffsLost)}>0,${level},0)`;
        },
      ),
      red(
        clans.reputation,
        (it) => it.reputation,
        ({ call, cell }) =>
          [call("HONOR_REPUTACION", "0,0,0,0", clans.spent), cell(clans.earned), cell(clans.granted)].join(
            "+",
          ),
      ),
      red(
        clans.title,
        ({ place }, all) => (place > 1 ? null : isShared(all) ? notices.tied : notices.leading),
        ({ cell, count }) =>
          `IF(${cell(clans.place)}>1,"",IF(${count([clans.place, "1"])}>1,${quoted(notices.tied)},${quoted(notices.leading)}))`,
        NAME_WIDTH,
      ),
      red(
        clans.hero,
        ({ hero }) => hero?.name ?? notices.noHero,
        (at, clan) =>
          `IF(${at.count([samurai.leads, clan])}>${gone(at, samurai.leads, clan)},${at.lookUp(samurai.name, [samurai.leads, clan])},${quoted(notices.noHero)})`,
        NAME_WIDTH,
      ),
      red(
        clans.members,
        (it) => it.members,
        (at, clan) => `${at.count([samurai.clan, clan])}-(${gone(at, samurai.clan, clan)})`,
      ),
      red(
        clans.dishonoured,
        (it) => answer(it.dishonoured),
        (at, clan) => {
          const last = [battles.number, at.cell(clans.lastBattle)] as const;
          const kept = ROLES.map((role) =>
            at.count(last, [battles[role], clan], [battles[`${role}Dishonour`], yes]),
          );
          const fled = at.count(last, [battles.loser, clan], [battles.ending, quote(ENDINGS, "flight")]);
          return whether(`${[...kept, fled].join("+")}>0`);
        },
      ),
      red(
        clans.disgraced,
        (it) => answer(it.disgraced),
        ({ cell, count, highest }, clan) => {
          const lastChange = `MAX(${cell(clans.lastBattle)},${highest(samurai.joined, [samurai.clan, clan])})`;
          const since = count([successions.clan, clan], [successions.after, `">="&${lastChange}`]);
          return whether(`AND(${cell(clans.reputation)}<=0,${since}=0)`);
        },
      ),
      red(clans.victories, (it) => it.victories, scored("winner")),
      red(clans.defeats, (it) => it.defeats, scored("loser")),
      red(
        clans.earned,
        (it) => it.earned,
        ({ sum }, clan) => ROLES.map((role) => sum(battles[`${role}Earns`], [battles[role], clan])).join("+"),
      ),
      red(
        clans.spent,
        (it) => it.spent,
        ({ sum }, clan) => sum(samurai.cost, [samurai.clan, clan]),
      ),
      red(
        clans.granted,
        (it) => it.granted,
        ({ sum }, clan) => sum(successions.granted, [successions.clan, clan]),
      ),
      red(
        clans.lastBattle,
        (it) => it.lastBattle,
        ({ highest }, clan) =>
          `MAX(${ROLES.map((role) => highest(battles.number, [battles[role], clan])).join()})`,
      ),
      red(
        clans.playOffsLost,
        (it) => it.playOffsLost,
        (at, clan) => ended(at, clan, "loser", "playOff"),
      ),
    ],
  };
}
