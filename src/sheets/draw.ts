import type { Area } from "./address";
import type { Value } from "./book";
import { drawCover } from "./cover";
import {
  isStored,
  writtenValueOf,
  zoneOf,
  type AnyColumn,
  type Design,
  type Sheet,
  type Zone,
} from "./description";
import type { Drawing, DrawnSheet, Input } from "./drawing";
import { cellStyles, inputsFor, styleOf, wordLists } from "./dressing";
import { areaOf, freshLayout, greyAreas, TABLE_ROW, type Layout } from "./layout";

const TABS: Record<Zone, string> = { grey: "808080", red: "9C2A2A", plain: "2B3A55" };
const ZONES = ["grey", "red", "plain"] as const;

/** In characters. */
const WIDTH = { least: 6, typed: 12, most: 42, formValue: 44, formHint: 84, portrait: 130 };

export function drawBook<Content>(design: Design<Content>, content: Content): Drawing {
  const context = design.derive(content);
  const heading = design.heading(content);
  const tables = design.sheets
    .map((sheet) => ({ sheet, rows: sheet.rows(content) }))
    .filter(({ sheet, rows }) => rows.length > 0 || !sheet.optional)
    .map(({ sheet, rows }) => ({ rows, layout: freshLayout(sheet, rows.length) }));
  const inputsOf = inputsFor(design, new Map(tables.map(({ layout }) => [layout.name, layout])));

  const sheets = tables.map(({ rows, layout }): DrawnSheet => {
    const { sheet } = layout;
    const values = rows.map((row) => sheet.columns.map((column) => writtenValueOf(column, row, context)));
    const table = sheet.form ? drawForm(layout, values[0] ?? []) : drawList(design, layout, rows, values);
    const zones = ZONES.filter((zone) => sheet.columns.some((column) => zoneOf(sheet, column) === zone));
    const legend = zones.map((zone) => design.phrases.zones[zone].join(": ")).join("  ·  ");
    return {
      ...titled(table, `${sheet.name} · ${heading[1]}`, sheet.about, legend),
      name: sheet.name,
      tab: TABS[zones[0] ?? "plain"],
      inputs: [...table.inputs, ...inputsOf(layout, layout.first, layout.last)],
      unlocked: greyAreas(layout, (column) => !design.guarded || (isStored(column) && column.aside === true)),
    };
  });
  const drawn = tables.map(({ layout }) => layout.sheet);
  return { sheets: [drawCover(design, heading, drawn), ...sheets, drawWordLists(design)] };
}

/** A table without the lines above it. */
type Body = Pick<DrawnSheet, "cells" | "styles" | "widths" | "heights" | "freeze" | "inputs">;

const oneCell = (row: number, column = 0): Area => ({ row, column, rows: 1, columns: 1 });

function titled(body: Body, title: string, about: string, legend: string) {
  const sum = body.widths.reduce((a, b) => a + b, 0);
  // The lines above a narrow table run past it, and a last empty column keeps them on the printed page.
  const needed = Math.ceil(Math.max(1.7 * title.length, 0.85 * about.length, 0.85 * legend.length));
  const widths = needed > sum ? [...body.widths, Math.min(needed - sum, WIDTH.portrait)] : body.widths;
  const cells = [[title], [about], [legend || null], ...body.cells];
  return {
    ...body,
    cells,
    widths,
    styles: [
      { area: oneCell(0), style: styleOf("title") },
      { area: { ...oneCell(1), rows: 2 }, style: styleOf("note") },
      ...body.styles,
    ],
    heights: [{ row: 0, points: 26 }, ...body.heights],
    merges: [],
    print: {
      landscape: sum > WIDTH.portrait,
      area: { row: 0, column: 0, rows: cells.length, columns: widths.length },
    },
  };
}

function widthOf(sheet: Sheet, column: AnyColumn, values: readonly Value[]): number {
  const isTyped = isStored(column) && column.kind.isText && zoneOf(sheet, column) === "grey";
  const choices = isTyped && typeof column.kind.choices === "object" ? column.kind.choices : undefined;
  const longest = [...column.header.split(" "), ...(choices ?? []), ...values].reduce<number>(
    (most, value) => Math.max(most, typeof value === "string" ? value.length + 2 : 0),
    isTyped && !choices ? WIDTH.typed : WIDTH.least,
  );
  return column.width ?? Math.min(longest + 1, WIDTH.most);
}

const headerStyles = (layout: Layout): DrawnSheet["styles"] =>
  layout.sheet.columns.map((column) => ({
    area: areaOf(layout, column.header, layout.first - 1, layout.first - 1),
    style: styleOf(`${zoneOf(layout.sheet, column)}Header`, {
      align: layout.sheet.form ? "left" : "center",
      wrap: true,
    }),
  }));

function drawList(design: Design, layout: Layout, rows: readonly object[], values: Value[][]): Body {
  const { sheet, first, last, end } = layout;
  const spare = Array.from({ length: last - first + 1 - rows.length }, () => []);
  const hints = sheet.columns.flatMap((column, i): Input[] =>
    zoneOf(sheet, column) === "grey"
      ? []
      : [{ area: oneCell(TABLE_ROW, i), title: column.header, hint: column.hint }],
  );
  return {
    cells: [
      sheet.columns.map(({ header }) => header),
      ...values,
      ...spare,
      ...(end ? [[design.phrases.end]] : []),
    ],
    styles: [
      ...headerStyles(layout),
      ...rowStyles(layout, rows),
      ...(end ? [{ area: oneCell(end), style: styleOf("note") }] : []),
    ],
    widths: sheet.columns.map((column, i) =>
      widthOf(
        sheet,
        column,
        values.map((row) => row[i] ?? null),
      ),
    ),
    heights: [{ row: TABLE_ROW, points: 30 }],
    freeze: { rows: first, columns: 1 },
    inputs: hints,
  };
}

/** One set of rectangles for each run of rows that are, or are not, a scroll. */
function rowStyles(layout: Layout, rows: readonly object[]): DrawnSheet["styles"] {
  const isScroll = (line: number) => {
    const row = rows[line - layout.first];
    return row !== undefined && layout.sheet.isScroll?.(row) === true;
  };
  const starts = [
    layout.first,
    ...layout.lines.slice(1).filter((line) => isScroll(line) !== isScroll(line - 1)),
  ];
  return starts.flatMap((from, i) =>
    cellStyles(layout, from, (starts[i + 1] ?? layout.last + 1) - 1).map(({ area, style }) => ({
      area,
      style: isScroll(from) ? { ...style, role: "scroll" as const } : style,
    })),
  );
}

function drawForm(layout: Layout, values: readonly Value[]): Body {
  const { columns } = layout.sheet;
  const hints = { row: TABLE_ROW, column: 2, rows: columns.length, columns: 1 };
  const width = values.some((value) => typeof value === "string" && value.length > 18) ? WIDTH.formValue : 20;
  return {
    cells: columns.map(({ header, hint }, i) => [header, values[i] ?? null, hint]),
    styles: [
      ...headerStyles(layout),
      ...cellStyles(layout, layout.first, layout.last),
      { area: hints, style: styleOf("note", { wrap: true }) },
    ],
    widths: [Math.max(...columns.map(({ header }) => header.length)) + 4, width, WIDTH.formHint],
    heights: [],
    freeze: { rows: 0, columns: 0 },
    inputs: [],
  };
}

function drawWordLists(design: Design): DrawnSheet {
  const lists = wordLists(design);
  const rows = Math.max(1, ...lists.map(({ words }) => words.length));
  const columns = Math.max(1, lists.length);
  const body: Body = {
    cells: [
      lists.map(({ header }) => header),
      ...Array.from({ length: rows }, (_, i) => lists.map(({ words }) => words[i] ?? null)),
    ],
    styles: [
      { area: { ...oneCell(TABLE_ROW), columns }, style: styleOf("plainHeader") },
      { area: { ...oneCell(TABLE_ROW + 1), rows, columns }, style: styleOf("plain", { format: "@" }) },
    ],
    widths: lists.map(
      ({ header, words }) => Math.max(header.length, ...words.map((word) => word.length)) + 2,
    ),
    heights: [],
    freeze: { rows: TABLE_ROW + 1, columns: 0 },
    inputs: [],
  };
  const { lists: name, aboutLists } = design.phrases;
  return { ...titled(body, name, aboutLists, ""), name, tab: TABS.plain, unlocked: [] };
}
