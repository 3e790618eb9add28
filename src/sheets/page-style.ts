/** What every sheet has in common: its tab, the lines above its table, and how it prints. */
import type { Area } from "./address";
import type { Zone } from "./description";
import type { DrawnSheet, Role, Style } from "./drawing";

export const TABS: Record<Zone, string> = { grey: "808080", red: "9C2A2A", plain: "2B3A55" };

export const styleOf = (role: Role, rest?: Partial<Style>): Style => ({
  role,
  format: "General",
  align: "left",
  wrap: false,
  ...rest,
});

export const oneCell = (row: number, column = 0): Area => ({ row, column, rows: 1, columns: 1 });

export const linesNeeded = (text: string, width: number): number =>
  text.split("\n").reduce((lines, paragraph) => lines + Math.max(1, Math.ceil(paragraph.length / width)), 0);

/** In characters. */
const PORTRAIT_WIDTH = 150;

/** The lines above a table, each with the width of its letters against a cell's. */
const TOP_LINES = [
  { role: "title", scale: 1.6 },
  { role: "note", scale: 0.85 },
  { role: "note", scale: 0.85 },
] as const;

/** Styles the lines above the table, as far as there is room for them, and sets the sheet up for printing. */
export function titled(sheet: Omit<DrawnSheet, "merges" | "print">): DrawnSheet {
  const { cells, styles, heights } = sheet;
  const lines = TOP_LINES.slice(0, Math.min(...styles.map(({ area }) => area.row)));
  const width = sheet.widths.reduce((a, b) => a + b, 0);
  // They run past a narrow table, and a last empty column keeps them on the printed page.
  const overflow =
    Math.max(...lines.map(({ scale }, row) => scale * String(cells[row]?.[0] ?? "").length)) - width;
  const widths =
    overflow > 0 ? [...sheet.widths, Math.min(Math.ceil(overflow), PORTRAIT_WIDTH)] : sheet.widths;
  return {
    ...sheet,
    widths,
    styles: [...lines.map(({ role }, row) => ({ area: oneCell(row), style: styleOf(role) })), ...styles],
    heights: lines.length > 0 ? [{ row: 0, points: 26 }, ...heights] : heights,
    merges: [],
    print: {
      landscape: width > PORTRAIT_WIDTH,
      area: { row: 0, column: 0, rows: cells.length, columns: widths.length },
    },
  };
}
