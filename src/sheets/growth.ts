import { cellAt, isErrorCell, pageNamed, type Value } from "./book";
import type { Growth } from "./drawing";
import { cellStyles, inputsFor } from "./dressing";
import { oneCell, styleOf } from "./page-style";
import type { Reading } from "./reading";

export const growableSheets = ({ layouts }: Reading): string[] =>
  [...layouts.values()].filter(({ sheet }) => sheet.spare).map(({ name }) => name);

/** More spare rows for one of `growableSheets`. They take their formulas from the next activation. */
export function planGrowth({ design, book, layouts }: Reading, sheet: string, rows: number): Growth {
  const layout = [...layouts.values()].find(({ name }) => name === sheet);
  const page = pageNamed(book, sheet);
  if (!layout?.sheet.spare || !page) throw new RangeError(`${sheet} is not a list that grows`);
  const from = layout.last + 1;
  // Whatever someone has typed below the list, in a column of their own, stays above the closing line.
  const lastUsed = page.cells.findLastIndex((cells) => cells?.some((cell) => cell !== null && cell !== ""));
  const to = Math.max(layout.last + rows, lastUsed);
  const cells = Array.from({ length: to - from + 1 }, (_, i): Value[] => {
    const cell = cellAt(page, from + i, 0);
    return [isErrorCell(cell) || cell === design.phrases.end ? null : cell];
  });
  return {
    sheet,
    row: from,
    cells: [...cells, [design.phrases.end]],
    styles: [...cellStyles(layout, from, to), { area: oneCell(to + 1), style: styleOf("note") }],
    inputs: inputsFor(design, layouts)(layout, from, to),
  };
}
