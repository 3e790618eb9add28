/** How far a workbook's cells reach, from its XML alone. hucre fills in every cell up to the farthest. */
import { checkExtent, checkTexts, checkUnpacked } from "./limits";

/** To be fed a part's XML in pieces that cut no tag. */
type Scanner = (xml: string) => void;

/** Counts the cells of one sheet after another against the limits. */
export function cellCounter() {
  let [earlier, rows, columns] = [0, 0, 0];
  return {
    nextSheet(): void {
      [earlier, rows, columns] = [earlier + rows * columns, 0, 0];
    },
    /** Both count from 1. */
    reach(row: number, column: number): void {
      rows = Math.max(rows, row);
      columns = Math.max(columns, column);
      checkExtent(rows, earlier + rows * columns);
    },
  };
}

type Counter = ReturnType<typeof cellCounter>;

/** A row or a cell that does not give its place follows the one before. */
const XLSX_TAG = /<(?:\w+:)?(row|c)(?=[\s/>])(?:[^<>]*?\sr=["']([A-Z]*)(\d+))?/g;

function columnNumber(letters: string): number {
  let number = 0;
  for (let i = 0; i < letters.length; i++) number = number * 26 + letters.charCodeAt(i) - 64;
  return number;
}

function xlsxSheet(cells: Counter): Scanner {
  let [row, column] = [0, 0];
  cells.nextSheet();
  return (xml) => {
    for (const [, tag, letters, digits] of xml.matchAll(XLSX_TAG)) {
      if (tag === "row") [row, column] = [Number(digits ?? row + 1), 0];
      else cells.reach(Number(digits ?? row), (column = letters ? columnNumber(letters) : column + 1));
    }
  };
}

function xlsxTexts(): Scanner {
  let texts = 0;
  return (xml) => checkTexts((texts += xml.match(/<(\w+:)?si[\s/>]/g)?.length ?? 0));
}

const ODS_TAG = /<(?:table:(table|table-row|(?:covered-)?table-cell)|text:s)(?=[\s/>])([^<>]*)>/g;
const REPEATS = /(?:rows-repeated|columns-repeated|text:c)=["'](\d+)/;

/** One tag can stand for a million rows, or spaces. */
function odsContent(cells: Counter): Scanner {
  let [row, column, spaces] = [0, 0, 0];
  return (xml) => {
    for (const [, tag, attributes = ""] of xml.matchAll(ODS_TAG)) {
      const count = Number(REPEATS.exec(attributes)?.[1] ?? 1);
      if (!tag) checkUnpacked(0, (spaces += count));
      else if (tag === "table-row") [row, column] = [row + count, 0];
      else if (tag === "table") {
        cells.nextSheet();
        row = 0;
      } else {
        column += count;
        if (!attributes.endsWith("/") || /value-type|formula|spanned/.test(attributes))
          cells.reach(row, column);
      }
    }
  };
}

export function scannerFor(part: string, cells: Counter): Scanner | undefined {
  if (/^xl\/worksheets\/[^/]+\.xml$/.test(part)) return xlsxSheet(cells);
  if (part === "xl/sharedStrings.xml") return xlsxTexts();
  return part === "content.xml" ? odsContent(cells) : undefined;
}
