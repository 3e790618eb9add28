import type { Address } from "../sheets/address";
import type { Value } from "../sheets/book";
import { toEntry } from "./entry";
import { ExcelError } from "./errors";
import { enqueue } from "./queue";
import { cellOf, enterRows } from "./ranges";
import { send } from "./requests";

export interface CellValue extends Address {
  readonly value: Value;
}

/** Writes cells that the user could type in; if one is locked, none. No sheet is opened, so undo survives. */
export function writeCells(cells: readonly CellValue[]): Promise<void> {
  return enqueue(() =>
    Excel.run(async (context) => {
      const targets = cells.map((cell) => ({
        cell,
        range: cellOf(context, cell).load(
          "numberFormat, format/protection/locked, worksheet/protection/protected",
        ),
      }));
      await context.sync();
      if (
        targets.some(({ range }) => range.format.protection.locked && range.worksheet.protection.protected)
      ) {
        throw new ExcelError("locked");
      }
      await send(
        context,
        targets.flatMap(({ cell, range }) =>
          enterRows(cell, [[toEntry(cell.value, String(range.numberFormat[0]))]]),
        ),
      );
    }),
  );
}
