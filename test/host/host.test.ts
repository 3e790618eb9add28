import { writeXlsx } from "hucre/xlsx";
import { startExcel } from "./node";

const onSheet = (work) =>
  Excel.run(async (context) => {
    const result = work(context.workbook.worksheets.getItem("Hoja1"), context);
    await context.sync();
    return result;
  });

const write = (address, values) => onSheet((sheet) => void (sheet.getRange(address).values = values));

describe("the test host", () => {
  test.each([
    ["0101", 101],
    ["3:1", (3 + 1 / 60) / 24],
    ["2025-08-19", 45888],
    ["19-8-2025", "19-8-2025"],
    ["25%", 0.25],
    ["=1+1", 2],
    ["-2+5", 3],
    ["'=1+1", "=1+1"],
    ["'0101", "0101"],
    ['=""+1', "#VALUE!"],
    ["=IF(TRUE,B1,1/0)", 0],
  ])("makes of %j what Excel does", async (written, read) => {
    await startExcel();
    await write("A1", [[written]]);
    expect((await onSheet((sheet) => sheet.getRange("A1").load("values"))).values).toEqual([[read]]);
  });

  test("opens a file with its formulas, locks and protection", async () => {
    const cells = new Map([
      ["0,0", { value: 2, style: { protection: { locked: false } } }],
      ["0,1", { formula: "A1*3" }],
    ]);
    const sheets = [{ name: "Hoja1", rows: [[2, 0]], cells, protection: { sheet: true } }];
    const excel = await startExcel(await writeXlsx({ sheets }));

    excel.user.type("Hoja1!A1", "5");
    expect(excel.value("Hoja1!B1")).toBe(15);
    expect(() => excel.user.type("Hoja1!B1", "1")).toThrow("locked");
    await expect(write("A1:B1", [[1, null]])).rejects.toMatchObject({ code: "AccessDenied" });
  });

  test("refuses a repeated protect or unprotect, and a wrong password", async () => {
    const excel = await startExcel();
    await expect(onSheet((sheet) => sheet.protection.unprotect())).rejects.toThrow("not protected");
    await onSheet((sheet) => sheet.protection.protect({}, "clave"));
    await expect(onSheet((sheet) => sheet.protection.protect())).rejects.toThrow("is protected");
    await expect(onSheet((sheet) => sheet.protection.unprotect("otra"))).rejects.toThrow("wrong password");
    expect(excel.isProtected("Hoja1")).toBe(true);
  });

  test("keeps what a failed batch had already done", async () => {
    const excel = await startExcel();
    excel.failBatch({ share: 1 });
    const both = onSheet((sheet) => ["A1", "B1"].forEach((cell) => (sheet.getRange(cell).values = [[1]])));
    await expect(both).rejects.toMatchObject({ code: "GeneralException" });
    expect(excel.values("Hoja1!A1:B1")).toEqual([[1, ""]]);
  });

  test("refuses a request over 5 MB, and any request while a cell is being edited", async () => {
    const excel = await startExcel();
    const large = Array(200).fill(["x".repeat(30_000)]);
    await expect(write("A1:A200", large)).rejects.toMatchObject({ code: "RequestPayloadSizeLimitExceeded" });
    excel.user.startEditing();
    await expect(write("A1", [[1]])).rejects.toMatchObject({ code: "InvalidOperationInCellEditMode" });
  });

  test("reports an edit to office.js", async () => {
    const excel = await startExcel();
    let heard;
    const event = new Promise((resolve) => (heard = resolve));
    await onSheet((_, context) => context.workbook.worksheets.onChanged.add(async (it) => heard(it)));
    excel.user.paste("Hoja1!B2", [[1, 2]]);
    expect(await event).toMatchObject({ address: "B2:C2", details: undefined });
  });

  test("fails the test on what it does not model, and on an API above the manifest's", async () => {
    const excel = await startExcel();
    await expect(onSheet((sheet) => sheet.getRange("A1").getSpillParent())).rejects.toMatchObject({
      code: "ApiNotFound",
    });
    await expect(onSheet((sheet) => sheet.getRange("A1").load("text"))).rejects.toThrow("Text");
    expect(() => excel.value("Hoja1!A1")).toThrow("The test host lacks");
    excel.gaps.length = 0;
  });
});
