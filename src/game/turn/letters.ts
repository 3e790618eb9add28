import { type Board, isCaptive, personalitiesAt, pieceCalled } from "../board/board";
import { stationOf } from "../board/pieces";
import { type LetterEnd, MASTER_ONLY } from "../events";
import type { Courier } from "../orders/verbs";
import { endOf } from "../roads";
import type { CarriedLetter } from "../state/court";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import { blockersAt } from "./blocks";
import { tell, type Turn } from "./turn";

type Letter = Omit<CarriedLetter, "carrier">;

interface Ending {
  readonly end: LetterEnd;
  readonly station: StationId | null;
  readonly reader?: PlayerId;
}

const receiveGift = ({ players, deck }: Board, player: PlayerId, gift: string) =>
  players.get(player)?.hand.push(...deck.filter(({ name }) => name === gift));

/** The sender is never told how it ended. */
function close(
  turn: Turn,
  { from, to, text, gift }: Letter,
  by: Courier,
  { end, station, reader }: Ending,
): void {
  const { board } = turn;
  tell(turn, MASTER_ONLY, "orders", { code: "letterEnded", from, to, text, end, station });
  if (reader === undefined) return;
  const seal = board.players.get(from)?.seal ?? "";
  tell(turn, [reader], "letters", { code: "letterRead", reader, from, to, by, text, seal, gift });
  receiveGift(board, reader, gift);
}

const isAtHome = (board: Board, player: PlayerId, station: StationId) =>
  board.settlements.get(station)?.owner === player || personalitiesAt(board, station, player).length > 0;

/** R36: what stops a letter at one station of its route, if anything does. */
function hazardAt(
  board: Board,
  from: PlayerId,
  by: Courier,
  route: readonly StationId[],
  step: number,
): Ending | undefined {
  const station = route[step] as StationId;
  const hazards = board.hazards.filter((hazard) => hazard.station === station);
  if (by === "pigeon") {
    if (hazards.some(({ kind }) => kind === "snowstorm")) return { end: "snowstorm", station };
    const falcon = hazards.find(({ kind, owner }) => kind === "falcon" && owner !== from);
    return falcon && { end: "falcon", station, reader: falcon.owner };
  }
  const afloat = [route[step - 1], route[step + 1]].some(
    (next) => next !== undefined && !board.roads.land(station).includes(next),
  );
  if (afloat && hazards.some(({ kind }) => kind === "seaStorm")) return { end: "seaStorm", station };
  const [blocker] = blockersAt(board, station, from);
  return blocker && { end: "block", station, reader: blocker.owner };
}

/** R36: a pigeon or a messenger covers its whole route in the turn. */
export function dispatch(turn: Turn, letter: Letter, by: Courier, route: readonly StationId[]): void {
  const { board } = turn;
  const station = endOf(route);
  const hazard = route.map((_, step) => hazardAt(board, letter.from, by, route, step)).find(Boolean);
  const arrival: Ending = isAtHome(board, letter.to, station)
    ? { end: "delivered", station, reader: letter.to }
    : { end: "nobodyThere", station };
  close(turn, letter, by, hazard ?? arrival);
}

/** R50: a letter in hand for a family that is no more. Its gift is the sender's again. */
export function bringBack(turn: Turn, letter: CarriedLetter): void {
  const { board } = turn;
  board.carriedLetters = board.carriedLetters.filter((other) => other !== letter);
  receiveGift(board, letter.from, letter.gift);
  close(turn, letter, "personality", { end: "nobodyThere", station: null });
}

/** A personality hands its letter over when it ends a turn with the addressee, and loses it if it falls. */
export function deliverCarried(turn: Turn): void {
  const { board } = turn;
  board.carriedLetters = board.carriedLetters.filter((letter) => {
    const carrier = pieceCalled(board, letter.carrier);
    const station = carrier && !isCaptive(carrier) ? stationOf(carrier) : null;
    if (station !== null && !isAtHome(board, letter.to, station)) return true;
    close(
      turn,
      letter,
      "personality",
      station === null ? { end: "carrierLost", station } : { end: "delivered", station, reader: letter.to },
    );
    return false;
  });
}
