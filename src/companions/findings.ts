import type { Bare, Coded, Finding, Gravity } from "../game/findings";
import { indexBy } from "../game/grouping";
import { fold } from "../rules/words";

export type Problem = Coded<{
  repeated: { name: string };
  unknown: { name: string };
  awkwardName: { name: string };

  keepsTooMany: { dice: number };
  pastLastTurn: { turns: number };
  noGeneralsRoll: { turn: number };
  noDie: Bare;
  dieTooHigh: { faces: number };
  twoSteps: Bare;
  secondRoll: Bare;
  rerollElsewhere: Bare;
  opportunityPending: Bare;
  noTableRoll: { name: string; turn: number };
  notOffered: Bare;
  wrongEngagement: Bare;
  handsFull: { turn: number };
  endsBeforeStart: { turn: number };
  noFoeRank: Bare;

  noHero: Bare;
  secondHero: { hero: string };
  clanFull: { most: number };
  noCost: Bare;
  cannotPay: { reputation: number };
  againstItself: Bare;
  otherPoints: { least: number; most: number | undefined };
  noTie: Bare;
  notItsBattle: { clan: string };
  notYetJoined: { battle: number };
  gone: { name: string };
  recovering: { name: string };
  heroAbsent: { hero: string };
  heroBarred: Bare;
  tooManyFielded: { most: number };
  successorNeeded: { hero: string; isDead: boolean };
  noVacancy: { hero: string };
  notTheHero: { hero: string };
  succeedsHimself: Bare;

  noUpgrade: { profiles: readonly string[] };
  tooDeep: { most: number };
}>;

export type CompanionFinding = Finding<Problem, string>;

/** Words a finding about one of a row's fields. */
export type Flag<Row> = (field: keyof Row & string, problem: Problem, gravity?: Gravity) => CompanionFinding;

export const flagAt =
  <Row>(list: string, index: number): Flag<Row> =>
  (field, problem, gravity = "illegal") => ({ gravity, problem, list, index, field });

/** Runs `check` on every row of a list. */
export const checkRows = <Row>(
  list: string,
  rows: readonly Row[],
  check: (row: Row, flag: Flag<Row>) => Iterable<CompanionFinding>,
): CompanionFinding[] => rows.flatMap((row, index) => [...check(row, flagAt(list, index))]);

/** What a spreadsheet's sums take for a pattern or a comparison. */
const AWKWARD = /[*?~]|^[<>=]/;

/** For the field by which other rows refer to these. */
export function checkKeys<Field extends string>(
  list: string,
  rows: readonly Readonly<Record<Field, string | number | null>>[],
  field: Field,
): CompanionFinding[] {
  const nameOf = (row: (typeof rows)[number]) => String(row[field] ?? "");
  const firsts = indexBy(rows, (row) => fold(nameOf(row)));
  return checkRows(list, rows, function* (row, flag) {
    const name = nameOf(row);
    if (name && firsts.get(fold(name)) !== row) yield flag(field, { code: "repeated", name });
    else if (AWKWARD.test(name)) yield flag(field, { code: "awkwardName", name });
  });
}
