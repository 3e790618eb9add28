import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startBrowser } from "../host/browser";
import { TestExcel } from "../host/excel";

const OFFICE_JS = "https://appsforoffice.microsoft.com/lib/1/hosted/office.js";
const folder = mkdtempSync(join(tmpdir(), "rokugan-host-"));
let browser;

beforeAll(async () => {
  writeFileSync(join(folder, "taskpane.html"), `<!doctype html><script src="${OFFICE_JS}"></script>`);
  browser = await startBrowser(folder);
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test("office.js in Chromium writes to the test workbook and hears the user's edits", async () => {
  const excel = await TestExcel.open();
  const pane = await browser.openPane(excel);
  await pane.page.evaluate(async () => {
    await Office.onReady();
    await Excel.run(async (context) => {
      context.workbook.worksheets.getItem("Hoja1").getRange("A1").formulas = [["=B1*2"]];
      await context.sync();
      context.workbook.worksheets.onChanged.add(async (event) => (document.title = event.address));
    });
  });

  excel.user.type("Hoja1!B1", "21");
  await pane.page.waitForFunction(() => document.title === "B1");
  expect(excel.value("Hoja1!A1")).toBe(42);
  expect([pane.errors, pane.blocked]).toEqual([[], []]);
  await pane.close();
});

test("a plain web page gets no office.js", async () => {
  const pane = await browser.openWebPage();
  expect(await pane.page.evaluate(() => typeof Office)).toBe("undefined");
  expect(pane.blocked).toEqual([OFFICE_JS]);
  await pane.close();
});
