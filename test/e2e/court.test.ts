import { readWorkbookFile } from "../../src/files/read";
import { writeXlsx } from "../../src/files/write";
import { chronicled } from "../../src/game/chronicle";
import { resolve } from "../../src/game/resolve";
import { NO_ORDERS } from "../../src/game/state/orders";
import { viewFor } from "../../src/game/view";
import * as texts from "../../src/i18n/es";
import { findingsOf } from "../../src/sheets/findings";
import { openBook } from "../../src/sheets/open";
import { drawPlayer } from "../../src/sheets/rokugan/player";
import { startBrowser } from "../host/browser";
import { TestExcel } from "../host/excel";
import {
  button,
  campaign,
  chooseFile,
  downloadFrom,
  masterFile,
  openTab,
  playerFile,
  ready,
  sees,
  violations,
} from "./pane";

let browser;
let pane;

beforeAll(async () => {
  browser = await startBrowser();
});

afterEach(async () => {
  await pane.close();
  expect(pane.errors).toEqual([]);
});

afterAll(() => browser?.close());

const LETTER = "=1+1 <b>Paz</b>";

/** The Emperor has called the Lion to arms, and his envoy has brought a letter to the Lion's capital. */
function summoned() {
  const { station } = campaign.settlements.find(({ owner }) => owner === "leon");
  const envoy = campaign.personalities.find(({ owner, leads }) => owner === "imperial" && !leads);
  const start = {
    ...campaign,
    personalities: campaign.personalities.map((one) => (one === envoy ? { ...one, station } : one)),
  };
  const imperial = {
    ...NO_ORDERS,
    court: [{ action: "Llamar a las armas", target: "leon", detail: "Al norte" }],
    letters: [{ to: "leon", by: "personalidad", route: envoy.code, text: LETTER, gift: "" }],
  };
  return chronicled(resolve(start, { imperial }), texts.events(start));
}

async function open(bytes, tab) {
  pane = await browser.openWebPage();
  await chooseFile(pane.page, "libro.xlsx", await bytes);
  await ready(pane.page);
  await openTab(pane.page, tab);
  return pane.page;
}

test("a player reads a letter as a sealed scroll, answers a demand and gives the daimyo's orders", async () => {
  const page = await open(writeXlsx(drawPlayer(viewFor(summoned(), "leon"))), "Informe");
  expect(await page.getByRole("article").getByRole("blockquote").innerText()).toBe(LETTER);
  expect(await violations(page)).toEqual([]);

  await openTab(page, "Corte");
  const demand = page.getByRole("group").filter({ hasText: "Te llama a las armas: «Al norte»" }).last();
  await demand.getByText("2 de gloria y 5 de honor").waitFor();
  await demand.getByRole("button", { name: "Rechazar" }).click();
  await page.getByLabel("Elige tu objetivo").selectOption("9");
  await page.getByLabel("Familia", { exact: true }).selectOption("grulla");
  await button(page, "Añadir la orden").click();
  expect(await violations(page)).toEqual([]);

  const saved = openBook(await readWorkbookFile((await downloadFrom(page, "Guardar")).bytes));
  expect(saved.orders.answers).toEqual([{ number: "1", answer: "rechazar" }]);
  expect(saved.orders.court).toEqual([
    { action: "Elegir objetivo", target: "9", detail: "" },
    { action: "Dar papeles", target: "grulla", detail: "" },
  ]);
  expect(findingsOf(saved, texts).filter(({ gravity }) => gravity !== "warning")).toEqual([]);
});

test("the master reads the report as any one family does", async () => {
  const page = await open(masterFile(summoned()), "Informe");
  await sees(page, LETTER);
  await page.getByLabel("Lo que lee").selectOption("grulla");
  await page.getByText(LETTER).waitFor({ state: "detached" });
  await page.getByLabel("Lo que lee").selectOption("leon");
  expect(await page.getByRole("blockquote").innerText()).toBe(LETTER);
});

test("the pane says when Excel has kept the functions of another release", async () => {
  const notice = "Excel no tiene las funciones al día";
  const excel = await TestExcel.open(await playerFile());
  pane = await browser.openPane(excel);
  const { page } = pane;
  await ready(page);
  await openTab(page, "Revisar");
  expect(await page.getByText(notice).count()).toBe(0);

  await page.route("**/functions.js", async (route) =>
    route.fulfill({ body: `${await (await route.fetch()).text()};functionsRulesVersion = "older"` }),
  );
  await page.reload();
  await ready(page);
  await openTab(page, "Revisar");
  await sees(page, notice);
  expect(excel.settings["Office.ForceRefreshCustomFunctionsCache"]).toBe(true);
});
