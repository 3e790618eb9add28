/** Files that cannot be read. The samples are three rows that LibreOffice saved, with and without a password. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { FileError } from "../../src/files/errors";
import { parseRecords, readCfb, SID, writeCfb } from "../../src/files/hucre-parts";
import { LIMITS } from "../../src/files/limits";
import { readWorkbookFile } from "../../src/files/read";

const sample = (name) => readFileSync(join(__dirname, "samples", name));
const cellsOf = async (bytes) => (await readWorkbookFile(bytes)).pages[0].cells;
const outcomeOf = (bytes) =>
  cellsOf(bytes).catch((error) => (error instanceof FileError ? error.code : Promise.reject(error)));

const CELLS = [
  ["Mover", "Mover", { error: "#DIV/0!" }],
  ["Acción libre", "Acción libre", "#N/A"],
  ["1 → 2", "1 → 2", 2.5],
];

describe.each(["xlsx", "ods", "xls"])("an .%s", (type) => {
  const bytes = sample(`formulas.${type}`);

  test("gives the results of a formula that was filled down, and tells an error from a text", async () => {
    expect(await cellsOf(bytes)).toEqual(CELLS);
  });

  test("cut anywhere is called incomplete", () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: 4, max: bytes.length - 1 }), async (length) => {
        expect(await outcomeOf(bytes.subarray(0, length))).toBe("truncated");
      }),
      { seed: 7 },
    ));

  test(
    type === "xls" ? "with any byte changed is read or refused" : "with any byte changed is never misread",
    () =>
      fc.assert(
        fc.asyncProperty(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), async (at, bits) => {
          const outcome = await readWorkbookFile(
            bytes.map((byte, i) => (i === at ? byte ^ bits : byte)),
          ).catch((error) => error);
          if (outcome instanceof FileError) return;
          // An .xls has no checksums.
          expect(outcome.pages).toMatchObject(type === "xls" ? expect.any(Array) : [{ cells: CELLS }]);
        }),
        { seed: 7, numRuns: 400 },
      ),
  );
});

test("the figures that a chart keeps in an .xls are not taken for cells", async () => {
  const stream = readCfb(sample("formulas.xls")).get("Workbook");
  const { offset } = parseRecords(stream).findLast(({ id }) => id === SID.EOF);
  const record = (id, length) => [id & 0xff, id >> 8, length, 0, ...Array(length).fill(0)];
  const chart = [...record(SID.BOF, 16), ...record(SID.NUMBER, 14), ...record(SID.EOF, 0)];
  const data = Uint8Array.from([...stream.subarray(0, offset), ...chart, ...stream.subarray(offset)]);
  expect(await cellsOf(writeCfb([{ name: "Workbook", data }]))).toEqual(CELLS);
});

test.each(["ods", "xls"])("an .%s with a password is called encrypted", async (type) => {
  expect(await outcomeOf(sample(`encrypted.${type}`))).toBe("encrypted");
});

test.each([
  ["EncryptedPackage", "encrypted"],
  ["WordDocument", "foreign"],
  ["__properties_version1.0", "outlookMessage"],
])("a compound file that holds %s is called %s", async (name, code) => {
  expect(await outcomeOf(writeCfb([{ name, data: new Uint8Array(10) }]))).toBe(code);
});

function rewritten(name, part, change) {
  const parts = unzipSync(sample(name));
  return zipSync({ ...parts, [part]: strToU8(change(strFromU8(parts[part]))) }, { level: 1 });
}

const xlsxWith = (rows) =>
  rewritten("formulas.xlsx", "xl/worksheets/sheet1.xml", (xml) => xml.replace("</sheetData>", `${rows}$&`));

const odsWith = (rows, columns, cell = 'office:value-type="float" office:value="1"') =>
  rewritten("formulas.ods", "content.xml", (xml) =>
    xml.replace(
      "</table:table>",
      `<table:table-row table:number-rows-repeated="${rows}"><table:table-cell table:number-columns-repeated="${columns}" ${cell}/></table:table-row>$&`,
    ),
  );

test.each([
  ["a far cell", "tooManyCells", () => xlsxWith('<row r="9000"><c r="XFD9000"><v>1</v></c></row>')],
  ["rows with no numbers", "tooManyRows", () => xlsxWith("<row><c><v>1</v></c></row>".repeat(LIMITS.rows))],
  ["cells with no names", "tooManyCells", () => xlsxWith(`<row r="9000">${"<c/>".repeat(1000)}</row>`)],
  [
    "a flood of texts",
    "tooManyTexts",
    () =>
      rewritten("formulas.xlsx", "xl/sharedStrings.xml", (xml) =>
        xml.replace("</sst>", `${"<si/>".repeat(LIMITS.texts)}$&`),
      ),
  ],
  ["a repeated row", "tooManyRows", () => odsWith(1_000_000, 1)],
  ["a repeated cell", "tooManyCells", () => odsWith(1000, 16_000)],
])("%s is refused as %s", async (_, code, make) => expect(await outcomeOf(make())).toBe(code));

test("cells are counted over all the sheets", async () => {
  const sheet = strToU8('<worksheet><sheetData><row><c r="Z150000"/></row></sheetData></worksheet>');
  const parts = { "xl/worksheets/a.xml": sheet, "xl/worksheets/b.xml": sheet };
  expect(await outcomeOf(zipSync(parts))).toBe("tooManyCells");
});

test("a zip is held to what it really unpacks to, whatever its directory says", async () => {
  const bytes = Buffer.from(zipSync({ "xl/a.bin": new Uint8Array(LIMITS.unpackedBytes + 1) }, { level: 1 }));
  bytes.writeUInt32LE(10, bytes.lastIndexOf("PK\x01\x02") + 24);
  expect(await outcomeOf(bytes)).toBe("tooLargeUnpacked");
});

test.each([
  ["an .xlsx", () => xlsxWith('<row r="1048576" ht="12" customHeight="1"></row>')],
  ["an .ods", () => odsWith(1_048_000, 1024, 'table:style-name="ce1"')],
])("the empty rows that end %s with formatted columns count for nothing", async (_, make) =>
  expect(await outcomeOf(make())).toEqual(CELLS),
);
