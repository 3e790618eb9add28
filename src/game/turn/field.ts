/** R14: who is next to fight on a station, found without going through everyone there for each battle. */
import TinyQueue from "tinyqueue";
import { exceeds } from "../../rules/combat";
import { actsBefore, type Board, unitsAt } from "../board/board";
import { ownersOf, type Piece, unitOf } from "../board/pieces";
import { codeNumber } from "../codes";
import type { StationId } from "../state/land";
import { workingOf } from "./battle";
import { canBeFoughtAt, quarryOf, seeks } from "./enmity";

/** A unit as it stood when it was last listed. */
interface Listing {
  readonly unit: Piece;
  readonly defence: number;
}

export interface Field {
  /** Lists a unit that has just arrived, or that a battle has changed. */
  readonly list: (unit: Piece) => void;
  readonly nextTarget: (unit: Piece) => Piece | undefined;
  /** Takes the unit as it arrived, even if it is an army that has since dissolved (R32). */
  readonly nextAssailant: (arriver: Piece) => Piece | undefined;
}

/** R14, R15: troops before personalities, then the highest total defence, then the lower code number. */
const hardestFirst = (board: Board) => (a: Listing, b: Listing) =>
  Number(a.unit.kind === "personality") - Number(b.unit.kind === "personality") ||
  Number(exceeds(b.defence, a.defence)) - Number(exceeds(a.defence, b.defence)) ||
  codeNumber(a.unit.code) - codeNumber(b.unit.code) ||
  actsBefore(board)(a.unit, b.unit);

/** Queues of units that `seeks` cannot tell apart but by name, so that only the head of each need be asked. */
function queues(order: (a: Listing, b: Listing) => number, isCurrent: (listing: Listing) => boolean) {
  const byLikeness = new Map<string, TinyQueue<Listing>>();

  function add(listing: Listing, ...likeness: unknown[]): void {
    const key = JSON.stringify([listing.unit.kind === "personality", ownersOf(listing.unit), likeness]);
    const queue = byLikeness.get(key) ?? new TinyQueue([], order);
    byLikeness.set(key, queue);
    queue.push(listing);
  }

  const heads = (): Listing[] =>
    [...byLikeness.values()].flatMap((queue) => {
      while (queue.length > 0 && !isCurrent(queue.peek() as Listing)) queue.pop();
      return queue.peek() ?? [];
    });

  return { add, heads };
}

export function openField(board: Board, station: StationId): Field {
  const latest = new Map<Piece | undefined, Listing>();
  const isCurrent = (listing: Listing) =>
    latest.get(listing.unit) === listing && canBeFoughtAt(board, listing.unit, station);
  const [hardest, inOrder] = [hardestFirst(board), actsBefore(board)];
  const earliest = (a: Listing, b: Listing) => inOrder(a.unit, b.unit);
  const [targets, declarers] = [queues(hardest, isCurrent), queues(earliest, isCurrent)];
  /** Those who named a unit, by the unit as it was before any battle. */
  const hunters = new Map<Piece | undefined, typeof declarers>();

  function list(unit: Piece): void {
    if (!canBeFoughtAt(board, unit, station)) return;
    const listing = { unit, defence: workingOf(board, unit, "defender").defence.total };
    const { declaration, beaten, drew } = unit.conduct;
    latest.set(unit, listing);
    targets.add(listing);
    if (!declaration || drew) return;
    const { against } = declaration;
    const isByName = typeof against === "object" && "unit" in against;
    declarers.add(listing, isByName ? null : against, beaten);
    if (!isByName) return;
    const pack = hunters.get(against.unit) ?? queues(earliest, isCurrent);
    hunters.set(against.unit, pack);
    pack.add(listing);
  }

  unitsAt(board, station).forEach(list);
  return {
    list,
    nextTarget: (unit) =>
      [...targets.heads(), latest.get(quarryOf(unit)) ?? []]
        .flat()
        .filter((foe) => isCurrent(foe) && seeks(board, unit, foe.unit))
        .sort(hardest)[0]?.unit,
    nextAssailant: (arriver) =>
      [...declarers.heads(), ...(hunters.get(arriver)?.heads() ?? [])]
        .filter((foe) => seeks(board, foe.unit, unitOf(arriver)))
        .sort(earliest)[0]?.unit,
  };
}
