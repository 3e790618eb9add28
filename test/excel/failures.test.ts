import { applyPlan } from "../../src/excel/activate";
import { drawWorkbook } from "../../src/excel/draw";
import { addRows } from "../../src/excel/grow";
import { lockSheets, unlockSheets } from "../../src/excel/protection";
import { readWorkbook } from "../../src/excel/read";
import { writeCells } from "../../src/excel/write";
import { startExcel } from "../host/node";
import { DRAWING, GROWTH, PLAN } from "./drawings";

const SHEETS = ["Datos", "Rutas"];
const PASSWORD = "tigre";
const FAULTS = {
  GeneralException: "unexpected",
  InvalidOperationInCellEditMode: "editing",
  RequestPayloadSizeLimitExceeded: "tooLarge",
};

/** Everything that a user could tell apart. */
const stateOf = (excel) =>
  excel.workbook.sheets.map(({ name, protection, contents, formats, validations }) =>
    JSON.stringify({ name, protection, contents, formats, validations }),
  );

async function reset(excel) {
  excel.workbook.sheets = [];
  excel.workbook.add("Hoja1");
}

async function inUse(excel) {
  await reset(excel);
  await drawWorkbook(DRAWING);
  await unlockSheets(SHEETS);
  await lockSheets(SHEETS, PASSWORD);
  excel.user.type("Datos!A3", "7-8");
}

/** Fails each batch of `operation` in turn, at several points and in each way, then runs it again. */
async function failEveryBatch(prepare, operation, checkAfterFailure, lastBatch = Infinity) {
  const excel = await startExcel();
  await prepare(excel);
  excel.roundTrips = 0;
  await operation();
  const [batches, finished] = [Math.min(excel.roundTrips, lastBatch), stateOf(excel)];
  expect(batches).toBeGreaterThan(1);

  for (let skip = 0; skip < batches; skip++) {
    for (const share of [0, 0.05, 0.1, 0.2, 0.5, 0.8, 1]) {
      for (const [code, meaning] of Object.entries(FAULTS)) {
        await prepare(excel);
        excel.failBatch({ skip, share, code });
        await expect(operation()).rejects.toMatchObject({ code: meaning });
        excel.user.pressEnter();
        await readWorkbook();
        checkAfterFailure(excel);

        await operation();
        expect(stateOf(excel)).toEqual(finished);
      }
    }
  }
}

function lockedAndIntact(excel) {
  expect(SHEETS.map((name) => excel.workbook.sheet(name).protection?.password)).toEqual([PASSWORD, PASSWORD]);
  expect(excel.values("Datos!A2:B3")).toEqual([
    ["1-2-3", 4],
    ["7-8", 5],
  ]);
  expect(excel.workbook.needlessPasswords).toBe(0);
}

describe("a batch that fails midway", () => {
  test.each([
    ["activating", () => applyPlan(PLAN, PASSWORD)],
    ["adding rows", () => addRows(GROWTH, PASSWORD)],
    ["unlocking", () => unlockSheets(SHEETS, PASSWORD)],
    ["writing", () => writeCells([{ sheet: "Datos", row: 2, column: 1, value: 5 }])],
  ])("while %s leaves the sheets locked and what was typed intact; a second run finishes", (_, operation) =>
    failEveryBatch(inUse, operation, lockedAndIntact),
  );

  test("while locking is finished by a second run", () =>
    failEveryBatch(
      (excel) => inUse(excel).then(() => unlockSheets(SHEETS, PASSWORD)),
      () => lockSheets(SHEETS, PASSWORD),
      (excel) => expect(excel.value("Datos!A3")).toBe("7-8"),
    ));

  test("while drawing leaves the workbook empty for a second run (office-js 3323)", () =>
    failEveryBatch(
      reset,
      () => drawWorkbook(DRAWING),
      (excel) => expect(excel.sheetNames).toEqual(["Hoja1"]),
      4,
    ));

  test.each([4, 5, 6])(
    "after the drawing is complete (batch %d) costs only a spare blank sheet",
    async (skip) => {
      const excel = await startExcel();
      excel.failBatch({ skip, share: 0 });
      await drawWorkbook(DRAWING);
      expect(excel.sheetNames).toEqual(["Hoja1", ...SHEETS]);
    },
  );

  test("says so when even locking again fails", async () => {
    const excel = await startExcel();
    await inUse(excel);
    excel.failBatch({ skip: 1 });
    excel.failBatch({ skip: 2 });
    await expect(applyPlan(PLAN, PASSWORD)).rejects.toMatchObject({ code: "stillUnlocked" });
    await applyPlan(PLAN, PASSWORD);
    lockedAndIntact(excel);
  });

  test("a cell being edited is reported at once, not waited for (office-js 806)", async () => {
    const excel = await startExcel();
    await inUse(excel);
    excel.user.startEditing();
    await expect(applyPlan(PLAN, PASSWORD)).rejects.toMatchObject({ code: "editing" });
    await expect(readWorkbook()).rejects.toMatchObject({ code: "editing" });
  });
});
