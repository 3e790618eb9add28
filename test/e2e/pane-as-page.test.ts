import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readWorkbookFile } from "../../src/files/read";
import { chronicled } from "../../src/game/chronicle";
import { cellName } from "../../src/sheets/address";
import { openBook } from "../../src/sheets/open";
import { locate } from "../../src/sheets/reading";
import { played } from "../autoplay/played";
import { startBrowser } from "../host/browser";
import { DIST, OFFICE_JS } from "../host/dist";
import {
  button,
  campaign,
  chooseFile,
  downloadFrom,
  finding,
  march,
  masterFile,
  openTab,
  playerFile,
  ready,
  sees,
  violations,
  WIDE,
} from "./pane";

let browser;
let pane;

beforeAll(async () => {
  browser = await startBrowser();
});

afterEach(async () => {
  await pane.close();
  expect(pane.errors).toEqual([]);
  expect(pane.blocked.filter((url) => !url.endsWith("/office.js"))).toEqual([]);
});

afterAll(() => browser?.close());

const reopen = async (bytes) => openBook(await readWorkbookFile(bytes));

async function open(file, options = {}) {
  const bytes = await file;
  pane = await browser.openWebPage({ viewport: WIDE, ...options });
  await chooseFile(pane.page, "mi-ficha.xlsx", bytes);
  await ready(pane.page);
  await openTab(pane.page, "Hojas");
  const opened = await reopen(bytes);
  const nameOf = (list, index, field) => cellName(locate(opened.reading, { list, index, field }));
  return { page: pane.page, opened, nameOf };
}

const secondTurn = () => chronicled(played(campaign, 1)[0], ({ code }) => code);

const cell = (page, name) => page.locator(`#cell-${name}`);

async function openMarch(options?) {
  const { page, opened, nameOf } = await open(playerFile(), options);
  const { code, ...routes } = march();
  const index = opened.orders.units.findIndex(({ unit }) => unit === code);
  const [action, route] = ["action1", "target1"].map((field) => nameOf("units", index, field));
  return { page, index, action, route, ...routes };
}

async function type(page, name, text) {
  await cell(page, name).click();
  await page.keyboard.type(`${text}\n`);
}

test.each([
  ["a player's first sheet", "Mapa", () => playerFile()],
  ["a later one", "Informe", () => playerFile(secondTurn())],
  ["the master's workbook", "Semana", masterFile],
  ["one with errors", "Hojas", () => masterFile({ ...campaign, stations: campaign.stations.slice(1) })],
])("%s opens on %s", async (_, tab, file) => {
  pane = await browser.openWebPage();
  await chooseFile(pane.page, "libro.xlsx", await file());
  await ready(pane.page);
  expect(await pane.page.getByRole("tab", { selected: true }).first().innerText()).toBe(tab);
});

test("a player orders from a drop-down, mends a bad route, and saves a file that holds the order", async () => {
  const { page, index, action, route, good, bad } = await openMarch();
  await cell(page, action).dblclick();
  expect(await violations(page)).toEqual([]);
  await page.getByRole("option", { name: "Mover" }).click();
  await type(page, route, bad);
  await finding(page, `Turno!${route}`).getByText("No permitido").click();
  expect(await cell(page, route).getAttribute("aria-invalid")).toBe("true");
  expect(await violations(page)).toEqual([]);

  await page.keyboard.type(`${good}\n`);
  await finding(page, `Turno!${route}`).waitFor({ state: "detached" });
  const saved = await downloadFrom(page, "Guardar");
  expect(saved.name).toBe("mi-ficha.xlsx");
  expect((await reopen(saved.bytes)).orders.units[index]).toMatchObject({ action1: "Mover", target1: good });
  await page.getByText("Cambios sin guardar").waitFor({ state: "detached" });
});

test("unsaved orders survive a reload, and the opening of another file", async () => {
  const { page, route, bad } = await openMarch();
  await type(page, route, bad);
  await sees(page, "Cambios sin guardar");
  await page.reload();
  await cell(page, route).getByText(bad).waitFor();

  await button(page, "Cerrar el archivo").click();
  await button(page, "Como máster").click();
  await ready(page);
  await button(page, "Cerrar el archivo").click();
  await button(page, "Continuar").click();
  await cell(page, route).getByText(bad).waitFor();
});

test("an order can be given, and taken back, by keyboard alone", async () => {
  const { page, nameOf } = await open(playerFile());
  const action = nameOf("units", 1, "action1");
  await page.getByRole("grid").waitFor();
  while (!(await page.getByRole("grid").evaluate((grid) => grid.contains(document.activeElement))))
    await page.keyboard.press("Tab");
  for (const key of ["Home", "ArrowDown"]) await page.keyboard.press(key);
  await page.keyboard.press("x");
  await page.getByRole("alert").getByText("está bloqueada").waitFor();

  while ((await cell(page, action).getAttribute("aria-selected")) !== "true")
    await page.keyboard.press("ArrowRight");
  await page.keyboard.type("mov");
  for (const key of ["ArrowDown", "Tab"]) await page.keyboard.press(key);
  await cell(page, action).getByText("Mover").waitFor();
  await page.keyboard.press("Control+z");
  await cell(page, action).getByText("Mover").waitFor({ state: "detached" });

  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("grid", { name: "Inicio" }).waitFor();
});

test("the master's red cells follow an edit, and rows added on the page are in the saved file", async () => {
  const { page, nameOf } = await open(masterFile());
  const index = campaign.troops.findIndex(({ army }) => army === campaign.armies[0].code);
  await openTab(page, "Ejércitos");
  const army = page
    .getByRole("row")
    .filter({ has: page.getByText(campaign.armies[0].code, { exact: true }) });
  const before = await army.textContent();
  await openTab(page, "Tropas");
  await type(page, nameOf("troops", index, "at"), "77");
  await openTab(page, "Ejércitos");
  await army.filter({ hasNotText: before }).waitFor();

  const reach = (opened) => opened.reading.layouts.get("Tropas").last;
  await openTab(page, "Libro");
  await page.getByLabel("Hoja").selectOption("Tropas");
  await button(page, "Añadir filas").click();
  await sees(page, "10 filas añadidas");
  const saved = await reopen((await downloadFrom(page, "Guardar")).bytes);
  expect(saved.campaign.troops[index].at).toBe(77);
  expect(reach(saved)).toBe(reach(await reopen(await masterFile())) + 10);
});

test("a pasted block fills grey cells, and is refused whole if it reaches a locked one", async () => {
  const { page, nameOf } = await open(playerFile());
  async function paste(at, text) {
    await cell(page, at).click();
    await page.getByRole("grid").evaluate((grid, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      grid.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }
  await paste(nameOf("units", 0, "action1"), "Mover\t1-2\r\nMover\t3-4\r\n");
  await cell(page, nameOf("units", 1, "target1"))
    .getByText("3-4")
    .waitFor();

  const first = nameOf("units", 2, "action1");
  await paste(first, "Mover\n".repeat(500));
  await page.getByRole("alert").getByText("está bloqueada").waitFor();
  expect(await cell(page, first).innerText()).toBe("");
});

test("the court's list names the objective chosen, and a reward of one point is singular", async () => {
  const missionList = campaign.missionList.map((design) => ({ ...design, points: 1 }));
  const missions = [{ ...campaign.missions[0], player: campaign.players[0].id }];
  const { page } = await open(playerFile({ ...campaign, missionList, missions }));
  await openTab(page, "Corte");
  await sees(page, /Premio: 1 punto\b/);
  await page.getByLabel("Elige tu objetivo").selectOption("6");
  await page.getByRole("group", { name: "Elegir objetivo" }).getByText("6. Pactar alianzas").waitFor();
});

test("only the rows in view are drawn", async () => {
  const { page } = await open(masterFile());
  await openTab(page, "Tropas");
  const grid = page.getByRole("grid", { name: "Tropas" });
  await grid.press("Control+ArrowDown");
  const rows = Number(await grid.getAttribute("aria-rowcount"));
  await grid.locator(`[aria-rowindex="${rows - 1}"]`).waitFor();
  expect(await grid.getByRole("row").count()).toBeLessThan(rows / 2);
  await grid.getByRole("columnheader", { name: "At", exact: true }).waitFor();
});

test("a dropped file opens, and one that is no workbook is refused without closing it", async () => {
  pane = await browser.openWebPage();
  const { page } = pane;
  const drop = (name, bytes) =>
    page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...bytes]],
    );
  await button(page, "Elegir un archivo").waitFor();
  await drop("ficha.xlsx", await playerFile());
  await ready(page);
  await drop("carta.xlsx", Buffer.from("Querido máster:"));
  await page.getByRole("alert").locator("strong").waitFor();
  await sees(page, "ficha.xlsx");
});

test("the page starts although office.js never arrives", async () => {
  pane = await browser.openWebPage();
  await pane.page.route("**/office.js", () => {});
  await pane.page.reload({ waitUntil: "commit" });
  await button(pane.page, "Como jugador").click();
  await pane.page.getByRole("application").waitFor();
});

test("the page starts when office.js arrives and finds no Excel", async () => {
  pane = await browser.openWebPage();
  const { page } = pane;
  await page.route("**/lib/1/hosted/**", (route) =>
    route.fulfill({ path: join(OFFICE_JS, route.request().url().split("/hosted/")[1]) }),
  );
  await page.reload();
  await button(page, "Como jugador").click();
  await page.getByRole("application").waitFor();
  expect(await page.evaluate(() => Office.onReady().then(({ host }) => host))).toBeNull();
});

test("two browser tabs with one draft each keep their own orders", async () => {
  const { page, route, good, bad } = await openMarch();
  await type(page, route, bad);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, "Continuar").click();
  await type(other, route, good);
  await type(page, route, "1");
  await other.reload();
  await cell(other, route).getByText(good).waitFor();
});

test("the language is Spanish until another is chosen, and the choice is remembered", async () => {
  pane = await browser.openWebPage({ path: "taskpane.html?sample=player", locale: "en-US" });
  await ready(pane.page);
  await pane.page.getByLabel("Idioma").selectOption("en");
  await button(pane.page, "Save").waitFor();
  await pane.page.reload();
  await button(pane.page, "Save").waitFor();
  expect(await pane.page.locator("html").getAttribute("lang")).toBe("en");
});

test.each([
  ["light", 320],
  ["dark", 1360],
])("every screen passes axe-core and fits the window: %s, %d px", async (colorScheme, width) => {
  pane = await browser.openWebPage({ colorScheme, viewport: { width, height: 720 } });
  const { page } = pane;
  async function expectSound(landmark) {
    await landmark.waitFor();
    expect(await violations(page)).toEqual([]);
    expect(await page.locator("#panel").evaluate((panel) => panel.scrollWidth)).toBeLessThanOrEqual(width);
  }
  await expectSound(button(page, "Elegir un archivo"));
  await button(page, "Como máster").click();
  await ready(page);
  await expectSound(button(page, "Elegir archivos"));
  await openTab(page, "Hojas");
  await expectSound(page.getByRole("grid"));
  for (const [tab, action] of [
    ["Revisar", "Validar ahora"],
    ["Cuentas", "Recalcular"],
    ["Libro", "Añadir filas"],
  ]) {
    await openTab(page, tab);
    await expectSound(button(page, action));
  }
});

test("the page loads at most 250 KB, gzipped, before first use", async () => {
  pane = await browser.openWebPage();
  await button(pane.page, "Elegir un archivo").waitFor();
  const urls = await pane.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  const files = urls.filter((url) => url.startsWith(browser.origin)).map((url) => new URL(url).pathname);
  const sizes = ["taskpane.html", ...files].map((file) => gzipSync(readFileSync(join(DIST, file))).length);
  expect(files).toContain("/functions.js");
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(250_000);
});
