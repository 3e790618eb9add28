import { drawWorkbook } from "../../src/excel/draw";
import { addRows } from "../../src/excel/grow";
import { readWorkbook } from "../../src/excel/read";
import { startExcel } from "../host/node";
import { area, DRAWING, drawnSheet, GROWTH, style, TRICKY_TEXTS } from "./drawings";

describe("drawing a workbook", () => {
  test("replaces the blank sheet with locked sheets that look as drawn, sending no null format (office-js 593)", async () => {
    const excel = await startExcel();
    await drawWorkbook(DRAWING);

    expect(excel.sheetNames).toEqual(["Datos", "Rutas"]);
    expect(excel.selection).toBe("Datos!A1");
    expect(excel.values("Datos!A2:B3")).toEqual([
      ["1-2-3", 4],
      ["", 5],
    ]);
    expect(excel.format("Datos!A2")).toMatchObject({
      locked: false,
      numberFormat: "@",
      "Fill.Color": "#E7E7E7",
    });
    expect(excel.format("Datos!C2")).toMatchObject({ locked: true, "Font.Italic": true });
    expect(() => excel.user.type("Datos!C2", "1")).toThrow("locked");

    const sheet = excel.workbook.sheet("Datos");
    expect(sheet.frozen).toEqual({ rows: 1, columns: 1 });
    expect([sheet.columnWidths.get(0), sheet.rowHeights.get(0)]).toEqual([108.75, 30]);
    expect(sheet.settings).toMatchObject({
      Gridlines: false,
      PaperSize: "A4",
      PrintTitleRows: { top: 0, bottom: 0 },
    });
    expect(excel.workbook.sheet("Rutas").merges).toHaveLength(1);
  });

  test("a drop-down keeps an item with a comma whole, and refuses nothing (office-js 2128)", async () => {
    const excel = await startExcel();
    await drawWorkbook(DRAWING);
    expect(excel.choices("Datos!A3")).toEqual(["1-2-3", "a, b"]);
    excel.user.type("Datos!A3", "4-5");
    expect(excel.value("Datos!A3")).toBe("4-5");
  });

  test.each([false, true])(
    "text stays text, with apostrophes kept in text cells: %s (office-js 1559, 6687)",
    async (apostropheStaysInTextCells) => {
      await startExcel(undefined, { apostropheStaysInTextCells });
      const cells = TRICKY_TEXTS.map((text) => [text, text]);
      const styles = [{ area: area(0, 1, cells.length), style: style("grey", "@") }];
      await drawWorkbook({ sheets: [drawnSheet("Textos", cells, { styles })] });

      const [page] = (await readWorkbook()).book.pages;
      expect(page.cells).toEqual(cells);
      expect(page.formulas.flat().filter(Boolean)).toEqual([]);
    },
  );

  test("leaves alone a workbook that holds anything", async () => {
    const excel = await startExcel();
    excel.user.type("Hoja1!Z90", "mis notas");
    await expect(drawWorkbook(DRAWING)).rejects.toMatchObject({ code: "notEmpty" });
    expect(excel.sheetNames).toEqual(["Hoja1"]);
  });

  test("keeps the old sheet if the user typed in it meanwhile", async () => {
    const excel = await startExcel();
    const { changed } = excel;
    excel.changed = () => {
      excel.changed = changed;
      excel.user.type("Hoja1!A1", "hola");
    };
    await drawWorkbook(DRAWING);
    expect(excel.value("Hoja1!A1")).toBe("hola");
  });

  test("splits what would be over 5 MB", async () => {
    const excel = await startExcel();
    const cells = Array.from({ length: 3000 }, (_, row) => [row, "ñ".repeat(1000)]);
    await drawWorkbook({ sheets: [drawnSheet("Larga", cells)] });
    expect(excel.values("Larga")).toEqual(cells);
  });
});

describe("adding rows", () => {
  test("moves the closing line and extends formats and drop-downs (office-js 2594)", async () => {
    const excel = await startExcel();
    await drawWorkbook(DRAWING);
    await addRows(GROWTH);

    expect(excel.values("Datos!A2:A6").flat()).toEqual(["1-2-3", "", "", "", "Fin"]);
    expect(excel.format("Datos!A5").numberFormat).toBe("@");
    expect(["A2", "A5"].map((cell) => excel.choices(`Datos!${cell}`).length)).toEqual([2, 2]);
    expect(excel.workbook.sheet("Datos").settings.PrintArea).toMatchObject({ bottom: 5, right: 2 });
    expect(excel.isProtected("Datos")).toBe(true);
  });

  test("never draws over something written below the list", async () => {
    const excel = await startExcel();
    await drawWorkbook(DRAWING);
    excel.user.unprotect("Datos");
    excel.user.type("Datos!A5", "mis notas");
    await addRows(GROWTH);
    expect(excel.value("Datos!A5")).toBe("mis notas");
  });
});
