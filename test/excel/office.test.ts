import {
  connect,
  loadOnOpen,
  openAsNewWorkbook,
  openInBrowser,
  refreshFunctionsOnOpen,
} from "../../src/excel/office";
import { startExcel } from "../host/node";

test("without office.js there is no Excel", async () => {
  globalThis.Office = undefined;
  expect(await connect()).toBeUndefined();
});

test.each([
  { language: "es-ES", dark: false },
  { language: "fr-FR", dark: true },
])("Excel tells its language and theme: %j", async (surroundings) => {
  await startExcel(undefined, surroundings);
  expect(await connect()).toEqual(surroundings);
});

test.each([undefined, {}])("an Excel whose theme is %j counts as light", async (officeTheme) => {
  await startExcel(undefined, { dark: true });
  globalThis.Office = { ...Office, context: { displayLanguage: "es-ES", officeTheme } };
  expect(await connect()).toEqual({ language: "es-ES", dark: false });
});

test("the add-in can ask to start with the workbook", async () => {
  const excel = await startExcel();
  await loadOnOpen();
  expect(excel.loadsOnOpen).toBe(true);
});

test("the add-in can ask for its functions to be fetched again, until they are fresh", async () => {
  const excel = await startExcel();
  refreshFunctionsOnOpen(false);
  expect(excel.settings).toEqual({});
  for (const stale of [true, false]) {
    refreshFunctionsOnOpen(stale);
    expect(excel.settings).toEqual({ "Office.ForceRefreshCustomFunctionsCache": stale });
  }
});

test("a page opens through Excel, or by itself where Excel has no call for it", async () => {
  const excel = await startExcel();
  openInBrowser("https://example.org/a");
  expect(excel.openedUrls).toEqual(["https://example.org/a"]);

  await startExcel(undefined, { sets: { OpenBrowserWindowApi: undefined } });
  globalThis.window = { open: jest.fn() };
  openInBrowser("https://example.org/b");
  expect(window.open).toHaveBeenCalledWith("https://example.org/b", "_blank", "noopener");
  delete globalThis.window;
});

test("a file opens as a new workbook, and a failure is reported (office-js 2700, 3646)", async () => {
  const excel = await startExcel();
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  await openAsNewWorkbook(bytes);
  expect([...excel.createdWorkbooks[0]]).toEqual([...bytes]);

  excel.failBatch();
  await expect(openAsNewWorkbook(bytes)).rejects.toMatchObject({ code: "unexpected" });
});
