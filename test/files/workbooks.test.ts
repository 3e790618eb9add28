import { readFileSync } from "node:fs";
import { join } from "node:path";
import ExcelJS from "exceljs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { writeXlsx as writeAnyXlsx } from "hucre";
import { LIMITS } from "../../src/files/limits";
import { readWholeXlsx, readWorkbookFile } from "../../src/files/read";
import { recalcXlsx } from "../../src/files/recalc";
import { writeXlsx } from "../../src/files/write";
import { openBook } from "../../src/sheets/open";
import { leftBehind } from "../../src/sheets/rokugan/left-behind";
import { drawMaster } from "../../src/sheets/rokugan/master";
import { drawPlayer } from "../../src/sheets/rokugan/player";
import { isWorthReading, readReturned } from "../../src/sheets/rokugan/returned";
import {
  AWKWARD_TEXTS,
  campaign,
  cellOf,
  masterBook,
  orders,
  pageOf,
  playerBook,
  type,
  view,
} from "../sheets/books";

const open = async (bytes) => openBook(await readWorkbookFile(bytes));
const inExcelJs = (bytes) => new ExcelJS.Workbook().xlsx.load(Buffer.from(bytes));
const cellIn = (workbook, { sheet, row, column }) =>
  workbook.getWorksheet(sheet).getCell(row + 1, column + 1);

let player, master;
beforeAll(async () => {
  player = await writeXlsx(drawPlayer(view, orders));
  master = await writeXlsx(drawMaster(campaign));
});

describe("writing", () => {
  test("what is written is read back, awkward texts included", async () => {
    expect(await open(player)).toMatchObject({ view, orders });
    expect((await open(master)).campaign).toEqual(campaign);
  });

  test("characters that XML forbids are escaped, and come back", async () => {
    const letters = [{ ...orders.letters[0], text: "a\u0001b\uffff" }];
    const bytes = await writeXlsx(drawPlayer(view, { ...orders, letters }));
    expect(Buffer.from(unzipSync(bytes)["xl/sharedStrings.xml"]).toString()).toContain("a_x0001_b_xFFFF_");
    expect((await open(bytes)).orders.letters).toEqual(letters);
  });

  test("the orders are read without the map", async () => {
    const book = await readWorkbookFile(player, isWorthReading);
    expect(pageOf(book, "Caminos")).toBeUndefined();
    expect(readReturned(book)).toMatchObject({ campaignId: campaign.id, sound: true, orders });
  });

  test("the same drawing gives the same bytes on another day", async () => {
    jest.useFakeTimers({ now: new Date("2031-05-05"), advanceTimers: true });
    const again = await writeXlsx(drawPlayer(view, orders)).finally(() => jest.useRealTimers());
    expect(Buffer.from(again).equals(player)).toBe(true);
  });

  test("a second reader finds texts as texts, the zones locked, and no formula", async () => {
    const [book, workbook] = [playerBook(), await inExcelJs(player)];
    const letters = AWKWARD_TEXTS.map((_, i) => cellIn(workbook, cellOf(book, "Mensajes", "Texto", i)).text);
    expect(letters).toEqual(AWKWARD_TEXTS);
    const route = cellIn(workbook, cellOf(book, "Turno", "Objetivo 1"));
    expect([route.numFmt, route.protection?.locked]).toEqual(["@", false]);
    expect(cellIn(workbook, cellOf(book, "Turno", "Mov del mes")).protection?.locked).not.toBe(false);
    expect(cellIn(workbook, cellOf(book, "Turno", "Acción 1")).dataValidation.formulae[0]).toMatch(
      /^Listas!/,
    );
    expect(workbook.worksheets.filter((sheet) => !sheet.sheetProtection?.sheet)).toEqual([]);
    expect((await readWorkbookFile(player)).pages.flatMap(({ formulas }) => formulas.flat())).toEqual([]);
  });
});

describe("reading", () => {
  test("in the map's lists, a centred number stands on the same line as its unstyled neighbours", async () => {
    const { alignment } = cellIn(await inExcelJs(player), cellOf(playerBook(), "Caminos", "A"));
    expect(alignment).toMatchObject({ horizontal: "center", vertical: "bottom" });
  });

  test("a route that became a date or a decimal reaches the checker as such", async () => {
    const [book, workbook] = [playerBook(), await inExcelJs(player)];
    const routes = [0, 1].map((nth) => cellIn(workbook, cellOf(book, "Turno", "Objetivo 1", nth)));
    Object.assign(routes[0], { value: new Date(Date.UTC(2027, 3, 3)), style: { numFmt: "d-mmm" } });
    routes[1].value = 12.1;
    const { orders: read } = await open(await workbook.xlsx.writeBuffer());
    expect(read.units.slice(0, 2).map(({ target1 }) => target1)).toEqual(["2027-04-03", "12.1"]);
  });

  const sheetOf = (rows) => ({ sheets: [{ name: "Hoja", rows }] });
  const farCell = (key) =>
    writeAnyXlsx({ sheets: [{ name: "Hoja", cells: new Map([[key, { value: 1 }]]) }] });

  test.each([
    ["empty", () => new Uint8Array()],
    ["truncated", () => player.slice(0, player.length / 2)],
    ["foreign", () => strToU8("Hola, máster: ahí va mi turno.")],
    ["foreign", () => zipSync({ "word/document.xml": strToU8("<document/>") })],
    ["encrypted", () => writeAnyXlsx({ ...sheetOf([[1]]), encryption: { password: "x", spinCount: 1 } })],
    ["tooLarge", () => new Uint8Array(LIMITS.fileBytes + 1)],
    ["tooManyRows", () => farCell(`${LIMITS.rows},0`)],
    ["tooManyRows", () => farCell("900000,40")],
  ])("a file is refused as %s", async (code, make) => {
    await expect(readWorkbookFile(await make())).rejects.toMatchObject({ code });
  });

  test("a file that would unpack past the limit is refused from its directory alone", async () => {
    const bytes = Buffer.from(zipSync({ "xl/workbook.xml": new Uint8Array(10) }, { level: 0 }));
    const unpackedSize = bytes.lastIndexOf("PK\x01\x02") + 24;
    bytes.writeUInt32LE(LIMITS.unpackedBytes + 1, unpackedSize);
    await expect(readWorkbookFile(bytes)).rejects.toMatchObject({ code: "tooLargeUnpacked" });
  });

  test.each(["player", "master"])("a %s's workbook of format 1 is still read", async (kind) => {
    expect(await open(readFileSync(join(__dirname, "formats", `${kind}-1.xlsx`)))).toMatchObject({
      kind,
      sound: true,
    });
  });
});

describe("recalc", () => {
  const recalc = async (bytes) => {
    const xlsx = await readWholeXlsx(bytes);
    return recalcXlsx(xlsx, openBook(xlsx.book));
  };

  test("follows an edit, and keeps the sheets, columns and formulas that the master added", async () => {
    const [book, workbook] = [masterBook(), await inExcelJs(master)];
    const nth = campaign.troops.findIndex(({ army }) => army === campaign.armies[0].code);
    const total = cellOf(book, "Ejércitos", "Ataque total");
    const [before, troops] = [total, cellOf(book, "Ejércitos", "Tropas")].map(
      (cell) => cellIn(workbook, cell).value,
    );
    cellIn(workbook, cellOf(book, "Tropas", "At", nth)).value += 1;
    cellIn(workbook, total).value = {
      formula: "_xldudf_ROKUGAN_ATAQUE_TOTAL(A1,A1)",
      result: { error: "#NAME?" },
    };
    workbook.getWorksheet("Tropas").getCell("AZ5").value = "mi columna";
    const own = [
      2,
      { formula: "A1*2", result: 4 },
      { formula: 'A1&"x"', result: "2x" },
      new Date(Date.UTC(2027, 0, 8)),
    ];
    workbook.addWorksheet("Mías").addRow(own).getCell(1).font = { bold: true };
    const edited = await workbook.xlsx.writeBuffer();

    const bytes = await recalc(edited);
    const after = await inExcelJs(bytes);
    expect(cellIn(after, total).value).toBeCloseTo(before + 1 / troops);
    expect(after.getWorksheet("Tropas").getCell("AZ5").value).toBe("mi columna");
    expect(after.getWorksheet("Mías").getRow(1).values.slice(1)).toEqual(own);
    expect(after.getWorksheet("Mías").getCell("A1").font.bold).toBe(true);
    expect((await open(bytes)).campaign).toEqual((await open(edited)).campaign);
  });

  test("keeps awkward texts, hints and open cells, however often it is run", async () => {
    const bytes = await recalc(await recalc(player));
    expect(await open(bytes)).toMatchObject({ view, orders });
    const action = cellIn(await inExcelJs(bytes), cellOf(playerBook(), "Turno", "Acción 1"));
    expect([action.protection.locked, action.dataValidation.type]).toEqual([false, "list"]);
  });

  test("locks again the cells that the values follow, and leaves no trace of the add-in", async () => {
    const workbook = await inExcelJs(master);
    const at = cellOf(masterBook(), "Tropas", "At");
    cellIn(workbook, at).protection = { locked: false };
    const parts = unzipSync(await workbook.xlsx.writeBuffer());
    const bytes = await recalc(
      zipSync({ ...parts, "xl/webextensions/taskpanes.xml": strToU8("<taskpanes/>") }),
    );
    expect(cellIn(await inExcelJs(bytes), at).protection?.locked).not.toBe(false);
    expect(Object.keys(unzipSync(bytes)).join()).not.toContain("webextension");
  });

  test("keeps the result of a formula that gives a date", async () => {
    const workbook = await inExcelJs(master);
    const row = pageOf(masterBook(), "General").cells.findIndex(([name]) => name === "Plazo");
    Object.assign(cellIn(workbook, { sheet: "General", row, column: 1 }), {
      value: { formula: "DATE(2027,1,8)+TIME(23,59,0)", result: new Date(Date.UTC(2027, 0, 8, 23, 59)) },
      style: { numFmt: "yyyy-mm-dd hh:mm" },
    });
    const opened = await open(await recalc(await workbook.xlsx.writeBuffer()));
    expect([opened.sound, opened.campaign.deadline]).toEqual([true, "2027-01-08 23:59"]);
  });

  test("refuses rather than lose a chart that has a tab of its own, which stops no other reading", async () => {
    const parts = unzipSync(master);
    const insert = (part, after, xml) =>
      (parts[part] = strToU8(strFromU8(parts[part]).replace(after, `$&${xml}`)));
    const kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet";
    insert("xl/workbook.xml", "<sheets>", '<sheet name="Gráfico1" sheetId="99" r:id="chart"/>');
    insert(
      "xl/_rels/workbook.xml.rels",
      /<Relationships.*?>/,
      `<Relationship Id="chart" Type="${kind}" Target="chartsheets/sheet1.xml"/>`,
    );
    const bytes = zipSync({ ...parts, "xl/chartsheets/sheet1.xml": strToU8("<chartsheet/>") });

    const opened = await open(bytes);
    expect(opened.campaign).toEqual(campaign);
    expect(leftBehind(opened.reading)).toEqual(["Gráfico1"]);
    await expect(recalc(bytes)).rejects.toMatchObject({ code: "chartSheet" });
  });

  test("keeps each password with its own sheet, and the workbook's", async () => {
    const workbook = await inExcelJs(master);
    // From here on, a sheet's part is not numbered as its tab.
    workbook.removeWorksheet("Listas");
    workbook.addWorksheet("Mías").orderNo = -1;
    await workbook.getWorksheet("Mías").protect("mía", { spinCount: 1 });
    await workbook.getWorksheet("Tropas").protect("tropas", { spinCount: 1 });
    const parts = unzipSync(await workbook.xlsx.writeBuffer());
    const lock = '<workbookProtection workbookPassword="CC1A" lockStructure="1"/>';
    parts["xl/workbook.xml"] = strToU8(strFromU8(parts["xl/workbook.xml"]).replace("<sheets>", `${lock}$&`));
    const hashes = ({ worksheets }) =>
      worksheets.flatMap(({ name, sheetProtection: { hashValue, saltValue } }) =>
        hashValue ? { name, hashValue, saltValue } : [],
      );

    const bytes = await recalc(zipSync(parts));
    expect(hashes(workbook)).toHaveLength(2);
    expect(hashes(await inExcelJs(bytes))).toEqual(hashes(workbook));
    expect(strFromU8(unzipSync(bytes)["xl/workbook.xml"])).toContain('workbookPassword="CC1A"');
  });

  test("writes what was typed or cleared since the file was read", async () => {
    const [drawn, book] = [playerBook(), await readWorkbookFile(player)];
    type(book, cellOf(drawn, "Turno", "Acción 2"), "=Defender");
    type(book, cellOf(drawn, "Turno", "Objetivo 1"), null);
    const { orders: saved } = await open(await recalcXlsx(await readWholeXlsx(player), openBook(book)));
    expect(saved.units[0]).toMatchObject({ action2: "=Defender", target1: "" });
  });
});
