import { fullIncome, incomeAfterCuts } from "../../rules/settlements";
import type { Settlement } from "../state/land";
import type { PlayerId } from "../state/players";
import type { Board } from "./board";

/** R23, R24: what the next harvest brings as things stand; undefined where the table has no row. */
export function incomeOf({ type, wealth, income, cuts }: Settlement): number | undefined {
  const full = fullIncome(type, wealth, income);
  return full === undefined ? undefined : incomeAfterCuts(full, cuts);
}

export interface Accounts {
  readonly koku: number;
  readonly income: number;
  /** R25 */
  readonly upkeep: number;
  /** A year's income less a year's upkeep. */
  readonly balance: number;
}

/** Sums of fractions such as 0.1 drift; a millionth of a koku is below anything the game means. */
export const tidyKoku = (koku: number): number => Math.round(koku * 1e6) / 1e6 || 0;

export function accountsOf(board: Board): Map<PlayerId, Accounts> {
  const sums = new Map(
    [...board.players.values()].map(({ id, koku }) => [id, { koku, income: 0, upkeep: 0 }]),
  );
  for (const settlement of board.settlements.values()) {
    const sum = sums.get(settlement.owner ?? "");
    if (!sum) continue;
    sum.income += incomeOf(settlement) ?? 0;
    sum.upkeep += settlement.castle ? settlement.castleUpkeep : 0;
  }
  for (const piece of board.pieces.values()) {
    const sum = sums.get(piece.owner);
    if (sum && piece.kind !== "army") sum.upkeep += piece.upkeep;
  }
  return new Map(
    [...sums].map(([id, { koku, income, upkeep }]) => [
      id,
      { koku, income: tidyKoku(income), upkeep: tidyKoku(upkeep), balance: tidyKoku(income - upkeep) },
    ]),
  );
}
