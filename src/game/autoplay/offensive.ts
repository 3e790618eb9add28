import { monthsToHarvest } from "../../rules/calendar";
import { spell } from "../../rules/words";
import { type Force, membersOf, stationOf, whereabouts } from "../board/pieces";
import { movementOf } from "../board/values";
import { isArmyCode } from "../codes";
import { ANYONE } from "../orders/verbs";
import { endOf } from "../roads";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import type { Muster } from "./muster";
import { foesAt, type Situation } from "./situation";
import { follow, goHome, routeTo } from "./travel";

/** A force's march on an enemy, or with none on a settlement that is nobody's. */
export interface Thrust {
  readonly force: Force;
  readonly goal: StationId;
  readonly enemy: PlayerId | null;
  readonly arrives: boolean;
}

/** A siege cuts the harvest every third month, so with the harvest this near it is left to do its work. */
const STARVING_MONTHS = 6;

/** Whom a force would fight on a station: null if it is there for the taking, undefined if it is no goal. */
function enemyAt(situation: Situation, station: StationId): PlayerId | null | undefined {
  const { view, knows, seen, isFoe } = situation;
  const owner = knows.ownerOf(station);
  if (isFoe(owner)) return owner;
  const foes = foesAt(situation, station);
  // Only a declaration against anyone takes what is nobody's, and it would fall on friends too.
  if (owner === null) return foes.length === (seen.get(station)?.length ?? 0) ? null : undefined;
  const invader = foes.find(({ code }) => isArmyCode(code));
  return invader && knows.territory(station) === view.player.id ? invader.owner : undefined;
}

/** The enemy whose block holds a force where it stands. */
function jailerOf({ knows, isFoe }: Situation, force: Force): PlayerId | undefined {
  const blocks = membersOf(force).flatMap(({ heldBy }) => heldBy);
  return blocks.map((block) => knows.sighting(block.force)?.owner).find(isFoe);
}

/** Each army marches on the nearest goal that no other has taken. The landless throw in their lone troops too. */
export function attack(
  situation: Situation,
  { recruits, stragglers }: Muster,
  besieged: StationId | undefined,
): Thrust[] {
  const { board, draft, units, seat } = situation;
  const spared = monthsToHarvest(board.turn) <= STARVING_MONTHS ? besieged : undefined;
  const taken = new Set([spared]);
  const armies = units.filter((unit) => unit.kind === "army");
  const forces: Force[] = seat === undefined ? [...armies, ...stragglers] : armies;
  for (const troop of stragglers) goHome(situation, troop);

  return forces.flatMap((force): Thrust[] => {
    const here = stationOf(force);
    const jailer = jailerOf(situation, force);
    const isGoal = (station: StationId) => enemyAt(situation, station) !== undefined;
    const route = jailer
      ? [here]
      : (routeTo(situation, here, (at) => !taken.has(at) && isGoal(at)) ?? routeTo(situation, here, isGoal));
    const column = [force, ...((force.kind === "army" && recruits.get(force)) || [])];
    const mov = Math.min(...column.map((part) => movementOf(board, part)));
    const end = follow(situation, force, route, mov);
    if (!route || whereabouts(force).aboard) return [];

    const goal = endOf(route);
    const enemy = jailer ?? enemyAt(situation, goal) ?? null;
    const arrives = end === goal;
    taken.add(goal);
    if (enemy !== null || arrives) draft.order(force, "attack", enemy ?? spell(ANYONE, "anyone"));
    return [{ force, goal, enemy, arrives }];
  });
}
