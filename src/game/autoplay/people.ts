import { spell } from "../../rules/words";
import { type PersonalityPiece, stationOf } from "../board/pieces";
import { codeNumber } from "../codes";
import { DUEL_KINDS, type DuelKind } from "../orders/verbs";
import { endOf, ringsAround } from "../roads";
import type { Sighting } from "../state/knowledge";
import type { StationId } from "../state/land";
import { wantsAlly } from "./court";
import { isOfficer, isWarlord, type Muster, SMALLEST_ARMY } from "./muster";
import { foesAt, oneIn, type Situation } from "./situation";
import { goHome, goTo } from "./travel";

const COURTS_VISITED = 4;
const MONTHS_PER_EMBASSY = 6;
const DUELLIST = 5;

/** The foreign settlements nearest to the seat. */
function courtsAbroad({ board, knows, view, seat }: Situation): StationId[] {
  const courts: StationId[] = [];
  for (const ring of seat === undefined ? [] : ringsAround(seat, board.roads.land)) {
    courts.push(...ring.map(endOf).filter((at) => (knows.ownerOf(at) ?? view.player.id) !== view.player.id));
    if (courts.length >= COURTS_VISITED) break;
  }
  return courts;
}

/** Attributes are never seen (R35), so a rival is judged by its school. */
function duelAgainst(person: PersonalityPiece, { type }: Sighting): DuelKind | undefined {
  if (person.magicAt >= DUELLIST && type !== "shugenja") return "magic";
  if (person.at < DUELLIST - Number(type === "courtier" || type === "shugenja")) return undefined;
  return person.ini >= DUELLIST ? "iaijutsu" : "kenjutsu";
}

function challenge(situation: Situation, person: PersonalityPiece): boolean {
  const { view, draft } = situation;
  if (person.code === view.player.daimyo && !isWarlord(situation, person)) return false;
  const rival = foesAt(situation, person.station).find(({ kind }) => kind === "personality");
  const kind = rival && duelAgainst(person, rival);
  return !!kind && oneIn(situation, 3) && draft.order(person, "duel", rival.code, spell(DUEL_KINDS, kind));
}

function woo(situation: Situation, envoy: PersonalityPiece): boolean {
  const host = situation.seen
    .get(envoy.station)
    ?.find(({ kind, owner }) => kind === "personality" && wantsAlly(situation, owner));
  return !!host && oneIn(situation, 6) && situation.draft.order(envoy, "ally", host.owner);
}

/**
 * Lone personalities duel and treat with those they meet. Officers seek a post, and envoys tour the nearest
 * courts unless troops are waiting at the seat for someone to lead them.
 */
export function sendPeople(situation: Situation, { stragglers }: Muster): void {
  const { view, units, draft, seat } = situation;
  const needsGeneral = stragglers.filter(({ station }) => station === seat).length >= SMALLEST_ARMY;
  const courts = needsGeneral ? [] : courtsAbroad(situation);
  const armies = units.filter((unit) => unit.kind === "army");
  const leaderless = new Set(armies.filter(({ general }) => general === null).map(stationOf));
  const camps = new Set(armies.map(stationOf));

  for (const person of units.filter((unit) => unit.kind === "personality")) {
    if (draft.has(person, "join") || challenge(situation, person)) continue;
    if (person.type === "courtier" && woo(situation, person)) continue;
    const posts = isWarlord(situation, person) ? camps : leaderless;
    const isEnvoy = !isOfficer(situation, person) && person.code !== view.player.daimyo;
    const court =
      courts[(codeNumber(person.code) + Math.floor(view.turn / MONTHS_PER_EMBASSY)) % courts.length];
    if (isEnvoy && court !== undefined) goTo(situation, person, (station) => station === court);
    else if (isOfficer(situation, person) && posts.size > 0)
      posts.delete(goTo(situation, person, (station) => posts.has(station)));
    else goHome(situation, person);
  }
}
