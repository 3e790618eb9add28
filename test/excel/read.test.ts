import { applyPlan } from "../../src/excel/activate";
import { drawWorkbook } from "../../src/excel/draw";
import { isEchoOf } from "../../src/excel/events";
import { readWorkbook, rereadEdits } from "../../src/excel/read";
import { selectCell } from "../../src/excel/selection";
import { cellAt, formulaAt } from "../../src/sheets/book";
import { startExcel } from "../host/node";
import { DRAWING, PLAN } from "./drawings";

describe("reading", () => {
  test("gives values, formulas and errors where they stand, in two round trips", async () => {
    const excel = await startExcel();
    excel.workbook.add("Vacía");
    excel.user.paste("Hoja1!B3", [[2, "=B3*2", "=1/0", "'#DIV/0!", "'=1+1", true, "", "x"]]);
    excel.user.protect("Vacía");

    const { book, lockedSheets } = await readWorkbook();
    const [page, empty] = book.pages;
    expect(page.cells[2]).toEqual([null, 2, 4, { error: "#DIV/0!" }, "#DIV/0!", "=1+1", true, null, "x"]);
    expect(page.formulas[2].filter(Boolean)).toEqual(["=B3*2", "=1/0"]);
    expect([formulaAt(page, 2, 2), cellAt(page, 0, 0)]).toEqual(["=B3*2", null]);
    expect(empty).toEqual({ name: "Vacía", cells: [], formulas: [] });
    expect(lockedSheets).toEqual(["Vacía"]);
    expect(excel.roundTrips).toBe(2);
  });

  test.each([
    ["even rows", () => 700, 4],
    ["heavy rows at the top", (row) => (row < 1000 ? 3000 : 1), 12],
    ["heavy rows further down", (row) => (row < 1000 ? 1 : 2000), 10],
  ])("takes in pieces a workbook that is over 5 MB, with %s", async (_, lengthOf, mostRoundTrips) => {
    const excel = await startExcel();
    const rows = Array.from({ length: 5000 }, (_, row) => [row, "x".repeat(lengthOf(row))]);
    excel.workbook.add("Vacía");
    excel.user.paste("Hoja1!A1", rows);
    expect((await readWorkbook()).book.pages.map((page) => page.cells)).toEqual([rows, []]);
    expect(excel.roundTrips).toBeLessThanOrEqual(mostRoundTrips);
  });

  test("finds cells that start far down a sheet", async () => {
    const excel = await startExcel();
    excel.user.type("Hoja1!B3000", "aquí");
    expect(cellAt((await readWorkbook()).book.pages[0], 2999, 1)).toBe("aquí");
  });

  test("refuses a sheet of more cells than Excel will hand over", async () => {
    const excel = await startExcel();
    excel.user.type("Hoja1!A1", "a");
    excel.user.type("Hoja1!XFD1000", "z");
    await expect(readWorkbook()).rejects.toMatchObject({ code: "tooLarge" });
  });
});

describe("following the user", () => {
  async function watched() {
    const excel = await startExcel();
    await drawWorkbook(DRAWING);
    await applyPlan(PLAN);
    const [edits, selections] = [[], []];
    const { book, sheetNames } = await readWorkbook({
      onEdit: (it) => edits.push(it),
      onSelect: (it) => selections.push(it),
    });
    return { excel, edits, selections, book, sheetNames };
  }

  test("the add-in's own write is told from an edit of the same cells on another sheet", async () => {
    const { excel, edits, sheetNames } = await watched();
    const [echo] = await applyPlan(PLAN);
    await excel.eventsDelivered();
    const own = edits.find(({ address }) => address === echo.address);
    const told = [...sheetNames].filter(([sheetId]) => isEchoOf({ ...own, sheetId }, sheetNames)(echo));
    expect(sheetNames.size).toBeGreaterThan(1);
    expect(told).toEqual([[own.sheetId, echo.sheet]]);
  });

  test("a paste is read again in one round trip, and the rest is kept (office-js 5308)", async () => {
    const { excel, edits, book } = await watched();
    excel.user.paste("Datos!A2", [["", 7]]);
    await excel.eventsDelivered();
    excel.roundTrips = 0;

    const [page, other] = (await rereadEdits(book, edits)).pages;
    expect(page.cells[1].slice(0, 2)).toEqual([null, 7]);
    expect(page.formulas[1]).toEqual([null, null, "=B2*2"]);
    expect(page.cells[2]).toBe(book.pages[0].cells[2]);
    expect(other).toBe(book.pages[1]);
    expect(cellAt(book.pages[0], 1, 1)).toBe(4);
    expect(excel.roundTrips).toBe(1);
  });

  test.each([
    ["a list of areas (office-js 1167)", (edit) => ({ ...edit, address: "A2;B3" })],
    ["a whole column", (edit) => ({ ...edit, address: "B:B" })],
    ["more cells than can be read", (edit) => ({ ...edit, address: "A1:XFD1000" })],
    ["moved cells", (edit) => ({ ...edit, address: "A1", movedCells: true })],
    ["a renamed sheet", (edit, { workbook }) => (workbook.rename(workbook.sheets[1], "Caminos"), edit)],
    ["a deleted sheet", (edit) => ({ ...edit, sheetId: "{gone}" })],
  ])("%s makes it read everything", async (_, alter) => {
    const { excel, edits, book } = await watched();
    excel.user.type("Datos!B3", "9");
    await excel.eventsDelivered();
    expect(await rereadEdits(book, [alter(edits[0], excel)])).toEqual((await readWorkbook()).book);
  });

  test("a selection goes both ways", async () => {
    const { excel, selections } = await watched();
    await selectCell({ sheet: "Rutas", row: 1, column: 0 });
    expect(excel.selection).toBe("Rutas!A2");

    excel.user.select("Datos!B2:C3");
    await excel.eventsDelivered();
    // The handler has asked which cell it is, and this waits its turn behind that.
    await readWorkbook();
    expect(selections.at(-1)).toEqual({ sheet: "Datos", row: 1, column: 1 });
  });
});
