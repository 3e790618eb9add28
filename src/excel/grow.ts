import type { Growth } from "../sheets/drawing";
import { paintInputs, paintStyles, paintValues } from "./paint";
import { changeLockedSheets } from "./protection";
import { enqueue } from "./queue";
import { rangeOf } from "./ranges";
import { command } from "./requests";

/** Draws spare rows below a list. They stay locked, and without formulas, until a new plan is applied. */
export function addRows({ sheet, row, cells, styles, inputs }: Growth, password?: string): Promise<void> {
  const columns = Math.max(...styles.map(({ area }) => area.column + area.columns));
  const printed = { row: 0, column: 0, rows: row + cells.length, columns };
  const lines = cells.flatMap((values, at) =>
    values.length > 0 ? paintValues(sheet, row + at, [values]) : [],
  );
  return enqueue(() =>
    changeLockedSheets([sheet], password, [
      ...paintStyles(sheet, styles),
      ...paintInputs(sheet, inputs),
      command((context) =>
        context.workbook.worksheets.getItem(sheet).pageLayout.setPrintArea(rangeOf(context, sheet, printed)),
      ),
      // Last and from the bottom up, so that the list has a closing line wherever a failure stops this.
      ...lines.reverse(),
    ]),
  );
}
