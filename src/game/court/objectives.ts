import { fold } from "../../rules/words";
import { type Board, settlementsOf } from "../board/board";
import { MASTER_ONLY, victorOf } from "../events";
import type { Player } from "../state/players";
import { OBJECTIVE } from "../state/decisions";
import { decided, tell, type Turn } from "../turn/turn";
import { gloryOf } from "./renown";
import { holds } from "./titles";
import { alliesOutsideClan } from "./treaties";

interface Objective {
  /** R38: the master enters the tenth's. */
  readonly points?: number;
  readonly openTo?: (board: Board, player: Player) => boolean;
  readonly met: (turn: Turn, player: Player) => boolean;
}

const isOut = (board: Board, id: string) => board.houses.get(id)?.eliminated === true;

/** R49: to those who beat them in the turn in which the last of them fell. */
function destroyedShadowlands({ board, events, killings }: Turn, { id }: Player): boolean {
  const horde = [...board.houses.values()]
    .filter(({ rank }) => rank === "shadowlands")
    .map((house) => house.id);
  const routed = events.some(
    (event) =>
      event.code === "battle" &&
      victorOf(event) === id &&
      [event.attacker, event.defender].some(({ owner }) => horde.includes(owner)),
  );
  const slew = killings.some(({ victim, by }) => by === id && horde.includes(victim.owner));
  return (routed || slew) && horde.every((other) => isOut(board, other));
}

/** By the rulebook's numbers. */
export const OBJECTIVES: Partial<Record<number, Objective>> = {
  1: {
    points: 1000,
    openTo: (board, { id, family, clan }) =>
      !holds(board, id, "emperor") && ![family, clan].map(fold).includes("hantei"),
    met: ({ events }, { id }) =>
      events.some((event) => event.code === "titleTaken" && event.coup && event.player === id),
  },
  2: {
    points: 500,
    openTo: (board, { id, rank }) => rank === "great" && !holds(board, id, "champion"),
    met: (turn, { id }) => holds(turn.board, id, "champion") && gloryOf(turn, id) >= 9,
  },
  3: {
    points: 300,
    openTo: (_, { rank }) => rank === "minor",
    met: (turn, { id, rank }) =>
      rank === "great" && gloryOf(turn, id) >= 8 && settlementsOf(turn.board, id).length >= 5,
  },
  4: { points: 1000, openTo: (_, { rank }) => rank !== "shadowlands", met: destroyedShadowlands },
  5: {
    points: 300,
    met: ({ board }, { id }) =>
      board.pacts.filter(({ kind, from, to }) => kind === "enmity" && from === id && isOut(board, to))
        .length >= 3,
  },
  6: {
    points: 200,
    met: ({ board }, { id }) => alliesOutsideClan(board, id).length >= 10,
  },
  7: { points: 200, met: (_, { championsSlain }) => championsSlain >= 10 },
  8: {
    points: 300,
    openTo: (board, { id }) => !holds(board, id, "emerald"),
    met: (turn, { id }) => holds(turn.board, id, "emerald") && gloryOf(turn, id) >= 9,
  },
  9: { points: 300, met: (_, { conquered }) => conquered.length >= 30 },
  10: { openTo: (_, { rank }) => rank !== "minor", met: ({ newClans }, { id }) => newClans.has(id) },
};

/** Whether the master has judged that a player achieved the thing of this name. */
export const awarded = (turn: Turn, player: string, name: string): boolean =>
  decided(turn, "award", player, (value) => fold(value) === fold(name) || undefined) ?? false;

export function judgeObjectives(turn: Turn, newClanPoints: number): void {
  const players = [...turn.board.players.values()];
  const first = players.every(
    ({ objectiveMet }) => objectiveMet === null || objectiveMet === turn.board.turn,
  );
  for (const player of players) {
    const { id, objective } = player;
    const terms = OBJECTIVES[objective ?? NaN];
    if (objective === null || !terms || player.objectiveMet !== null || player.eliminated) continue;
    if (!awarded(turn, id, OBJECTIVE) && !terms.met(turn, player)) continue;
    const points = terms.points ?? newClanPoints;
    player.points += points;
    player.objectiveMet = turn.board.turn;
    // That someone else has already won is not this player's to know before the scoreboard says so.
    tell(turn, [id], "court", { code: "objectiveMet", player: id, objective, points });
    if (first) tell(turn, MASTER_ONLY, "court", { code: "firstWinner", player: id });
  }
}
