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
import { follow, goHome, type Route, routeTo } from "./travel";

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

/** To the nearest goal, if possible one that no other force has taken. The horde leaves empty land for last. */
function chooseRoute(
  situation: Situation,
  from: StationId,
  taken: ReadonlySet<StationId | undefined>,
): Route | undefined {
  const isGoal = (station: StationId) => enemyAt(situation, station) !== undefined;
  const isWanted = (station: StationId) =>
    situation.isTainted ? !!enemyAt(situation, station) : isGoal(station);
  return routeTo(situation, from, (at) => !taken.has(at) && isWanted(at)) ?? routeTo(situation, from, isGoal);
}

/** With no family at peace with it, the horde falls on whoever it meets. */
const isOnRampage = ({ board, view, isTainted, isFoe }: Situation) =>
  isTainted &&
  [...board.houses.values()].every(({ id, eliminated }) => eliminated || id === view.player.id || isFoe(id));

/** Each army marches on a goal. The landless, and a horde with no army, throw in their lone troops too. */
export function attack(
  situation: Situation,
  { recruits, stragglers }: Muster,
  besieged: StationId | undefined,
): Thrust[] {
  const { board, draft, units, seat, isTainted } = situation;
  const spared = monthsToHarvest(board.turn) <= STARVING_MONTHS ? besieged : undefined;
  const taken = new Set([spared]);
  const armies = units.filter((unit) => unit.kind === "army");
  const isDesperate = seat === undefined || (isTainted && armies.length === 0);
  const forces: Force[] = isDesperate ? [...armies, ...stragglers] : armies;
  const rampages = isOnRampage(situation);
  if (!isDesperate) for (const troop of stragglers) goHome(situation, troop);

  return forces.flatMap((force): Thrust[] => {
    const here = stationOf(force);
    const jailer = jailerOf(situation, force);
    const route = jailer ? [here] : chooseRoute(situation, here, taken);
    const column = [force, ...((force.kind === "army" && recruits.get(force)) || [])];
    const mov = Math.min(...column.map((part) => movementOf(board, part)));
    const end = follow(situation, force, route, mov);
    if (!route || whereabouts(force).aboard) return [];

    const goal = endOf(route);
    const enemy = jailer ?? enemyAt(situation, goal) ?? null;
    const arrives = end === goal;
    taken.add(goal);
    const target = rampages ? null : enemy;
    if (rampages || enemy !== null || arrives)
      draft.order(force, "attack", target ?? spell(ANYONE, "anyone"));
    return [{ force, goal, enemy, arrives }];
  });
}
