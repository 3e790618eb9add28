import { closesYear } from "../../rules/calendar";
import { settlementsOf } from "../board/board";
import type { Draft, PlayerPiece } from "../board/pieces";
import { type GameEvent, victorOf } from "../events";
import { offerMissions } from "../setup/offer";
import type { Goal, Mission } from "../state/court";
import { tell, type Turn } from "../turn/turn";
import { awarded } from "./objectives";
import { bestowOnDaimyo } from "./renown";
import { alliesOutsideClan } from "./treaties";

/** A mission's progress at the end of a turn. */
type Measure = (turn: Turn, player: PlayerPiece, before: number) => number;

const counting =
  (isDeed: (event: GameEvent, player: string) => boolean): Measure =>
  ({ events }, { id }, before) =>
    before + events.filter((event) => isDeed(event, id)).length;

const MEASURES: Record<Goal, Measure> = {
  // Alliances that still stand, so that breaking one and signing it again gains nothing.
  alliances: ({ board }, { id }) => alliesOutsideClan(board, id).length,
  conquests: counting((event, id) => event.code === "conquest" && event.by === id),
  victories: counting((event, id) => victorOf(event) === id),
  duels: counting((event, id) => event.code === "duel" && event.winner?.owner === id),
  trained: counting((event, id) => event.code === "trained" && event.owner === id),
  koku: (_, { koku }) => Math.max(0, koku),
  settlements: ({ board }, { id }) => settlementsOf(board, id).length,
  judged: () => 0,
};

/** Says whether the mission goes on. */
function pursue(turn: Turn, mission: Draft<Mission>): boolean {
  const { board } = turn;
  const { name, owner, until } = mission;
  const [player, design] = [board.players.get(owner), board.missionList.find((other) => other.name === name)];
  if (!player || !design) return false;
  mission.progress = MEASURES[design.goal](turn, player, mission.progress);
  const done = awarded(turn, owner, name) || (design.goal !== "judged" && mission.progress >= design.amount);
  if (!done && (until === null || board.turn < until)) return true;
  const points = done ? design.points : 0;
  player.points += points;
  tell(turn, [owner], "court", { code: "missionEnded", player: owner, mission: name, done, points });
  bestowOnDaimyo(
    turn,
    owner,
    done ? { glory: design.glory, xp: design.xp } : { glory: -design.penalty },
    "mission",
  );
  return false;
}

export function judgeMissions(turn: Turn): void {
  const { board } = turn;
  board.missions = board.missions.filter((mission) => mission.state !== "accepted" || pursue(turn, mission));
}

/** Each Hare's sheet comes with a new mission, in place of those that were not taken up. */
export function offerNewMissions(turn: Turn): void {
  const { board, seed } = turn;
  if (!closesYear(board.turn)) return;
  const { missionList } = board;
  const offers = offerMissions({
    seed,
    turn: board.turn + 1,
    players: [...board.players.values()],
    missionList,
  });
  board.missions = [...board.missions.filter(({ state }) => state === "accepted"), ...offers];
  for (const { name, owner } of offers) {
    const text = missionList.find((design) => design.name === name)?.text ?? "";
    tell(turn, [owner], "court", { code: "missionOffered", player: owner, mission: name, text });
  }
}
