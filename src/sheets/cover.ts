/** The first sheet: what to do, the legend, the index, and the two cells that say what workbook this is. */
import { readNumber } from "../rules/numbers";
import { fold } from "../rules/words";
import { isText, type Book, type Value } from "./book";
import { ZONES, type Design, type Sheet } from "./description";
import type { DrawnSheet, Style } from "./drawing";
import { SEARCH_DEPTH } from "./layout";
import { linesNeeded, styleOf } from "./page-style";

const WIDTHS = [20, 100];
const CHARACTERS_PER_LINE = 115;
const POINTS_PER_LINE = 17;

/** A line of the cover: one text across it, or two cells. */
interface Line {
  readonly cells: readonly Value[];
  readonly styles: readonly Style[];
}

const GAP: Line = { cells: [], styles: [] };
const across = (text: string, style: Style): Line => ({ cells: [text], styles: [style] });
const pair = (name: string, value: Value, style = styleOf("plain")): Line => ({
  cells: [name, value],
  styles: [style, styleOf("plain")],
});

export function drawCover(design: Design, heading: readonly string[], sheets: readonly Sheet[]): DrawnSheet {
  const { phrases } = design;
  const [title = "", ...details] = heading.filter(Boolean);
  const prose = styleOf("prose", { wrap: true, format: "@" });
  const lines = [
    across(title, styleOf("title", { format: "@" })),
    ...details.map((detail) => across(detail, prose)),
    GAP,
    ...design.steps.map((step, i) => across(`${i + 1}. ${step}`, styleOf("scroll", { wrap: true }))),
    GAP,
    across(phrases.legend, styleOf("heading")),
    ...ZONES.map((zone) => pair(...phrases.zones[zone], styleOf(zone))),
    GAP,
    pair(phrases.kind, design.kind),
    pair(phrases.format, design.format),
    GAP,
    across(phrases.index, styleOf("heading")),
    ...sheets.map(({ name, about }) => pair(name, about)),
  ];
  const merges = lines.flatMap(({ cells }, row) =>
    cells.length === 1 ? [{ row, column: 0, rows: 1, columns: 2 }] : [],
  );
  // A merged cell does not grow to fit its text.
  const heightOf = (row: number) =>
    row === 0 ? 30 : 3 + POINTS_PER_LINE * linesNeeded(String(lines[row]?.cells[0]), CHARACTERS_PER_LINE);
  return {
    name: phrases.cover,
    tab: "C9A961",
    cells: lines.map(({ cells }) => cells),
    styles: lines.flatMap(({ styles }, row) =>
      styles.map((style, column) => ({ area: { row, column, rows: 1, columns: 2 / styles.length }, style })),
    ),
    merges,
    widths: WIDTHS,
    heights: merges.map(({ row }) => ({ row, points: Math.min(heightOf(row), 400) })),
    freeze: { rows: 0, columns: 0 },
    inputs: [],
    print: { landscape: false, area: { row: 0, column: 0, rows: lines.length, columns: 2 } },
    unlocked: [],
  };
}

/** The format that a workbook says it has, if it says that it is of this design. */
export function formatOf({ kind, format, phrases }: Design, book: Book): number | undefined {
  for (const page of book.pages) {
    // Columns may have been moved or added, so a value is anywhere on its label's row.
    const rows = page.cells.slice(0, SEARCH_DEPTH);
    const beside = (label: string): string[] =>
      rows.find((cells) => cells?.some((cell) => isText(cell, label)))?.map((cell) => fold(String(cell))) ??
      [];
    if (!beside(phrases.kind).includes(fold(kind))) continue;
    return beside(phrases.format).map(readNumber).find(Boolean) ?? format;
  }
  return undefined;
}
