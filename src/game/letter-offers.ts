import { checkOrders } from "./check";
import { isError } from "./findings";
import { justSeen } from "./knowledge";
import type { Courier } from "./orders/verbs";
import { endOf, type Neighbours, roadMap, routeToNearest } from "./roads";
import { amended, harmless, type RowOffer } from "./row-offers";
import type { CardDesign } from "./state/cards";
import type { StationId } from "./state/land";
import type { LetterOrders, Orders } from "./state/orders";
import type { PlayerId } from "./state/players";
import type { Personality } from "./state/units";
import type { View } from "./view";

type Post = Exclude<Courier, "personality">;

export const carriersOf = ({ personalities, player }: View): Personality[] =>
  personalities.filter(({ owner, captor }) => owner === player.id && !captor);

const roadsFor = (view: View, by: Post) => roadMap(view.roads)[by === "pigeon" ? "land" : "any"];

/** R36: the shortest route to `address` from any settlement or personality of the sender's, through `via`. */
export function letterRoute(
  view: View,
  by: Post,
  address: StationId,
  via = address,
): StationId[] | undefined {
  const origins = new Set([...view.settlements, ...carriersOf(view)].map(({ station }) => station));
  const roads = roadsFor(view, by);
  const first = routeToNearest(via, roads, (station) => origins.has(station))?.toReversed();
  const onward = (neighbours: Neighbours) =>
    routeToNearest(via, neighbours, (station) => station === address);
  // Whoever asks for a detour wants a way round, and not there and back.
  const rest = onward((at) => roads(at).filter((next) => !first?.includes(next))) ?? onward(roads);
  return first && rest && [...first, ...rest.slice(1)];
}

/** A route to each place where the addressee is thought to be. The shortest, which pass the fewest falcons, come first. */
export function letterRoutes(view: View, to: PlayerId, by: Post): StationId[][] {
  const addresses = new Set([
    ...view.foreignSettlements.filter(({ owner }) => owner === to).map(({ station }) => station),
    ...justSeen(view)
      .filter(({ owner, kind }) => owner === to && kind === "personality")
      .map(({ route }) => endOf(route)),
  ]);
  return [...addresses]
    .map((address) => letterRoute(view, by, address))
    .filter((route) => route !== undefined)
    .sort((a, b) => a.length - b.length);
}

/** An object that could go with a letter. */
export const giftOffers = (view: View, orders: Orders, index: number): RowOffer<CardDesign>[] =>
  harmless(
    view,
    orders,
    view.deck
      .filter(({ kind }) => kind === "object")
      .map((subject) => ({ subject, amendment: { list: "letters", index, cells: { gift: subject.name } } })),
  );

/** What the checker would say of this letter in that row. */
export function letterFindings(view: View, orders: Orders, index: number, cells: LetterOrders) {
  const tried = amended(orders, { list: "letters", index, cells });
  return checkOrders(view, tried).filter((found) => found.list === "letters" && found.index === index);
}

/** `giftOffers` for a letter still being written. A gift is judged last, so it is tried on one that has a text. */
export function giftsFor(
  view: View,
  orders: Orders,
  index: number,
  address: Pick<LetterOrders, "to" | "by" | "route">,
): RowOffer<CardDesign>[] {
  const cells = { ...address, text: "…", gift: "" };
  if (letterFindings(view, orders, index, cells).some(isError)) return [];
  return giftOffers(view, amended(orders, { list: "letters", index, cells }), index);
}
