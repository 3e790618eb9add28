import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Workbook } from "exceljs";
import { readWorkbookFile } from "../../src/files/read";
import { openBook } from "../../src/sheets/open";
import { ORDER_SHEETS } from "../../src/sheets/rokugan/player";
import { emptyFolder, json } from "../cli/rokugan";
import { startBrowser } from "../host/browser";
import { TestExcel } from "../host/excel";
import { button, chooseFile, downloadFrom, openTab, ready, sees, violations, WIDE } from "./pane";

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

const reopen = async (bytes) => openBook(await readWorkbookFile(new Uint8Array(bytes)));

/** The sample campaign on disk, with `played` turns behind it. */
function campaignAfter(played: number) {
  const dir = emptyFolder();
  json("new", dir, "--seed", "mapa");
  for (let turn = 0; turn < played; turn++) for (const step of ["autoplay", "resolve"]) json(step, dir);
  const number = String(played + 1).padStart(3, "0");
  const folder = join(dir, `turno-${number}`);
  const [player, master] = [`fichas/grulla-${number}.xlsx`, `master-${number}.xlsx`].map((path) =>
    readFileSync(join(folder, path)),
  );
  return { dir, folder, player, master };
}

let underWay;
const midGame = () => (underWay ??= campaignAfter(3));

async function onPage(bytes, options = {}) {
  pane = await browser.openWebPage({ viewport: WIDE, ...options });
  await chooseFile(pane.page, "ficha.xlsx", bytes);
  await ready(pane.page);
  await openTab(pane.page, "Mapa");
  await pane.page.getByRole("application").waitFor();
  return pane.page;
}

async function inExcel(bytes) {
  const excel = await TestExcel.open(bytes);
  pane = await browser.openPane(excel);
  await ready(pane.page);
  await openTab(pane.page, "Mapa");
  return { excel, page: pane.page };
}

const group = (page, name) => page.getByRole("group", { name, exact: typeof name === "string" });
const rowsOf = (page, name) => group(page, name).getByRole("listitem").getByRole("button");
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

/** The rings of the routes that carry no warning. */
const rings = (page) => page.getByRole("application").getByRole("button", { name: /^Mover a [^·]+$/ });

/** Presses something that writes cells, and waits until the page shows that it has. */
async function order(page, control) {
  const details = page.getByRole("region", { name: "Detalles" });
  const before = await details.innerHTML();
  await control.click();
  while ((await details.innerHTML()) === before) await page.waitForTimeout(20);
}

/** Orders for every unit, a troop to train and a letter. Only the letter's words are typed. */
async function fillTurn(page) {
  await rowsOf(page, "Unidades").first().click();
  while (await button(page, "Siguiente unidad").isVisible()) {
    const card = group(page, "Darle cartas").locator("button:not([title='Pulsa para quitarlo'])");
    while ((await card.count()) > 0) await order(page, card.first());
    await rings(page).first().click();
    await group(page, "Acción 1")
      .getByText(/Mover · /)
      .waitFor();
    await group(page, "Acción 2").getByRole("button", { name: "Defender", exact: true }).click();
    await button(page, "a cualquiera").click();
    await button(page, "Quitar la acción 2").waitFor();
    await order(page, button(page, "Siguiente unidad"));
  }
  await rowsOf(page, "Asentamientos").first().click();
  await order(page, group(page, "Entrenar tropas").getByRole("button").first());
  expect(await violations(page)).toEqual([]);
  await button(page, "Volver a la lista").click();

  await button(page, "Escribir un mensaje").click();
  await page.getByLabel("Para", { exact: true }).selectOption("leon");
  await page
    .getByRole("button", { name: /^Enviar a / })
    .first()
    .click();
  await page.getByLabel("Texto").fill("Paz en la frontera.");
  expect(await violations(page)).toEqual([]);
  await button(page, "Añadir a la ficha").click();
  await rowsOf(page, "Mensajes").waitFor();

  await button(page, "Repasar antes de enviar").click();
  await sees(page, "No quedan unidades sin órdenes");
  await sees(page, "Todo en orden");
  expect(await violations(page)).toEqual([]);
}

async function expectResolved({ dir, folder }, bytes) {
  const { orders } = await reopen(bytes);
  const marches = orders.units.filter(({ action1 }) => action1 === "Mover");
  expect(marches.length).toBeGreaterThan(10);
  mkdirSync(join(folder, "recibidas"), { recursive: true });
  writeFileSync(join(folder, "recibidas", "mi turno.xlsx"), bytes);

  const { status, players, events } = json("resolve", dir, "--missing-ok");
  const { sheets } = players.find(({ player }) => player === "grulla");
  expect([status, sheets]).toMatchObject([0, [{ played: true, findings: [] }]]);
  const told = (wanted) => events.filter(({ code }) => code === wanted);
  expect(
    told("marched")
      .map(({ route }) => route.join("-"))
      .sort(),
  ).toEqual(marches.map(({ target1 }) => target1).sort());
  expect(told("trainingBegun")).toHaveLength(1);
  expect(told("letterRead")).toMatchObject([{ reader: "leon", text: "Paz en la frontera." }]);
  expect([...told("orderVoid"), ...told("orderFailed")]).toEqual([]);
}

test("on the web page a turn is filled by clicks, survives a reload, and resolves with no findings", async () => {
  const campaign = campaignAfter(0);
  const page = await onPage(campaign.player);
  await fillTurn(page);
  await page.reload();
  await ready(page);
  await expectResolved(campaign, (await downloadFrom(page, "Guardar")).bytes);
});

/** The test Excel cannot save, so what its turn sheets hold is copied into the file that it opened. */
async function saved(excel, bytes) {
  const workbook = await new Workbook().xlsx.load(bytes);
  for (const { name } of ORDER_SHEETS) {
    const sheet = workbook.getWorksheet(name);
    for (let row = 1; row <= sheet.rowCount; row++) {
      for (let column = 1; column <= sheet.columnCount; column++) {
        const cell = sheet.getCell(row, column);
        const address = `${name}!${cell.address}`;
        if (!excel.format(address).locked) cell.value = excel.value(address) || null;
      }
    }
  }
  return Buffer.from(await workbook.xlsx.writeBuffer());
}

test("in Excel a turn is filled by clicks in a narrow pane, and resolves with no findings", async () => {
  const campaign = campaignAfter(0);
  const { excel, page } = await inExcel(campaign.player);
  await fillTurn(page);
  await expectResolved(campaign, await saved(excel, campaign.player));
});

test("in Excel the map follows the selected row, and the order typed in it", async () => {
  const { player } = midGame();
  const { view } = await reopen(player);
  const { excel, page } = await inExcel(player);
  const [{ code }, { station }] = [view.troops.find(({ army }) => !army), view.settlements[0]];
  excel.user.select(excel.cell("Turno", "Objetivo 1", code));
  await heading(page, code);
  excel.user.type(excel.cell("Turno", "Acción 1", code), "Mover");
  await group(page, "Acción 1").locator("strong", { hasText: "Mover" }).waitFor();
  await sees(page, /^Falta/);
  excel.user.select(excel.cell("Asentamientos", "Acción", 1));
  await heading(page, `(${station})`);
});

test("an order is given, and a route bent, with the keyboard alone", async () => {
  const { player } = midGame();
  const { view } = await reopen(player);
  const { code } = view.personalities.find(({ leads, inCastle, captor }) => !leads && !inCastle && !captor);
  const page = await onPage(player);
  async function tabTo(control, key = "Tab") {
    await control.waitFor();
    for (let presses = 0; !(await control.evaluate((it) => it === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(120);
      await page.keyboard.press(key);
    }
  }
  const enter = (control, key?) => tabTo(control, key).then(() => page.keyboard.press("Enter"));

  await tabTo(page.getByRole("searchbox", { name: "Buscar en el mapa" }));
  await page.keyboard.type(code);
  await page.keyboard.press("Enter");
  await heading(page, code);
  await enter(button(page, "Mover"));
  await enter(
    group(page, "Acción 1")
      .getByRole("button", { name: /\(\d+\)$/ })
      .first(),
  );
  await enter(button(page, "Alargar la ruta"));
  await enter(page.getByRole("application").getByRole("button").first(), "Shift+Tab");
  await enter(button(page, "Acción libre"));
  await tabTo(page.getByLabel("Qué hace, con tus palabras"));
  await page.keyboard.type("Reza en el camino\n");
  await button(page, "Quitar la acción 2").waitFor();

  const { orders } = await reopen((await downloadFrom(page, "Guardar")).bytes);
  expect(orders.units.find(({ unit }) => unit === code)).toMatchObject({
    action1: "Mover",
    target1: expect.stringMatching(/^\d+-\d+-\d+$/),
    action2: "Acción libre",
    target2: "Reza en el camino",
  });
});

test("a station is picked where it is drawn, after the map has been dragged", async () => {
  const page = await onPage(midGame().player, { reducedMotion: "reduce" });
  await button(page, "Acercar").click();
  await rowsOf(page, "Unidades").first().click();
  const ring = page.getByRole("application").getByRole("button").first();
  const settled = () =>
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100)))");
  await settled();
  const [, place] = /^Mover a (.+?\))/.exec(await ring.getAttribute("aria-label"));
  const { x, y, width, height } = await ring.boundingBox();
  const [across, down] = [x + width / 2, y + height / 2];
  await button(page, "Volver a la lista").click();
  await page.mouse.move(across, down);
  await page.mouse.down();
  await page.mouse.move(across + 40, down + 30, { steps: 4 });
  await page.mouse.up();
  // The click that ends a drag is swallowed until a timer has run.
  await settled();
  await heading(page, "Tus órdenes");
  await page.mouse.click(across + 40, down + 30);
  await heading(page, place);
});

test("the master steps through the turn, looks through a player's eyes, and saves a picture", async () => {
  const { master } = midGame();
  const { campaign } = await reopen(master);
  const page = await onPage(master);
  const battles = campaign.chronicle.filter(({ mark }) => mark === "battle");
  expect(battles.length).toBeGreaterThan(0);
  const clashes = rowsOf(page, "Batallas y conquistas");
  let seen = 0;
  while (!(await page.getByRole("status").filter({ hasText: "Al empezar" }).isVisible())) {
    await button(page, "Paso anterior").click();
    seen += await clashes.count();
  }
  expect(seen).toBe(battles.length);
  expect(await violations(page)).toEqual([]);

  const { name, bytes } = await downloadFrom(page, "Guardar como imagen");
  const png = Buffer.from(bytes);
  expect([name, png.toString("latin1", 1, 4)]).toEqual(["mapa-003.png", "PNG"]);
  expect(png.length).toBeGreaterThan(500_000);

  const known = campaign.sightings.filter(({ viewer }) => viewer === "grulla").map(({ code }) => code);
  const hidden = campaign.troops.findLast(({ owner, code }) => owner !== "grulla" && !known.includes(code));
  async function timesFound() {
    const box = page.getByRole("searchbox");
    await box.fill(hidden.code);
    const count = await page.getByText(hidden.code, { exact: true }).count();
    await box.clear();
    return count;
  }
  expect(await timesFound()).toBe(1);
  await page.getByLabel("Lo que ve").selectOption("grulla");
  expect(await timesFound()).toBe(0);
});

test("a letter that was never added survives a reload, and the last check recalls it", async () => {
  const page = await onPage(midGame().player);
  await button(page, "Escribir un mensaje").click();
  await page.getByLabel("Texto").fill("Querido primo:");
  await button(page, "Añadir a la ficha").click();
  await sees(page, /^Falta/);
  await page.reload();
  await ready(page);
  await openTab(page, "Revisar");
  await button(page, "Terminar el mensaje").click();
  expect(await page.getByLabel("Texto").inputValue()).toBe("Querido primo:");
});

test("the best army is ordered with one press", async () => {
  const page = await onPage(campaignAfter(0).player);
  await openTab(page, "Combate");
  const all = page.getByRole("rowheader", { name: /^Todas/ });
  await all.getByRole("button", { name: "Ordenar que se forme" }).click();
  await all.getByText("Así queda este turno").waitFor();
  await openTab(page, "Mapa");
  await sees(page, /^Unirse · /);
});

test("the forecast explains the battle whose square is pressed", async () => {
  const page = await onPage(midGame().player);
  await rowsOf(page, "Unidades").first().click();
  await button(page, "Prever un combate").click();
  const verdict = (result) => page.locator("strong", { hasText: result }).waitFor();
  await page.locator("svg rect").last().click();
  await verdict("Derrota");
  await page.getByLabel("Ataque del rival").fill("0");
  await verdict("Empate");
  await page.getByLabel("Defensa del rival").fill("0,5");
  await verdict("Victoria");
  await page.getByLabel("Defensa del rival").fill("mucha");
  await sees(page, "No es un número.");
});

test.each([
  ["es", "dark", ["Combate", "Cuentas", "Revisar"]],
  ["en", "light", ["Battle", "Accounts", "Check"]],
  ["fr", "dark", ["Combat", "Comptes", "Vérifier"]],
])("in %s and %s, every screen fits 320 px and passes axe-core", async (language, colorScheme, tabs) => {
  const page = await onPage(midGame().player, { colorScheme, viewport: { width: 320, height: 720 } });
  await page.getByLabel("Idioma").selectOption(language);
  await page.getByRole("tab", { name: tabs[1] }).waitFor();
  async function inspect() {
    expect(await violations(page)).toEqual([]);
    const spills = (areas) => areas.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.ariaLabel);
    expect(await page.locator("[role=tabpanel], section").evaluateAll(spills)).toEqual([]);
  }
  await page.locator("summary").click();
  await inspect();
  await page.getByRole("listitem").getByRole("button").first().click();
  await inspect();
  for (const tab of tabs) {
    await openTab(page, tab);
    await page
      .getByRole("heading", { level: 2, name: /comba|battle|treasury|tr[eé]sor|tesoro|envi|envoi|sending/ })
      .first()
      .waitFor();
    await inspect();
  }
});
