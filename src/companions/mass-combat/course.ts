/** What follows from a battle's log: each turn's fortunes, each roll's result, and the running totals. */
import { groupBy, indexBy } from "../../game/grouping";
import { total } from "../sums";
import { rollDice } from "./dice";
import type { Battle, BattleLog, Character, Deed, Entry, Round, Side } from "./log";
import { effectsOf, isHeld, type Effects } from "./opportunities";
import { battleTurns, fortuneOf, tableCell, type Engagement, type Fortune, type TableCell } from "./table";

export interface Feat extends Effects {
  readonly character: string;
  readonly side: Side | null;
  readonly engagement: Engagement | null;
  readonly turn: number;
  /** The last turn that it bears on. */
  readonly last: number;
}

export interface Command {
  readonly rolled: number | null;
  /** From heroic opportunities. */
  readonly carried: number;
  readonly total: number | null;
  readonly fortune: Fortune | null;
}

export interface Showing {
  /** Names the roll, for the seed: turn, character, and which of that character's rolls in the turn it is. */
  readonly key: string;
  readonly rolled: number | null;
  readonly carried: number;
  readonly total: number | null;
  readonly fortune: Fortune | null;
  readonly cell: TableCell | null;
  readonly deedsGlory: number;
  readonly woundsSoFar: number;
  readonly glorySoFar: number;
}

export interface Tally {
  readonly wounds: number;
  readonly glory: number;
  readonly ranks: number;
}

export interface Course {
  readonly turns: number | null;
  readonly feats: ReadonlyMap<Deed, Feat>;
  readonly commands: ReadonlyMap<Round, Readonly<Record<Side, Command>>>;
  readonly showings: ReadonlyMap<Entry, Showing>;
  readonly tallies: ReadonlyMap<Character, Tally>;
}

export const turnKey = ({ turn, character }: Entry | Deed): string => `${turn} ${character}`;

const turnsOf = ({ turnsSet, menA, menB }: Battle): number | null =>
  turnsSet ?? (menA === null || menB === null ? null : battleTurns(menA, menB));

function drawn({ seed, faces, explodes }: Battle, name: string, rolled: number | null, kept: number | null) {
  if (!seed || faces === null || rolled === null || (kept ?? 0) > rolled) return null;
  return rollDice(seed, name, { faces, rolled, kept: kept ?? rolled, explodes });
}

function featsOf({ battle, characters, rounds, entries, deeds }: BattleLog): Map<Deed, Feat> {
  const cast = indexBy(characters, ({ name }) => name);
  const firstRolls = indexBy(entries, turnKey);
  const end = Math.max(turnsOf(battle) ?? 0, ...rounds.map(({ turn }) => turn));
  const feats = new Map<Deed, Feat>();
  for (const deed of deeds) {
    const { character, turn, opportunity, outcome, foeRank, until } = deed;
    if (turn === null || opportunity === null || outcome === null) continue;
    const engagement = firstRolls.get(turnKey(deed))?.engagement ?? null;
    feats.set(deed, {
      ...effectsOf(opportunity, outcome, engagement, foeRank ?? 0),
      ...{ character, turn, engagement, side: cast.get(character)?.side ?? null },
      last: isHeld(opportunity, outcome) ? (until ?? end) : turn + 1,
    });
  }
  return feats;
}

/** The generals have rolled by the time an opportunity comes, so it bears on the turns after its own. */
function commandsIn(round: Round, battle: Battle, feats: readonly Feat[]): Record<Side, Command> {
  const inForce = feats.filter(({ side, turn, last }) => side && turn < round.turn && round.turn <= last);
  function rollOf(side: Side) {
    const rolled =
      round[`roll${side}`] ??
      drawn(battle, `${round.turn} ${side}`, battle[`dice${side}`], battle[`kept${side}`]);
    const carried = total(inForce, (feat) => (feat.side === side ? feat.ownGeneral : feat.enemyGeneral));
    return {
      rolled,
      carried,
      total: rolled === null ? null : rolled + carried + (round[`modifier${side}`] ?? 0),
    };
  }
  const [a, b] = [rollOf("A"), rollOf("B")];
  const against = (own: number | null, enemy: number | null) =>
    own === null || enemy === null ? null : fortuneOf(own, enemy);
  return { A: { ...a, fortune: against(a.total, b.total) }, B: { ...b, fortune: against(b.total, a.total) } };
}

/** A second roll in a turn carries no modifier, and earns that turn's opportunities no second time. */
function showingsOf(
  entries: readonly Entry[],
  character: Character | undefined,
  battle: Battle,
  feats: readonly Feat[],
  fortuneAt: (turn: number, side: Side) => Fortune | null,
): [Entry, Showing][] {
  const rollsByTurn = new Map<number, number>();
  let [woundsSoFar, glorySoFar] = [0, 0];
  return entries.flatMap((entry): [Entry, Showing][] => {
    const { turn, engagement, die, modifier, extraGlory } = entry;
    if (turn === null) return [];
    const nth = (rollsByTurn.get(turn) ?? 0) + 1;
    rollsByTurn.set(turn, nth);
    const key = `${turnKey(entry)} ${nth}`;
    const own = nth === 1 ? feats : [];
    // A player who saw the die first would choose the engagement to suit it.
    const rolled = engagement && (die ?? drawn(battle, key, 1, 1));
    const carried = total(own, (feat) => (feat.turn === turn - 1 ? feat.nextRoll : 0));
    const sum =
      rolled !== null && character
        ? rolled + character.water + character.skill + carried + (modifier ?? 0)
        : null;
    const fortune = character?.side ? fortuneAt(turn, character.side) : null;
    const cell = sum !== null && engagement && fortune ? tableCell(sum, engagement, fortune) : null;
    const deedsGlory =
      total(own, (feat) => (feat.turn === turn ? feat.glory : 0)) +
      total(own, (feat) => (feat.turn <= turn && turn <= feat.last ? feat.gloryEachTurn : 0));
    woundsSoFar += cell?.[0] ?? 0;
    glorySoFar += (cell?.[1] ?? 0) + deedsGlory + (extraGlory ?? 0);
    return [
      [entry, { key, rolled, carried, total: sum, fortune, cell, deedsGlory, woundsSoFar, glorySoFar }],
    ];
  });
}

export function courseOf(log: BattleLog): Course {
  const { battle, characters, rounds, entries } = log;
  const feats = featsOf(log);
  const allFeats = [...feats.values()];
  const commands = new Map(rounds.map((round) => [round, commandsIn(round, battle, allFeats)]));
  const byTurn = indexBy([...commands], ([round]) => round.turn);
  const fortuneAt = (turn: number, side: Side) => byTurn.get(turn)?.[1][side].fortune ?? null;

  const cast = indexBy(characters, ({ name }) => name);
  const featsBy = groupBy(allFeats, ({ character }) => character);
  const records = new Map(
    [...groupBy(entries, ({ character }) => character)].map(([name, own]) => [
      name,
      showingsOf(own, cast.get(name), battle, featsBy.get(name) ?? [], fortuneAt),
    ]),
  );
  function tallyOf({ name }: Character): Tally {
    const { woundsSoFar = 0, glorySoFar = 0 } = records.get(name)?.at(-1)?.[1] ?? {};
    return { wounds: woundsSoFar, glory: glorySoFar, ranks: total(featsBy.get(name), (it) => it.gloryRanks) };
  }
  return {
    turns: turnsOf(battle),
    feats,
    commands,
    showings: new Map([...records.values()].flat()),
    tallies: new Map(characters.map((character) => [character, tallyOf(character)])),
  };
}
