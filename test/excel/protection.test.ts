import { applyPlan } from "../../src/excel/activate";
import { drawWorkbook } from "../../src/excel/draw";
import { lockSheets, unlockSheets } from "../../src/excel/protection";
import { startExcel } from "../host/node";
import { area, DRAWING, PLAN } from "./drawings";

const SHEETS = ["Datos", "Rutas"];
const passwords = (excel) =>
  excel.workbook.sheets.map(({ protection }) => protection && (protection.password ?? ""));

async function lockedWith(password?) {
  const excel = await startExcel();
  await drawWorkbook(DRAWING);
  await unlockSheets(SHEETS);
  await lockSheets(SHEETS, password);
  excel.roundTrips = 0;
  return excel;
}

describe("locking", () => {
  test("can be repeated, and so can unlocking (office-js 6784)", async () => {
    const excel = await lockedWith();
    await lockSheets(SHEETS);
    expect(passwords(excel)).toEqual(["", ""]);
    await unlockSheets(SHEETS);
    await unlockSheets(SHEETS);
    expect(passwords(excel)).toEqual([undefined, undefined]);
  });

  test("uses our own options, which leave widths free (office-js 1931)", async () => {
    const excel = await lockedWith();
    expect(excel.workbook.sheet("Datos").protection.options).toEqual({
      allowFormatColumns: true,
      allowFormatRows: true,
    });
  });

  test("tells a missing password from a wrong one, and writes nothing", async () => {
    const excel = await lockedWith("tigre");
    await expect(applyPlan(PLAN)).rejects.toMatchObject({ code: "passwordNeeded" });
    await expect(applyPlan(PLAN, "liebre")).rejects.toMatchObject({ code: "wrongPassword" });
    await expect(unlockSheets(SHEETS, "liebre")).rejects.toMatchObject({ code: "wrongPassword" });
    expect(excel.formula("Datos!C2")).toBeUndefined();

    await applyPlan(PLAN, "tigre");
    expect(excel.value("Datos!C2")).toBe(8);
    expect(passwords(excel)).toEqual(["tigre", "tigre"]);
  });

  test("a wrong password never ends up on a sheet", async () => {
    const excel = await lockedWith("tigre");
    excel.user.unprotect("Datos", "tigre");
    excel.user.protect("Datos");
    await expect(applyPlan(PLAN, "tiger")).rejects.toMatchObject({ code: "wrongPassword" });
    expect(passwords(excel)).toEqual(["", "tigre"]);
  });

  test("setting a password sends none to a sheet that has none (office-js 762)", async () => {
    const excel = await lockedWith("tigre");
    await applyPlan(PLAN, "tigre");
    expect(excel.workbook.needlessPasswords).toBe(0);
  });

  test("when Excel refuses a valid unprotect, it stops before writing (office-js 6784)", async () => {
    const excel = await lockedWith();
    excel.workbook.sheet("Rutas").unprotect = () => excel.workbook.sheet("Rutas").refuseIfProtected();
    await expect(applyPlan(PLAN)).rejects.toMatchObject({ code: "passwordNeeded" });
    expect([excel.formula("Datos!C2"), passwords(excel)]).toEqual([undefined, ["", ""]]);
  });

  test("operations started together run one after another (office-js 108)", async () => {
    const excel = await lockedWith();
    await Promise.all([applyPlan(PLAN), unlockSheets(SHEETS), applyPlan(PLAN), lockSheets(SHEETS)]);
    expect(passwords(excel)).toEqual(["", ""]);
  });
});

describe("applying a plan", () => {
  test("writes its formulas and opens its cells alone, in three round trips", async () => {
    const excel = await lockedWith();
    excel.workbook.sheet("Datos").storeFormat(excel.locate("Datos!C2").box, { locked: false });
    await applyPlan(PLAN);
    expect(excel.roundTrips).toBe(3);

    excel.user.type("Datos!B3", "21");
    excel.user.type("Rutas!A1", "abierta");
    expect(excel.value("Datos!C3")).toBe(42);
    expect(() => excel.user.type("Datos!C2", "1")).toThrow("locked");
  });

  test("protects in a later request than the one that opens cells (office-js 143)", async () => {
    const excel = await lockedWith();
    excel.failBatch({ skip: 2, share: 0 });
    await expect(applyPlan(PLAN)).rejects.toMatchObject({ code: "unexpected" });
    expect(excel.format("Rutas!A1").locked).toBe(false);
  });

  test("splits formulas that do not fit in one request", async () => {
    const excel = await lockedWith();
    const formulas = Array.from({ length: 30_000 }, () => [`="${"x".repeat(200)}"`]);
    const writes = [{ area: area(0, 4, formulas.length), formulas }];
    await applyPlan({ sheets: [{ sheet: "Datos", writes, unlocked: [] }] });
    expect(excel.formula("Datos!E30000")).toBe(formulas[0][0]);
    expect(excel.roundTrips).toBe(3);
  });
});
