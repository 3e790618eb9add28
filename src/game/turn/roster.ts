import { readNumber } from "../../rules/numbers";
import { isCaptive, pieceCalled } from "../board/board";
import type { Piece, SettlementPiece } from "../board/pieces";
import { codeKey } from "../codes";
import type { Deed, Scene } from "../orders/order";
import { isBlank, noSuchUnit, notUnderstood, word } from "../orders/reading";
import { spendExperience } from "../orders/experience";
import { illegal, unclear } from "../problems";
import type { Orders, SettlementOrders, UnitOrders } from "../state/orders";
import { ANSWERS } from "../state/units";
import { attempt, type Entry, quote, rowsOf, type Sheet } from "./sheet";
import type { Turn } from "./turn";

/** A row of a sheet, matched with the piece that it is for. */
export interface Row<Cells, Subject> {
  readonly sheet: Sheet;
  readonly list: keyof Orders;
  readonly index: number;
  readonly row: Cells;
  readonly subject: Subject;
  /** The subject's code, as the report calls it. */
  readonly unit: string;
}

export type UnitRow = Row<UnitOrders, Piece>;
export type SettlementRow = Row<SettlementOrders, SettlementPiece>;

/** Two rows for one piece cannot both be meant, so neither counts. */
function match<List extends "units" | "settlements", Subject extends Piece | SettlementPiece>(
  turn: Turn,
  sheets: readonly Sheet[],
  list: List,
  field: keyof Orders[List][number] & ("unit" | "station"),
  find: (typed: string) => Subject | undefined,
): Row<Orders[List][number], Subject>[] {
  const rows = rowsOf(sheets, list).map(({ sheet, index, row }) => {
    const typed = (row[field] as string).trim();
    const found = find(typed);
    const subject = found?.owner === sheet.player.id ? found : undefined;
    return { sheet, list, index, row, subject, unit: subject && "code" in subject ? subject.code : typed };
  });
  const counts = new Map<Subject | undefined, number>();
  for (const { subject } of rows) counts.set(subject, (counts.get(subject) ?? 0) + 1);

  return rows.filter((entry): entry is typeof entry & { subject: Subject } => {
    const { row, subject, unit } = entry;
    if (subject && counts.get(subject) === 1) return true;
    const written = Object.entries<string>(row).flatMap(([key, cell]) =>
      key === field || key === "rank" || isBlank(cell) ? [] : cell,
    );
    if (!subject && written.length === 0) return false;
    return attempt(turn, entryIn(entry, field, quote(...written)), (scene) => {
      if (subject) throw unclear(field, { code: "repeatedRow", typed: unit });
      const isUnknown = field === "unit" && !scene.knows.ownCodes().has(codeKey(unit));
      throw isUnknown ? noSuchUnit(scene, field, unit) : notUnderstood(field, field, unit);
    });
  });
}

export const unitRows = (turn: Turn, sheets: readonly Sheet[]): UnitRow[] =>
  match(turn, sheets, "units", "unit", (code) => pieceCalled(turn.board, code));

export const settlementRows = (turn: Turn, sheets: readonly Sheet[]): SettlementRow[] =>
  match(turn, sheets, "settlements", "station", (id) => turn.board.settlements.get(readNumber(id) ?? NaN));

/** One of the parts of a row that stand or fall alone. */
export const entryIn = (
  { sheet, list, index, unit }: Row<unknown, unknown>,
  part: string,
  typed: string,
): Entry => ({ sheet, list, index, unit, part, typed });

/** The cells of a unit's row that take no action. */
const PREPARATIONS = {
  rank(_: Scene, unit: Piece, typed: string): Deed {
    const rank = readNumber(typed);
    if (rank === undefined) throw notUnderstood("rank", "number", typed);
    return () => (unit.rank = rank);
  },
  duels(_: Scene, unit: Piece, typed: string): Deed {
    const answer = word(ANSWERS, "duels", "answer", typed);
    return () => unit.kind === "personality" && (unit.duels = answer);
  },
  experience(scene: Scene, unit: Piece, typed: string): Deed {
    if (isCaptive(unit)) throw illegal("experience", { code: "captive", unit: unit.code });
    return spendExperience(scene, unit, typed);
  },
} satisfies Partial<Record<keyof UnitOrders, unknown>>;

/** R21, part 1. */
export function prepare(turn: Turn, rows: readonly UnitRow[]): void {
  for (const [part, judge] of Object.entries(PREPARATIONS)) {
    for (const entry of rows) {
      const typed = entry.row[part as keyof typeof PREPARATIONS];
      // The sheet comes with every `Orden` filled in, and few are ever changed.
      if (isBlank(typed) || (part === "rank" && typed === String(entry.subject.rank))) continue;
      attempt(turn, entryIn(entry, part, typed), (scene) => judge(scene, entry.subject, typed));
    }
  }
}
