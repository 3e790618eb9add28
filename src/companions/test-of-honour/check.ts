import { groupBy, indexBy } from "../../game/grouping";
import { checkKeys, checkRows, type CompanionFinding } from "../findings";
import { checkHistory, noted } from "./history";
import { partIn, ROLES, type Appearance, type Ledger } from "./ledger";
import { SCENARIOS } from "./scenarios";
import { standingsOf, type Standings } from "./standings";

export function checkLedger(ledger: Ledger): CompanionFinding[] {
  const standings = standingsOf(ledger);
  return [
    ...checkKeys("clans", ledger.clans, "name"),
    ...checkKeys("samurai", ledger.samurai, "name"),
    ...checkKeys("battles", ledger.battles, "number"),
    ...checkRosters(ledger),
    ...checkBattles(standings),
    ...checkAppearances(standings),
    ...checkRows("successions", ledger.successions, function* (succession, flag) {
      for (const field of ["successor", "fallen"] as const) {
        const name = succession[field];
        if (standings.clanOf(name) === undefined) yield flag(field, { code: "unknown", name });
      }
    }),
    ...checkHistories(standings),
  ];
}

function checkRosters({ clans, samurai }: Ledger): CompanionFinding[] {
  const names = new Set(clans.map(({ name }) => name));
  const heroes = indexBy(
    samurai.filter(({ hero }) => hero),
    ({ clan }) => clan,
  );
  return [
    ...checkRows("clans", clans, ({ name }, flag) =>
      heroes.has(name) ? [] : [flag("name", { code: "noHero" })],
    ),
    ...checkRows("samurai", samurai, function* (member, flag) {
      const first = heroes.get(member.clan);
      if (!names.has(member.clan)) yield flag("clan", { code: "unknown", name: member.clan });
      else if (member.hero && first && first !== member)
        yield flag("hero", { code: "secondHero", hero: first.name });
    }),
  ];
}

function checkBattles({ ledger, clans }: Standings): CompanionFinding[] {
  const reputations = new Map([...clans].map(([{ name }, { reputation }]) => [name, reputation]));
  const highest = Math.max(...reputations.values());
  return checkRows("battles", ledger.battles, function* (battle, flag) {
    const { winner, loser, ending, scenario, points } = battle;
    const strangers = ROLES.filter((role) => !reputations.has(battle[role]));
    for (const role of strangers) yield flag(role, { code: "unknown", name: battle[role] });
    if (strangers.length > 0) return;
    if (winner === loser) yield flag("loser", { code: "againstItself" });
    if (ending === "playOff" && ROLES.some((role) => reputations.get(battle[role]) !== highest)) {
      yield flag("ending", { code: "noTie" });
    }
    if (scenario === null || points === null) return;
    // The players have the last word on points.
    const [least, most] = SCENARIOS[scenario].points;
    if (points < least || points > (most ?? points))
      yield flag("points", { code: "otherPoints", least, most }, "warning");
  });
}

function checkAppearances({ ledger, clanOf }: Standings): CompanionFinding[] {
  const battles = indexBy(ledger.battles, ({ number }) => number);
  const keyOf = ({ battle, samurai }: Appearance) => `${battle} ${samurai}`;
  const firsts = indexBy(ledger.appearances, keyOf);
  return checkRows("appearances", ledger.appearances, function* (appearance, flag) {
    const name = appearance.samurai;
    const clan = clanOf(name);
    if (clan === undefined) return yield flag("samurai", { code: "unknown", name });
    if (appearance.battle === null) return;
    const battle = battles.get(appearance.battle);
    if (!battle) yield flag("battle", { code: "unknown", name: String(appearance.battle) });
    else if (ROLES.every((role) => battle[role] !== clan))
      yield flag("battle", { code: "notItsBattle", clan });
    else if (firsts.get(keyOf(appearance)) !== appearance) yield flag("samurai", { code: "repeated", name });
  });
}

function checkHistories({ ledger, clanOf }: Standings): CompanionFinding[] {
  const members = groupBy(noted("samurai", ledger.samurai), ({ row }) => row.clan);
  const battles = groupBy(
    noted("battles", ledger.battles).flatMap(({ row, flag }) =>
      ROLES.map((role) => ({ part: partIn(row, role, ledger), flag })),
    ),
    ({ part }) => part.clan,
  );
  const appearances = groupBy(noted("appearances", ledger.appearances), ({ row }) => clanOf(row.samurai));
  const successions = groupBy(noted("successions", ledger.successions), ({ row }) => clanOf(row.successor));
  return [...members].flatMap(([clan, own]) => [
    ...checkHistory({
      members: own,
      battles: battles.get(clan) ?? [],
      appearances: appearances.get(clan) ?? [],
      successions: successions.get(clan) ?? [],
    }),
  ]);
}
