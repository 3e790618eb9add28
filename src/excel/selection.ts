import type { Address } from "../sheets/address";
import { enqueue } from "./queue";
import { cellOf } from "./ranges";

export function selectCell(address: Address): Promise<void> {
  return enqueue(() =>
    Excel.run((context) => {
      context.workbook.worksheets.getItem(address.sheet).activate();
      cellOf(context, address).select();
      return context.sync();
    }),
  );
}

export function selectedCell(): Promise<Address> {
  return enqueue(() =>
    Excel.run(async (context) => {
      const cell = context.workbook.getActiveCell().untrack().load("rowIndex, columnIndex, worksheet/name");
      await context.sync();
      return { sheet: cell.worksheet.name, row: cell.rowIndex, column: cell.columnIndex };
    }),
  );
}
