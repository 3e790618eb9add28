/** Reads an .xls. The record names and layouts are those of [MS-XLS]. */
import { readXls, type Sheet } from "hucre";
import { FileError } from "./errors";
import { cellCounter } from "./extent";
import { parseRecords, readCfb, Reader, SID, writeCfb, type BiffRecord } from "./hucre-parts";
import { MEGABYTE } from "./limits";

export const isCompoundFile = (bytes: Uint8Array): boolean =>
  [0xd0, 0xcf, 0x11, 0xe0].every((byte, i) => bytes[i] === byte);

const FILE_PASS = 0x2f;
const CELLS: readonly number[] = [
  SID.LABELSST,
  SID.LABEL,
  SID.RK,
  SID.MULRK,
  SID.NUMBER,
  SID.BOOLERR,
  SID.FORMULA,
];

/** Word, Outlook and an .xlsx with a password use the same container. */
function workbookStream(bytes: Uint8Array): Uint8Array {
  const streams = readCfb(bytes);
  const workbook = streams.get("Workbook");
  if (streams.has("EncryptedPackage")) throw new FileError({ code: "encrypted" });
  if (streams.has("__properties_version1.0")) throw new FileError({ code: "outlookMessage" });
  if (!workbook) throw new FileError({ code: "foreign" });
  return workbook;
}

/** A chart lies inside its sheet, with a copy of its figures as cells, which hucre would write over the sheet's. */
function chartRecords(records: readonly BiffRecord[]): Set<BiffRecord> {
  const inside = new Set<BiffRecord>();
  let depth = 0;
  for (const record of records) {
    if (record.id === SID.BOF) depth++;
    if (depth > 1) inside.add(record);
    if (record.id === SID.EOF) depth--;
  }
  return inside;
}

const NO_SUCH_RECORD = [0xff, 0xff];
/** hucre writes no larger container soundly. */
const MOST_MEGABYTES = 6;

function fileWithout(unwanted: ReadonlySet<BiffRecord>, stream: Uint8Array): Uint8Array {
  if (stream.length > MOST_MEGABYTES * MEGABYTE)
    throw new FileError({ code: "tooLarge", megabytes: MOST_MEGABYTES });
  const data = new Uint8Array(stream);
  for (const { offset } of unwanted) data.set(NO_SUCH_RECORD, offset);
  return writeCfb([{ name: "Workbook", data }]);
}

function recordsBySheet(records: readonly BiffRecord[]): BiffRecord[][] {
  const places = new Map(records.map(({ offset }, place) => [offset, place]));
  const starts = records.filter(({ id }) => id === SID.BOUNDSHEET).map(({ data }) => new Reader(data).u32());
  return starts.map((start) => {
    const first = places.get(start) ?? records.length;
    let end = first;
    while (end < records.length && records[end]?.id !== SID.EOF) end++;
    if (end === records.length) throw new FileError({ code: "truncated" });
    return records.slice(first, end);
  });
}

function positionOf({ data }: BiffRecord): [row: number, column: number] {
  const reader = new Reader(data);
  return [reader.u16(), reader.u16()];
}

function checkCells(sheets: readonly BiffRecord[][]): void {
  const cells = cellCounter();
  for (const records of sheets) {
    cells.nextSheet();
    for (const [row, column] of records.filter(({ id }) => CELLS.includes(id)).map(positionOf))
      cells.reach(row + 1, column + 1);
  }
}

const isError = ({ id, data }: BiffRecord): boolean =>
  id === SID.BOOLERR ? data[7] === 1 : data[6] === 2 && data[12] === 0xff && data[13] === 0xff;

function textOf({ data }: BiffRecord): string {
  const characters = data.subarray(3);
  const isWide = (data[2] ?? 0) & 1;
  return isWide ? new TextDecoder("utf-16le").decode(characters) : String.fromCharCode(...characters);
}

/** hucre gives an error as plain text, and leaves blank the first cell of a text formula that was filled down. */
function mend(sheet: Sheet, records: readonly BiffRecord[]): void {
  let [row, column] = [0, 0];
  for (const record of records) {
    if (record.id === SID.STRING) (sheet.rows[row] ??= [])[column] = textOf(record);
    if (record.id !== SID.FORMULA && record.id !== SID.BOOLERR) continue;
    [row, column] = positionOf(record);
    const value = sheet.rows[row]?.[column] ?? null;
    if (isError(record)) (sheet.cells ??= new Map()).set(`${row},${column}`, { type: "error", value });
  }
}

export async function xlsSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const stream = workbookStream(bytes);
  const records = parseRecords(stream);
  if (records.some(({ id }) => id === FILE_PASS)) throw new FileError({ code: "encrypted" });
  const charts = chartRecords(records);
  const bySheet = recordsBySheet(records.filter((record) => !charts.has(record)));
  checkCells(bySheet);
  const { sheets } = await readXls(charts.size > 0 ? fileWithout(charts, stream) : bytes);
  sheets.forEach((sheet, index) => mend(sheet, bySheet[index] ?? []));
  return sheets;
}
