import type { TroopPiece } from "../board/pieces";
import { endOf, ringsAround } from "../roads";
import type { StationId } from "../state/land";
import type { Situation } from "./situation";
import { follow, type Route, routeTo } from "./travel";

/** More posts than this are too many to hold, and a place farther from the seat too far to reach. */
const MOST_POSTS = 3;
const REACH = 9;

/** R23: a ring must hold every neighbour, so lone troops can close it only on open land. */
function canRing({ board, knows, isFoe }: Situation, place: StationId, troops: number): boolean {
  const posts = board.roads.any(place);
  return (
    isFoe(knows.ownerOf(place)) &&
    posts.length <= Math.min(MOST_POSTS, troops) &&
    board.roads.sea(place).length === 0 &&
    posts.every((post) => !isFoe(knows.ownerOf(post)))
  );
}

/** The siege already laid or else the nearest that could be. Choosing from the seat keeps the choice steady. */
function choosePlace(situation: Situation, troops: readonly TroopPiece[]): StationId | undefined {
  const { board, seat } = situation;
  const fits = (place: StationId) => canRing(situation, place, troops.length);
  const laid = troops.flatMap(({ block }) => block?.besieging ?? []).find(fits);
  if (laid !== undefined || seat === undefined || troops.length === 0) return laid;
  let distance = 0;
  for (const ring of ringsAround(seat, board.roads.land)) {
    const place = ring.map(endOf).find(fits);
    if (place !== undefined || ++distance > REACH) return place;
  }
  return undefined;
}

export interface Siege {
  readonly place: StationId | undefined;
  readonly besiegers: ReadonlySet<TroopPiece>;
}

/** Sends the nearest troop to each post around one enemy settlement, and closes the ring once all are there. */
export function besiege(situation: Situation, spare: readonly TroopPiece[]): Siege {
  const { board, draft, allies } = situation;
  const free = new Set(spare.filter(({ aboard }) => !aboard));
  const place = choosePlace(situation, [...free]);
  const posts = place === undefined ? [] : board.roads.any(place);
  const marches = new Map<TroopPiece, Route>();

  const isManned = (post: StationId) => Number([...free].some(({ station }) => station === post));
  for (const post of posts.toSorted((a, b) => isManned(b) - isManned(a))) {
    const waiting = new Map([...free].reverse().map((troop) => [troop.station, troop]));
    const route = routeTo(situation, post, (station) => waiting.has(station));
    const troop = route && waiting.get(endOf(route));
    if (!troop) return { place: undefined, besiegers: new Set() };
    free.delete(troop);
    marches.set(troop, route.toReversed());
  }

  const arrivals = [...marches].map(
    ([troop, route]) => follow(situation, troop, route) === endOf(route) && draft.mayOrder(troop, "siege"),
  );
  const closes = arrivals.every(Boolean);
  for (const [troop, { length }] of marches) {
    if (closes && (length > 1 || troop.block?.besieging !== place))
      draft.order(troop, "siege", String(place), [...allies].join(", "));
    else if (!closes && troop.block) draft.order(troop, "lift");
  }
  return { place, besiegers: new Set(marches.keys()) };
}
