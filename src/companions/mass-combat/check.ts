import { groupBy } from "../../game/grouping";
import { meanings } from "../../rules/words";
import { checkKeys, checkRows, type CompanionFinding } from "../findings";
import { courseOf, turnKey, type Course } from "./course";
import { SIDES, type BattleLog, type Deed, type Entry } from "./log";
import { isHeld, OPPORTUNITIES } from "./opportunities";
import { stepsBetween, type Engagement } from "./table";

export function checkBattleLog(log: BattleLog): CompanionFinding[] {
  const course = courseOf(log);
  const { turns } = course;
  return [
    ...checkRows("battle", [log.battle], function* (battle, flag) {
      for (const side of meanings(SIDES)) {
        const dice = battle[`dice${side}`] ?? 0;
        if ((battle[`kept${side}`] ?? 0) > dice) yield flag(`kept${side}`, { code: "keepsTooMany", dice });
      }
    }),
    ...checkKeys("characters", log.characters, "name"),
    ...checkKeys("rounds", log.rounds, "turn"),
    ...checkRows("rounds", log.rounds, function* ({ turn }, flag) {
      if (turns !== null && turn > turns) yield flag("turn", { code: "pastLastTurn", turns }, "warning");
    }),
    ...checkEntries(log, course),
    ...checkDeeds(log, course),
  ];
}

const isTaken = ({ outcome }: Deed): boolean => outcome !== null && outcome !== "refusal";

function isHeldIn(turn: number, deed: Deed): boolean {
  const { opportunity, outcome, turn: since, until } = deed;
  if (opportunity === null || outcome === null || since === null) return false;
  return isHeld(opportunity, outcome) && since < turn && turn <= (until ?? turn);
}

/** Where a character may be said to stand after a turn. One who carries an enemy off is on his way back. */
function standings(entry: Entry, deeds: readonly Deed[]): (Engagement | null)[] {
  const moves = deeds
    .filter((deed) => deed.turn === entry.turn && isTaken(deed))
    .flatMap(({ opportunity }) => (opportunity && OPPORTUNITIES[opportunity].movesTo) ?? []);
  const to = moves.at(-1) ?? entry.engagement;
  return to === "reserves" ? [to, entry.engagement] : [to];
}

function overreaches({ turn, engagement }: Entry, own: readonly Entry[], deeds: readonly Deed[]): boolean {
  if (turn === null || engagement === null) return false;
  if (deeds.some((deed) => deed.opportunity === "guardGeneral" && isHeldIn(turn, deed))) return false;
  const lastTurn = Math.max(
    ...own.map((other) => (other.turn !== null && other.turn < turn ? other.turn : 0)),
  );
  const before = own.findLast((other) => other.turn === lastTurn);
  if (!before) return false;
  return standings(before, deeds).every((from) => from && stepsBetween(from, engagement) > turn - lastTurn);
}

function checkEntries({ battle, characters, entries, deeds }: BattleLog, { showings }: Course) {
  const { faces, explodes, oneStep } = battle;
  const names = new Set(characters.map(({ name }) => name));
  const entriesBy = groupBy(entries, ({ character }) => character);
  const deedsBy = groupBy(deeds, ({ character }) => character);
  const [rollsIn, deedsIn] = [groupBy(entries, turnKey), groupBy(deeds, turnKey)];
  return checkRows("entries", entries, function* (entry, flag) {
    const { character, turn, engagement, die } = entry;
    const showing = showings.get(entry);
    if (!names.has(character)) return yield flag("character", { code: "unknown", name: character });
    if (turn === null || !showing) return;
    if (showing.fortune === null) yield flag("turn", { code: "noGeneralsRoll", turn }, "warning");
    if (engagement && showing.rolled === null) yield flag("die", { code: "noDie" }, "warning");
    if (faces !== null && !explodes && (die ?? 0) > faces) yield flag("die", { code: "dieTooHigh", faces });

    const nth = rollsIn.get(turnKey(entry))?.indexOf(entry) ?? 0;
    const done = deedsIn.get(turnKey(entry)) ?? [];
    const hasJoined = done.some((deed) => deed.opportunity === "joinBattle" && isTaken(deed));
    if (nth > Number(hasJoined)) yield flag("turn", { code: "secondRoll" });
    else if (nth > 0 && engagement !== "disengaged") yield flag("engagement", { code: "rerollElsewhere" });
    else if (
      nth === 0 &&
      oneStep &&
      overreaches(entry, entriesBy.get(character) ?? [], deedsBy.get(character) ?? [])
    ) {
      yield flag("engagement", { code: "twoSteps" });
    }
    if (showing.cell?.[2] === "opportunity" && done.length <= nth) {
      yield flag("character", { code: "opportunityPending" }, "warning");
    }
  });
}

function checkDeeds({ characters, entries, deeds }: BattleLog, { showings, feats }: Course) {
  const names = new Set(characters.map(({ name }) => name));
  const rollsIn = groupBy(entries, turnKey);
  const deedsBy = groupBy(deeds, ({ character }) => character);
  return checkRows("deeds", deeds, function* (deed, flag) {
    const { character: name, turn, opportunity, outcome, foeRank, until } = deed;
    if (!names.has(name)) return yield flag("character", { code: "unknown", name });
    if (turn === null || opportunity === null) return;
    const cells = rollsIn.get(turnKey(deed))?.map((entry) => showings.get(entry)?.cell);
    if (!cells) return yield flag("turn", { code: "noTableRoll", name, turn });
    // The text lets the game master offer one on any result.
    if (cells.every((cell) => cell && cell[2] !== "opportunity")) {
      yield flag("turn", { code: "notOffered" }, "warning");
    }

    const { onlyAt, gloryPerFoeRank } = OPPORTUNITIES[opportunity];
    const engagement = feats.get(deed)?.engagement;
    if (engagement && onlyAt?.includes(engagement) === false)
      yield flag("opportunity", { code: "wrongEngagement" });
    const busy = deedsBy
      .get(name)
      ?.find(
        (other) => other.opportunity && OPPORTUNITIES[other.opportunity].exclusive && isHeldIn(turn, other),
      );
    if (busy?.turn && isTaken(deed)) yield flag("opportunity", { code: "handsFull", turn: busy.turn });
    if ((until ?? turn) < turn) yield flag("until", { code: "endsBeforeStart", turn });
    if (gloryPerFoeRank && outcome === "success" && foeRank === null) {
      yield flag("foeRank", { code: "noFoeRank" }, "warning");
    }
  });
}
