import type { PlayerPiece } from "../board/pieces";
import type { Knowledge } from "../knowledge";
import type { ActionSlot, Deed, Scene } from "../orders/order";
import { Objection, type OrderFinding, type Problem } from "../problems";
import type { Orders } from "../state/orders";
import { tell, type Turn } from "./turn";

/** One player's orders while they are played. */
export interface Sheet {
  readonly player: PlayerPiece;
  readonly knows: Knowledge;
  readonly orders: Orders;
  readonly findings: OrderFinding[];
  /** The orders objected to so far, by `keyOf`. */
  readonly objections: Map<string, Problem>;
  /** R20: the objections that the checker raised on the player's own view. */
  readonly voided: ReadonlyMap<string, Problem>;
}

/** One order of a sheet: a row, or one of the parts of a row that stand or fall alone. */
export interface Entry {
  readonly sheet: Sheet;
  readonly list: keyof Orders;
  readonly index: number;
  readonly part: string;
  /** For a unit's actions, whose fields end in their number. */
  readonly slot?: ActionSlot;
  /** Who was given the order, and its words, for the report. */
  readonly unit: string;
  readonly typed: string;
}

const keyOf = ({ list, index, part }: Entry) => `${list}/${index}/${part}`;

/** Whether an order is known, so far, to come to nothing. */
export const isRejected = (entry: Entry): boolean =>
  entry.sheet.voided.has(keyOf(entry)) || entry.sheet.objections.has(keyOf(entry));

export const quote = (...cells: readonly string[]): string =>
  cells
    .map((cell) => cell.trim())
    .filter(Boolean)
    .join(" ");

/** Judges an order and, if it is legal, carries it out. Says whether it was. */
export function attempt(turn: Turn, entry: Entry, judge: (scene: Scene) => Deed): boolean {
  const { sheet, list, index, slot, unit, typed } = entry;
  const { player, knows } = sheet;
  const find = (gravity: OrderFinding["gravity"], field: string, problem: Problem) =>
    sheet.findings.push({ gravity, problem, list, index, field: `${field}${slot ?? ""}` });
  const reject = (code: "orderVoid" | "orderFailed", problem: Problem) => {
    tell(turn, [player.id], "orders", { code, player: player.id, unit, slot: slot ?? null, typed, problem });
    return false;
  };

  const known = sheet.voided.size > 0 && sheet.voided.get(keyOf(entry));
  if (known) return reject("orderVoid", known);
  let deed: Deed;
  try {
    deed = judge({
      turn,
      board: turn.board,
      player,
      knows,
      warn: (field, problem) => find("warning", field, problem),
    });
  } catch (error) {
    if (!(error instanceof Objection)) throw error;
    find(error.gravity, error.field, error.problem);
    sheet.objections.set(keyOf(entry), error.problem);
    return reject(error.problem.code === "cannotPay" ? "orderVoid" : "orderFailed", error.problem);
  }
  deed();
  return true;
}

/** The rows of one list, each as an entry that lacks only its part. */
export function rowsOf<List extends keyof Orders>(sheets: readonly Sheet[], list: List) {
  return sheets.flatMap((sheet) =>
    sheet.orders[list].map((row, index) => ({ sheet, list, index, row: row as Orders[List][number] })),
  );
}
