import { readNumber } from "../../rules/numbers";
import { isCaptive, pieceCalled } from "../board/board";
import type { Piece, SettlementPiece } from "../board/pieces";
import type { Deed, Scene } from "../orders/order";
import { isBlank, notUnderstood, ownCodes, word } from "../orders/reading";
import { spendExperience } from "../orders/experience";
import { illegal, unclear } from "../problems";
import type { Orders, SettlementOrders, UnitOrders } from "../state/orders";
import { ANSWERS } from "../state/units";
import { attempt, quote, rowsOf, type Sheet } from "./sheet";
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
function match<List extends "units" | "settlements", Subject extends { owner: string | null }>(
  turn: Turn,
  sheets: readonly Sheet[],
  list: List,
  [field, noun]: readonly [field: keyof Orders[List][number] & string, noun: "unit" | "station"],
  find: (typed: string) => Subject | undefined,
): Row<Orders[List][number], Subject>[] {
  const rows = rowsOf(sheets, list).flatMap((entry) => {
    const cells = entry.row as Record<string, string>;
    const found = find(cells[field] ?? "");
    const subject = found?.owner === entry.sheet.player.id ? found : undefined;
    const written = Object.entries(cells).filter(
      ([key, cell]) => key !== field && key !== "rank" && !isBlank(cell),
    );
    if (!subject && written.length === 0) return [];
    return [
      {
        ...entry,
        subject,
        unit: (cells[field] ?? "").trim(),
        typed: quote(...written.map(([, cell]) => cell)),
      },
    ];
  });
  const counts = new Map<Subject | undefined, number>();
  for (const { subject } of rows) counts.set(subject, (counts.get(subject) ?? 0) + 1);

  return rows.flatMap(({ subject, ...entry }) => {
    if (subject && counts.get(subject) === 1) return [{ ...entry, subject }];
    attempt(turn, { ...entry, part: field }, (scene) => {
      if (subject) throw unclear(field, { code: "repeatedRow", typed: entry.unit });
      throw notUnderstood(field, noun, entry.unit, noun === "unit" ? ownCodes(scene) : []);
    });
    return [];
  });
}

export const unitRows = (turn: Turn, sheets: readonly Sheet[]): UnitRow[] =>
  match(turn, sheets, "units", ["unit", "unit"], (code) => pieceCalled(turn.board, code)).map((row) => ({
    ...row,
    unit: row.subject.code,
  }));

export const settlementRows = (turn: Turn, sheets: readonly Sheet[]): SettlementRow[] =>
  match(turn, sheets, "settlements", ["station", "station"], (id) =>
    turn.board.settlements.get(readNumber(id) ?? NaN),
  );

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
      if (!isBlank(typed))
        attempt(turn, { ...entry, part, typed }, (scene) => judge(scene, entry.subject, typed));
    }
  }
}
