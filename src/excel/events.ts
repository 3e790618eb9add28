import type { Address } from "../sheets/address";
import { selectedCell } from "./selection";

/** Where the user or the add-in changed something. Only `rereadEdits` needs to look inside. */
export interface Edit {
  readonly sheetId: string;
  readonly address: string;
  /** Rows, columns or cells were inserted or deleted. */
  readonly movedCells: boolean;
}

/** One of the add-in's own writes, which Excel will report as an edit. */
export interface Echo {
  readonly sheet: string;
  readonly address: string;
}

/** `sheetNames` are by their ids. */
export const isEchoOf =
  ({ sheetId, address }: Edit, sheetNames: ReadonlyMap<string, string>) =>
  (echo: Echo): boolean =>
    echo.address === address && echo.sheet === sheetNames.get(sheetId);

export interface Watcher {
  readonly onEdit: (edit: Edit) => void;
  readonly onSelect: (cell: Address) => void;
}

/** From the next sync of `context` on. Excel misses an edit now and then, so events are a convenience. */
export function watch({ workbook }: Excel.RequestContext, { onEdit, onSelect }: Watcher): void {
  workbook.worksheets.onChanged.add(({ worksheetId, address, changeType }) => {
    onEdit({ sheetId: worksheetId, address, movedCells: changeType !== Excel.DataChangeType.rangeEdited });
    return Promise.resolve();
  });
  // While a formula is being typed, clicks select cells that Excel will not tell us about.
  workbook.worksheets.onSelectionChanged.add(() => selectedCell().then(onSelect, () => undefined));
}
