import type { Address, Area } from "../sheets/address";
import { BAND_BYTES, bytesOf, type Command, command, pack } from "./requests";

/** Every range is untracked: releasing a tracked one would cost each operation another round trip. */
export const rangeOf = (context: Excel.RequestContext, sheet: string, area: Area): Excel.Range =>
  context.workbook.worksheets
    .getItem(sheet)
    .getRangeByIndexes(area.row, area.column, area.rows, area.columns)
    .untrack();

export const cellOf = (context: Excel.RequestContext, { sheet, row, column }: Address): Excel.Range =>
  rangeOf(context, sheet, { row, column, rows: 1, columns: 1 });

/** A null object where nothing is filled in. Formatting alone does not count. */
export const filledRangeOf = (within: Excel.Worksheet | Excel.Range): Excel.Range =>
  within.getUsedRangeOrNullObject(true).untrack();

/** office.js cuts up a write of more cells than this, and Excel then reports edits that are not those we made. */
const BAND_CELLS = 1500;

const shareOfBand = (row: readonly unknown[]) => Math.max(bytesOf(row) / BAND_BYTES, row.length / BAND_CELLS);

/** Enters rows of equal length from `corner` on, as if typed: text must come escaped. */
export function enterRows(
  corner: Address,
  rows: readonly (readonly unknown[])[],
): (Command & { area: Area })[] {
  let next = corner.row;
  return pack(rows, shareOfBand, 1).map((band) => {
    const area = { row: next, column: corner.column, rows: band.length, columns: band[0]?.length ?? 0 };
    next += band.length;
    const enter = command((context) => {
      rangeOf(context, corner.sheet, area).formulas = band.map((row) => [...row]);
    }, band);
    return { ...enter, area };
  });
}
