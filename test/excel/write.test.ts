import { drawWorkbook } from "../../src/excel/draw";
import { writeCells } from "../../src/excel/write";
import { startExcel } from "../host/node";
import { DRAWING, TRICKY_TEXTS } from "./drawings";

const TEXT_CELL = { sheet: "Datos", row: 1, column: 0 };
const GENERAL_CELL = { sheet: "Datos", row: 1, column: 1 };
const RED_CELL = { sheet: "Datos", row: 1, column: 2 };

async function drawn(options?) {
  const excel = await startExcel(undefined, options);
  await drawWorkbook(DRAWING);
  return excel;
}

describe("writing grey cells", () => {
  test("every value comes through as it is (office-js 1559, 6687)", async () => {
    const excel = await drawn();
    for (const value of [...TRICKY_TEXTS, 2.5, 0, false, null]) {
      await writeCells([TEXT_CELL, GENERAL_CELL].map((cell) => ({ ...cell, value })));
      expect(excel.values("Datos!A2:B2")).toEqual([[value ?? "", value ?? ""]]);
    }
  });

  test("a route is right even if Excel keeps apostrophes in text cells", async () => {
    const excel = await drawn({ apostropheStaysInTextCells: true });
    await writeCells([{ ...TEXT_CELL, value: "3-4" }]);
    expect(excel.value("Datos!A2")).toBe("3-4");
  });

  test("one locked cell stops them all", async () => {
    const excel = await drawn();
    const cells = [GENERAL_CELL, RED_CELL].map((cell) => ({ ...cell, value: 9 }));
    await expect(writeCells(cells)).rejects.toMatchObject({ code: "locked" });
    expect(excel.values("Datos!B2:C2")).toEqual([[4, ""]]);
  });

  test("a sheet that is gone is named as the cause", async () => {
    await drawn();
    await expect(writeCells([{ ...TEXT_CELL, sheet: "Otra", value: 1 }])).rejects.toMatchObject({
      code: "sheetMissing",
    });
  });
});
