import { barToLeading } from "../../rules/units";
import { personalitiesAt } from "../board/board";
import {
  type ArmyPiece,
  type PersonalityPiece,
  stationOf,
  type TroopPiece,
  whereabouts,
} from "../board/pieces";
import { groupBy } from "../grouping";
import type { Situation } from "./situation";

export const SMALLEST_ARMY = 3;
const LEADERS_PER_ARMY = 2;

/** Daigotsu rides with his horde. Any other daimyo stays at home, and courtiers and scouts go abroad. */
export const isWarlord = ({ view, isTainted }: Situation, { code }: PersonalityPiece): boolean =>
  isTainted && code === view.player.daimyo;

export const isOfficer = (situation: Situation, person: PersonalityPiece): boolean =>
  isWarlord(situation, person) ||
  (person.code !== situation.view.player.daimyo && !["courtier", "scout"].includes(person.type));

/** Puts those on a station at the head of the troops there. Says whether any of them now has a leader. */
function appoint(situation: Situation, troops: readonly TroopPiece[]): boolean {
  const { board, draft, view } = situation;
  const [{ station }] = troops as [TroopPiece];
  const unled = new Set(troops.filter(({ leader, owner }) => !leader && owner === view.player.id));
  let leaders = troops.filter(({ leader }) => leader).length;

  for (const person of personalitiesAt(board, station, view.player.id)) {
    if (person.leads || person.aboard || !draft.isIdle(person)) continue;
    const wanted = isOfficer(situation, person)
      ? leaders < LEADERS_PER_ARMY || isWarlord(situation, person)
      : leaders === 0 && person.code !== view.player.daimyo;
    const troop = wanted && [...unled].find((other) => draft.isIdle(other) && !barToLeading(person, other));
    if (!troop) continue;
    draft.order(person, "join", troop.code);
    unled.delete(troop);
    leaders += 1;
  }
  return leaders > 0;
}

export interface Muster {
  /** The troops that join each army this turn, and so may slow it (R32). */
  readonly recruits: ReadonlyMap<ArmyPiece, readonly TroopPiece[]>;
  readonly stragglers: readonly TroopPiece[];
}

/** Spare troops join an army on their station or, if they are enough and have a leader, form one. */
export function muster(situation: Situation, spare: readonly TroopPiece[]): Muster {
  const { draft, units } = situation;
  const armies = units.filter((unit) => unit.kind === "army").filter((army) => !whereabouts(army).aboard);
  const hosts = new Map(armies.map((army) => [stationOf(army), army]));
  for (const army of armies) appoint(situation, army.troops);

  const recruits = new Map<ArmyPiece, TroopPiece[]>();
  const isReady = ({ aboard, block }: TroopPiece) => !aboard && !block;
  const stragglers = spare.filter((troop) => !isReady(troop));
  for (const troop of stragglers) if (troop.block) draft.order(troop, "lift");
  for (const [station, troops] of groupBy(spare.filter(isReady), stationOf)) {
    const army = hosts.get(station);
    const host = army ?? (troops.length >= SMALLEST_ARMY && appoint(situation, troops) && troops[0]);
    if (army) recruits.set(army, troops);
    if (!host) stragglers.push(...troops);
    else for (const troop of troops) if (troop !== host) draft.order(troop, "join", host.code);
  }
  return { recruits, stragglers };
}
