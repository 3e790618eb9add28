/** From a drawing to the bytes of an .xlsx. The same drawing always gives the same bytes. */
import {
  writeXlsx as write,
  type Cell,
  type CellStyle,
  type CellValue,
  type DataValidation,
  type WriteSheet,
} from "hucre";
import { areaName, fixedAreaName, type Area } from "../sheets/address";

import {
  FONT,
  LOOKS,
  type Drawing,
  type DrawnSheet,
  type Input,
  type Look,
  type Style,
} from "../sheets/drawing";

/** The format wants a date of writing, and the real one would make equal files differ. */
export const NO_DATE = new Date(Date.UTC(2008, 0, 1));

export const PROTECTION = { sheet: true, formatColumns: true, formatRows: true };

/** What would start an escape, and the two characters that XML forbids and hucre lets through. */
const MISREAD = /_(?=x[0-9a-f]{4})|[\uFFFE\uFFFF]/gi;

const LIKE_AN_ERROR = /^#[A-Z0-9/_]+[!?]?$/;

/**
 * Gives the row that hucre must be handed for its texts to stay as they are. It would leave `_x0041_` to be
 * read as `A`, so that is escaped; and it would write `#N/A` as an error, so that goes in `cells` as rich text.
 */
export function literalRow(
  values: readonly CellValue[],
  row: number,
  cells: Map<string, Partial<Cell>>,
): CellValue[] {
  return values.map((value, column) => {
    if (typeof value !== "string") return value;
    const key = LIKE_AN_ERROR.test(value) && `${row},${column}`;
    const cell = key ? cells.get(key) : undefined;
    if (key && cell?.type !== "error" && cell?.formula === undefined)
      cells.set(key, { ...cell, richText: [{ text: value }] });
    return value.replace(
      MISREAD,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
    );
  });
}

function cellStyle({ role, format, align, wrap }: Style, locked: boolean): CellStyle {
  const { fill, ink, border, size, bold, italic }: Look = LOOKS[role];
  const side = { style: "thin", color: { rgb: border } } as const;
  return {
    font: { name: FONT, size, bold, italic, color: { rgb: ink } },
    fill: fill ? { type: "pattern", pattern: "solid", fgColor: { rgb: fill } } : undefined,
    border: border ? { top: side, bottom: side, left: side, right: side } : undefined,
    // A bare cell's neighbours have no style, and so stand on the foot of the row.
    alignment: { horizontal: align, vertical: role === "bare" ? "bottom" : "center", wrapText: wrap },
    numFmt: format === "General" ? undefined : format,
    protection: locked ? undefined : { locked },
  };
}

const holds = (outer: Area, { row, column }: Area): boolean =>
  row >= outer.row &&
  row < outer.row + outer.rows &&
  column >= outer.column &&
  column < outer.column + outer.columns;

/** Each cell's style, by row and column. The cells of one area share theirs. */
export function styleGrid({ styles, unlocked }: DrawnSheet): (CellStyle | undefined)[][] {
  const grid: CellStyle[][] = [];
  for (const { area, style } of styles) {
    const shared = cellStyle(style, !unlocked.some((open) => holds(open, area)));
    for (let row = area.row; row < area.row + area.rows; row++) {
      for (let column = area.column; column < area.column + area.columns; column++)
        (grid[row] ??= [])[column] = shared;
    }
  }
  return grid;
}

const NO_STYLE: CellStyle = {};

/** A column's style costs hucre far less than a cell's, so only the cells unlike the middle row's get their own. */
function styledRows(sheet: DrawnSheet): Pick<WriteSheet, "rows" | "cells" | "columns"> {
  const grid = styleGrid(sheet);
  const usual = grid[Math.floor(grid.length / 2)] ?? [];
  const columns = sheet.widths.map((width, column) => ({ width, style: usual[column] }));
  const cells = new Map<string, Partial<Cell>>();
  const rows = Array.from({ length: Math.max(grid.length, sheet.cells.length) }, (_, row) => {
    const [values, styles] = [[...(sheet.cells[row] ?? [])], grid[row] ?? []];
    while (values.length < styles.length) values.push(null);
    values.forEach((_, column) => {
      if (styles[column] !== columns[column]?.style)
        cells.set(`${row},${column}`, { style: styles[column] ?? NO_STYLE });
    });
    return literalRow(values, row, cells);
  });
  return { rows, cells, columns };
}

const validation = ({ area, title, hint, list }: Input): DataValidation => ({
  range: areaName(area),
  ...(list ? { type: "list", formula1: list } : { type: "custom", formula1: "TRUE" }),
  allowBlank: true,
  showInputMessage: true,
  inputTitle: title,
  inputMessage: hint,
});

const MARGIN = 0.45;

function sheetFor(sheet: DrawnSheet): WriteSheet {
  const { freeze, print } = sheet;
  return {
    name: sheet.name,
    ...styledRows(sheet),
    rowDefs: new Map(sheet.heights.map(({ row, points }) => [row, { height: points }])),
    merges: sheet.merges.map(({ row, column, rows, columns }) => ({
      startRow: row,
      startCol: column,
      endRow: row + rows - 1,
      endCol: column + columns - 1,
    })),
    freezePane: freeze.rows + freeze.columns > 0 ? freeze : undefined,
    dataValidations: sheet.inputs.map(validation),
    protection: PROTECTION,
    view: { showGridLines: false, tabColor: { rgb: sheet.tab } },
    pageSetup: {
      paperSize: "a4",
      orientation: print.landscape ? "landscape" : "portrait",
      fitToPage: true,
      fitToWidth: 1,
      fitToHeight: 0,
      margins: { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN },
      printArea: fixedAreaName(print.area),
      printTitlesRow: freeze.rows > 0 ? `$1:$${freeze.rows}` : undefined,
    },
  };
}

export const writeXlsx = ({ sheets }: Drawing): Promise<Uint8Array> =>
  write({
    sheets: sheets.map(sheetFor),
    properties: { modified: NO_DATE },
    defaultFont: { name: FONT, size: 10 },
  });
