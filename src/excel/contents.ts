/** Loads the cells of whole sheets in responses that stay under the 5 MB of Excel on the web. */
import type { Area } from "../sheets/address";
import { ExcelError, toExcelError } from "./errors";
import { filledRangeOf, rangeOf } from "./ranges";
import { BAND_BYTES, bytesOf, pack, PAYLOAD_BYTES } from "./requests";

export const CONTENTS = "rowIndex, columnIndex, values, formulas, valueTypes";

/** Past this, Excel hands back null for the values and no error. */
const MOST_CELLS = 5_000_000;

/** Asked of every sheet before its size is known. Most end sooner; in the others they show what a row weighs. */
const HEAD_ROWS = 1_000;

interface Band {
  readonly sheet: string;
  readonly area: Area;
  readonly bytes: number;
}

interface Piece {
  readonly sheet: string;
  readonly range: Excel.Range;
}

/** Loaded ranges that together cover every filled cell. */
export async function loadContents(
  context: Excel.RequestContext,
  sheets: readonly Excel.Worksheet[],
  headRows = HEAD_ROWS,
): Promise<Piece[]> {
  const heads = sheets.map((sheet) => ({
    sheet: sheet.name,
    range: filledRangeOf(sheet.getRange(`1:${headRows}`).untrack()).load(CONTENTS),
    extent: filledRangeOf(sheet).load("rowIndex, columnIndex, rowCount, columnCount"),
  }));
  if (!(await fits(context, heads))) {
    if (headRows === 1) throw new ExcelError("tooLarge");
    return loadContents(context, sheets, Math.ceil(headRows / 4));
  }
  const pieces: Piece[] = heads.filter(({ range }) => !range.isNullObject);
  const bands = heads.flatMap((head) => bandsBelow(head, head.extent, headRows));
  for (const response of pack(bands, ({ bytes }) => bytes, PAYLOAD_BYTES)) {
    pieces.push(...(await loadBands(context, response)));
  }
  return pieces;
}

/** Sends the queued loads, and tells whether Excel could hand over that much. */
export async function fits(
  context: Excel.RequestContext,
  loads: readonly { range: Excel.Range }[],
): Promise<boolean> {
  try {
    await context.sync();
    return loads.every(({ range }) => range.isNullObject || Array.isArray(range.values));
  } catch (error) {
    if (toExcelError(error).code !== "tooLarge") throw error;
    return false;
  }
}

function bandsBelow({ sheet, range: head }: Piece, extent: Excel.Range, headRows: number): Band[] {
  if (extent.isNullObject) return [];
  const { rowIndex, rowCount, columnIndex: column, columnCount: columns } = extent;
  if (rowCount * columns > MOST_CELLS) throw new ExcelError("tooLarge");
  const [start, end] = [Math.max(rowIndex, headRows), rowIndex + rowCount];
  if (end <= start) return [];

  const rowBytes = head.isNullObject
    ? columns
    : bytesOf([head.values, head.formulas, head.valueTypes]) / head.values.length;
  const step = Math.ceil(BAND_BYTES / rowBytes);
  return Array.from({ length: Math.ceil((end - start) / step) }, (_, at) => {
    const row = start + at * step;
    const rows = Math.min(step, end - row);
    return { sheet, area: { row, column, rows, columns }, bytes: rows * rowBytes };
  });
}

/** Rows can weigh more than those above them did, so what Excel refuses is asked for again in halves. */
async function loadBands(context: Excel.RequestContext, bands: readonly Band[]): Promise<Piece[]> {
  const pieces = bands.map(({ sheet, area }) => ({
    sheet,
    range: rangeOf(context, sheet, area).load(CONTENTS),
  }));
  if (await fits(context, pieces)) return pieces;
  const parts = bands.length > 1 ? bands : bands.flatMap(halve);
  const middle = Math.ceil(parts.length / 2);
  return [
    ...(await loadBands(context, parts.slice(0, middle))),
    ...(await loadBands(context, parts.slice(middle))),
  ];
}

function halve(band: Band): Band[] {
  const { area } = band;
  if (area.rows === 1) throw new ExcelError("tooLarge");
  const rows = Math.ceil(area.rows / 2);
  return [
    { ...band, area: { ...area, rows } },
    { ...band, area: { ...area, row: area.row + rows, rows: area.rows - rows } },
  ];
}
