import type { Address } from "../sheets/address";
import { enqueue } from "./queue";
import { selectedCell } from "./selection";

/** Where the user or the add-in changed something. Only `rereadEdits` needs to look inside. */
export interface Edit {
  readonly sheetId: string;
  readonly address: string;
  /** Rows, columns or cells were inserted or deleted. */
  readonly movedCells: boolean;
}

export interface Watcher {
  readonly onEdit: (edit: Edit) => void;
  readonly onSelect: (cell: Address) => void;
}

/** Excel misses an edit now and then, so events are a convenience. Resolves to the function that ends them. */
export function watchWorkbook({ onEdit, onSelect }: Watcher): Promise<() => Promise<void>> {
  return enqueue(() =>
    Excel.run(async (context) => {
      const sheets = context.workbook.worksheets;
      const edits = sheets.onChanged.add(({ worksheetId, address, changeType }) => {
        onEdit({
          sheetId: worksheetId,
          address,
          movedCells: changeType !== Excel.DataChangeType.rangeEdited,
        });
        return Promise.resolve();
      });
      // While a formula is being typed, clicks select cells that Excel will not tell us about.
      const selections = sheets.onSelectionChanged.add(() => selectedCell().then(onSelect, () => undefined));
      await context.sync();

      return () =>
        enqueue(() =>
          Excel.run(context, () => {
            edits.remove();
            selections.remove();
            return context.sync();
          }),
        );
    }),
  );
}
