import type { Value } from "../sheets/book";
import type { Growth } from "../sheets/drawing";
import { ExcelError } from "./errors";
import { paintInputs, paintStyles, paintValues } from "./paint";
import { changeLockedSheets } from "./protection";
import { enqueue } from "./queue";
import { rangeOf } from "./ranges";
import { command } from "./requests";

/** Draws spare rows below a list. They stay locked, and without formulas, until a new plan is applied. */
export function addRows(growth: Growth, password?: string): Promise<void> {
  const { sheet, row, cells, styles, inputs } = growth;
  const columns = Math.max(...styles.map(({ area }) => area.column + area.columns));
  const printed = { row: 0, column: 0, rows: row + cells.length, columns };
  return enqueue(async () => {
    if (await wouldOverwrite(growth, columns)) throw new ExcelError("noRoom");
    await changeLockedSheets([sheet], password, [
      ...paintStyles(sheet, styles),
      ...paintInputs(sheet, inputs),
      command((context) =>
        context.workbook.worksheets.getItem(sheet).pageLayout.setPrintArea(rangeOf(context, sheet, printed)),
      ),
      // Last, since the list grows when its closing line moves: until then, running again draws the same rows.
      ...paintValues(sheet, row, cells),
    ]);
  });
}

/** Whether the rows under the closing line hold anything but what an interrupted run has drawn there. */
function wouldOverwrite({ sheet, row, cells }: Growth, columns: number): Promise<boolean> {
  const below = cells.slice(1);
  return Excel.run(async (context) => {
    const range = rangeOf(context, sheet, { row: row + 1, column: 0, rows: below.length, columns });
    range.load("formulas");
    await context.sync();
    return (range.formulas as Value[][]).some((held, at) =>
      held.some((value, column) => value !== "" && value !== below[at]?.[column]),
    );
  });
}
