import { TURNS_PER_YEAR } from "../../rules/calendar";
import { type Board, sameClan } from "../board/board";
import type { Office, Title } from "../state/court";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import { handOver } from "../turn/conquest";
import { tell, tellEveryone, type Turn } from "../turn/turn";
import { gloryOf } from "./renown";

export const holds = ({ titles }: { titles: readonly Title[] }, player: PlayerId, office: Office): boolean =>
  titles.some((title) => title.player === player && title.office === office);

export const titleOf = ({ titles }: Board, office: Office): Title | undefined =>
  titles.find((title) => title.office === office);

export const championOf = (board: Board, member: PlayerId): Title | undefined =>
  board.titles.find(({ office, player }) => office === "champion" && sameClan(board, player, member));

/** The glory that a daimyo needs for an office. The book asks none of a minor clan's champion. */
export function isWorthy(turn: Turn, player: PlayerId, office: Office): boolean {
  const isMinor = turn.board.houses.get(player)?.rank === "minor";
  return gloryOf(turn, player) >= { emperor: 10, emerald: 9, champion: isMinor ? 0 : 9, heir: 0 }[office];
}

export function cede(
  turn: Turn,
  station: StationId | null,
  from: PlayerId,
  to: PlayerId | undefined,
): boolean {
  const settlement = turn.board.settlements.get(station ?? NaN);
  if (settlement?.owner !== from || to === undefined || to === from) return false;
  tell(turn, [from, to], "land", { code: "settlementCeded", station: settlement.station, from, to });
  handOver(turn, settlement, to);
  return true;
}

/** The seat goes back to the Emperor, and imperial papers lapse with the office that signed them. */
export function depose(turn: Turn, title: Title): void {
  const { board } = turn;
  const { office, player, seat } = title;
  board.titles = board.titles.filter((other) => other !== title);
  tellEveryone(turn, "court", { code: "titleLost", office, player });
  cede(turn, seat, player, titleOf(board, "emperor")?.player);
  if (holds(board, player, "emperor") || holds(board, player, "emerald")) return;
  board.pacts = board.pacts.filter(({ kind, from }) => kind !== "imperialPapers" || from !== player);
}

/** Gives an office to a player in place of whoever had it. Naming the holder again renews the term. */
export function invest(
  turn: Turn,
  office: Office,
  player: PlayerId,
  { coup = false, castle = null as StationId | null } = {},
): void {
  const { board } = turn;
  const former = office === "champion" ? championOf(board, player) : titleOf(board, office);
  if (former?.player === player) board.titles = board.titles.filter((title) => title !== former);
  else if (former) depose(turn, former);
  if (former && office === "champion" && former.player !== player) moveCapital(turn, former.player, player);
  // R47: a new Emperor is nobody's heir or champion, and names his own heir.
  const lapses = (title: Title) =>
    title.office === "heir" || (title.office === "emerald" && title.player === player);
  if (office === "emperor") for (const title of board.titles.filter(lapses)) depose(turn, title);
  const seat = castle ?? former?.seat ?? null;
  cede(turn, seat, titleOf(board, "emperor")?.player ?? player, player);
  board.titles.push({
    office,
    player,
    seat,
    until: office === "emerald" ? board.turn + TURNS_PER_YEAR : null,
  });
  tellEveryone(turn, "court", { code: "titleTaken", office, player, coup });
}

/** A clan's capital is its champion's seat: the old one becomes a city, and his best city the capital. */
function moveCapital(turn: Turn, from: PlayerId, to: PlayerId): void {
  const settlements = [...turn.board.settlements.values()];
  const capital = settlements.find(({ owner, type }) => owner === from && type === "capital");
  const cities = settlements.filter(
    ({ owner, type, wealth }) => owner === to && type === "city" && wealth !== "poor",
  );
  const city = cities.find(({ wealth }) => wealth === "rich") ?? cities[0];
  if (!capital || !city) return;
  [capital.type, city.type] = ["city", "capital"];
  tellEveryone(turn, "court", { code: "capitalMoved", from: capital.station, to: city.station });
}
