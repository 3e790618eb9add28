import { personalitiesAt, pieceCalled } from "../board/board";
import type { PersonalityPiece } from "../board/pieces";
import { justSeen } from "../knowledge";
import { illegal } from "../problems";
import { endOf, legsOf } from "../roads";
import type { StationId } from "../state/land";
import type { LetterOrders } from "../state/orders";
import type { PlayerId } from "../state/players";
import { dispatch } from "../turn/letters";
import { tell } from "../turn/turn";
import { discard, ownCard, pileWith } from "./assign-cards";
import { noRoad } from "./move";
import type { Deed, Scene } from "./order";
import { isBlank, noSuchUnit, otherPlayer, prose, route, word } from "./reading";
import { type Courier, COURIERS } from "./verbs";

/** R36: a settlement or a personality of the sender's, where it stood as the turn began or stands now. */
function isOrigin({ board, knows, player }: Scene, station: StationId): boolean {
  return (
    knows.ownerOf(station) === player.id ||
    knows.view.personalities.some((p) => p.owner === player.id && p.station === station && !p.captor) ||
    personalitiesAt(board, station, player.id).length > 0
  );
}

function postRoute(scene: Scene, typed: string, by: Courier, to: PlayerId): StationId[] {
  const { board, knows, warn } = scene;
  const stations = route(scene, "route", typed);
  const [start, end] = [stations[0] as StationId, endOf(stations)];
  if (!isOrigin(scene, start)) throw illegal("route", { code: "letterOrigin", station: start });
  const medium = by === "pigeon" ? "land" : "any";
  for (const [from, next] of legsOf(stations)) {
    if (board.roads[medium](from).includes(next)) continue;
    if (board.roads.sea(from).includes(next))
      throw illegal("route", { code: "pigeonOverSea", from, to: next });
    throw noRoad(board, "route", [from, next], medium);
  }
  const seenThere = justSeen(knows.view).some((seen) => seen.owner === to && endOf(seen.route) === end);
  if (knows.ownerOf(end) !== to && !seenThere)
    warn("route", { code: "addresseeUnknownThere", player: to, station: end });
  return stations;
}

function carrierIn(scene: Scene, typed: string): PersonalityPiece {
  const carrier = pieceCalled(scene.board, typed);
  if (carrier?.owner !== scene.player.id) throw noSuchUnit(scene, "route", typed);
  if (carrier.kind !== "personality") throw illegal("route", { code: "notPersonality", unit: carrier.code });
  if (carrier.captor) throw illegal("route", { code: "captive", unit: carrier.code });
  return carrier;
}

/** An object may go with a messenger or a personality. Returns its name and what takes it from its holder. */
function enclose(scene: Scene, typed: string, by: Courier, station: StationId): [gift: string, take: Deed] {
  if (isBlank(typed)) return ["", () => undefined];
  const card = ownCard(scene, "gift", typed);
  if (by === "pigeon") throw illegal("gift", { code: "pigeonCarriesNothing" });
  if (card.kind !== "object") throw illegal("gift", { code: "onlyObjectsTravel", card: card.name });
  const pile = pileWith(scene, "gift", card, station);
  return [card.name, () => discard(pile, card)];
}

/** R36 */
export function writeLetter(scene: Scene, row: LetterOrders): Deed {
  const { turn, board, player } = scene;
  const [from, to] = [player.id, otherPlayer(scene, "to", row.to).id];
  const by = word(COURIERS, "by", "courier", row.by);
  const carrier = by === "personality" ? carrierIn(scene, row.route) : null;
  const stations = carrier ? [carrier.station] : postRoute(scene, row.route, by, to);
  const text = prose("text", row.text);
  const [gift, take] = enclose(scene, row.gift, by, stations[0] as StationId);
  return () => {
    take();
    tell(turn, [from], "orders", { code: "letterSent", from, to, by });
    if (carrier) board.carriedLetters.push({ from, to, carrier: carrier.code, text, gift });
    else dispatch(turn, { from, to, text, gift }, by, stations);
  };
}
