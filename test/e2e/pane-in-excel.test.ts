import { unzipSync } from "fflate";
import { startBrowser } from "../host/browser";
import { TestExcel } from "../host/excel";
import { newCampaign } from "../../src/game/setup/new-campaign";
import {
  button,
  campaign,
  downloadFrom,
  finding,
  march,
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
  expect([pane.errors, pane.blocked]).toEqual([[], []]);
});

afterAll(() => browser?.close());

async function open(file?, options?) {
  const excel = await TestExcel.open(await file, options);
  pane = await browser.openPane(excel);
  if (file) await ready(pane.page);
  return { excel, page: pane.page };
}

const soldier = campaign.troops.find(({ army }) => army);
const totalOf = (excel) => excel.cell("Ejércitos", "Ataque total", soldier.army);

test("a player's workbook is activated, guards its red cells, and finds a bad route until it is mended", async () => {
  const { excel, page } = await open(playerFile());
  const total = excel.cell("Ejércitos", "Ataque total", 1);
  expect(excel.formula(total)).toContain("ROKUGAN.ATAQUE_TOTAL");
  expect([excel.errors(), excel.loadsOnOpen]).toEqual([[], true]);
  expect(() => excel.user.type(total, "99")).toThrow(/locked|protected/i);

  const { code, good, bad } = march();
  const route = excel.cell("Turno", "Objetivo 1", code);
  excel.user.type(excel.cell("Turno", "Acción 1", code), "Mover");
  excel.user.type(route, bad);
  await finding(page, route).getByText("No permitido").click();
  await expectSoon(() => excel.selection, route);
  expect(await violations(page)).toEqual([]);

  excel.user.type(route, "hacia el norte");
  await finding(page, route).getByText("No se entiende").waitFor();

  excel.user.type(route, good);
  await finding(page, route).waitFor({ state: "detached" });
  expect(await page.getByText(/\d error/).count()).toBe(0);
});

async function expectSoon(read, wanted) {
  for (let tries = 0; tries < 200 && read() !== wanted; tries++)
    await new Promise((done) => setTimeout(done, 25));
  expect(read()).toBe(wanted);
}

test("in the master's workbook an army's total follows a troop's At, and the accounts its upkeep", async () => {
  const { excel, page } = await open(masterFile());
  const before = excel.value(totalOf(excel));
  excel.user.type(excel.cell("Tropas", "At", soldier.code), String(soldier.at + 30));
  expect(excel.value(totalOf(excel))).toBeGreaterThan(before);

  await openTab(page, "Cuentas");
  const { family } = campaign.players.find(({ id }) => id === soldier.owner);
  const upkeep = page.getByRole("row", { name: family }).getByRole("cell").nth(2);
  const paid = Number((await upkeep.innerText()).replace(",", "."));
  excel.user.type(excel.cell("Tropas", "Mant", soldier.code), String(soldier.upkeep + 100));
  await upkeep.getByText(String(paid + 100).replace(".", ",")).waitFor();
  expect(await page.getByRole("rowheader").count()).toBe(campaign.players.length);
  expect(await violations(page)).toEqual([]);

  await openTab(page, "Revisar");
  const at = excel.cell("Tropas", "At", soldier.code);
  excel.user.clear(at);
  await finding(page, at).waitFor();
});

test("with 2,000 troops, validating takes at most 3 round trips and activating at most 6", async () => {
  const large = newCampaign({ seed: "large", players: 40, troops: 50 });
  const { excel, page } = await open(masterFile(large), { manualCalculation: true });
  expect(excel.roundTrips).toBeLessThanOrEqual(6);
  const red = excel.cell("Ejércitos", "Ataque total", 1);
  excel.user.unprotect("Ejércitos");
  excel.user.clear(red);
  await sees(page, "1 fórmula roja dañada");

  excel.roundTrips = 0;
  await button(page, "Validar ahora").click();
  await sees(page, "Validación terminada");
  expect(excel.roundTrips).toBeLessThanOrEqual(3);

  excel.roundTrips = 0;
  await button(page, "Reparar").click();
  await sees(page, "1 fórmula reparada");
  expect(excel.roundTrips).toBeLessThanOrEqual(6);
  expect(excel.formula(red)).toContain("ROKUGAN.");
  expect(excel.isProtected("Ejércitos")).toBe(true);
});

test("activating reopens a grey cell that cutting and pasting left locked", async () => {
  const { excel, page } = await open(playerFile());
  const [from, to] = [1, 2].map((row) => excel.cell("Turno", "Objetivo 1", row));
  excel.user.type(from, "1-2");
  excel.user.cutAndPaste(from, to);
  await openTab(page, "Libro");
  await button(page, "Activar y reparar").click();
  await sees(page, /Libro activado|reparada/);
  expect([excel.format(from).locked, excel.value(to)]).toEqual([false, "1-2"]);
});

test.each([
  ["Como jugador", "Turno"],
  ["Como máster", "Jugadores"],
])("an empty workbook becomes the sample: %s", async (role, sheet) => {
  const { excel, page } = await open();
  await button(page, role).waitFor();
  expect(await violations(page)).toEqual([]);
  await button(page, role).click();
  await ready(page);
  expect(excel.sheetNames).toContain(sheet);
  expect(excel.sheetNames.filter((name) => !excel.isProtected(name))).toEqual([]);
  expect(excel.formula(excel.cell("Ejércitos", "Ataque total", 1))).toContain("ROKUGAN.");
  expect(excel.errors()).toEqual([]);
  expect(await page.getByText(/\d error|no está activado|dañada/).count()).toBe(0);
});

test("someone else's workbook is left alone, and the sample opens beside it", async () => {
  const excel = await TestExcel.open();
  excel.user.type("Hoja1!A1", "La compra");
  pane = await browser.openPane(excel);
  await button(pane.page, "Como jugador").click();
  await sees(pane.page, "se ha abierto en otra ventana");
  expect([excel.sheetNames, excel.isProtected("Hoja1"), excel.createdWorkbooks.length]).toEqual([
    ["Hoja1"],
    false,
    1,
  ]);
});

test("while a cell is being edited the pane asks for Enter, and trying again works", async () => {
  const { excel, page } = await open(playerFile());
  excel.user.startEditing();
  await button(page, "Validar ahora").click();
  await page.getByRole("alert").getByText("pulsa Intro").waitFor();
  excel.user.pressEnter();
  await button(page, "Reintentar").click();
  await sees(page, "Validación terminada");
});

test("a pane that opened while a cell was being edited can still read the workbook", async () => {
  const excel = await TestExcel.open(await playerFile());
  excel.user.startEditing();
  pane = await browser.openPane(excel);
  await button(pane.page, "Cerrar el mensaje").click();
  excel.user.pressEnter();
  await button(pane.page, "Leer el libro").click();
  await ready(pane.page);
  expect(excel.formula(excel.cell("Ejércitos", "Ataque total", 1))).toContain("ROKUGAN.");
});

test("an edit is not lost when the user is already typing in the next cell", async () => {
  const { excel, page } = await open(playerFile());
  const action = excel.cell("Turno", "Acción 1", march().code);
  excel.roundTrips = 0;
  excel.user.type(action, "Volar");
  excel.user.startEditing();
  await expectSoon(() => excel.roundTrips > 0, true);
  excel.user.pressEnter();
  await finding(page, action).waitFor();
  expect(await page.getByRole("alert").innerText()).toBe("");
});

test("the master locks with a password, which a later session must be given", async () => {
  const { excel, page } = await open(masterFile());
  await openTab(page, "Libro");
  await page.getByLabel("Contraseña (opcional)").fill("katana");
  await button(page, "Bloquear").click();
  await sees(page, "bloqueadas con contraseña");
  expect(() => excel.user.unprotect("Tropas")).toThrow();
  expect(await violations(page)).toEqual([]);

  await page.reload();
  await ready(page);
  await openTab(page, "Libro");
  await button(page, "Desbloquear").click();
  const asked = page.getByRole("alert").getByLabel("Contraseña");
  await asked.fill("catana");
  await asked.press("Enter");
  await sees(page, "no es correcta");
  expect(excel.isProtected("Tropas")).toBe(true);
  await asked.fill("katana");
  await asked.press("Enter");
  await sees(page, "Hojas desbloqueadas");
  expect(excel.isProtected("Tropas")).toBe(false);

  await openTab(page, "Revisar");
  await button(page, "Volver a bloquear").click();
  await sees(page, "Libro activado");
  expect(() => excel.user.unprotect("Tropas")).toThrow();
});

test("the master adds 200 rows, and a troop in the last of them counts in its army", async () => {
  const { excel, page } = await open(masterFile());
  const rowsBefore = excel.values("Tropas").length;
  const before = excel.value(totalOf(excel));
  await openTab(page, "Libro");
  await page.getByLabel("Hoja").selectOption("Tropas");
  await page.getByLabel("Filas", { exact: true }).selectOption("200");
  await button(page, "Añadir filas").click();
  await sees(page, "200 filas añadidas a Tropas");

  const inLastRow = (header) => excel.cell("Tropas", header, 1).replace(/\d+$/, String(rowsBefore + 199));
  const recruit = { "N°": "zz900", Jugador: soldier.owner, At: 90, Def: 1, Mov: 2, Ejército: soldier.army };
  for (const [header, value] of Object.entries(recruit)) excel.user.paste(inLastRow(header), [[value]]);
  expect(excel.value(totalOf(excel))).toBeGreaterThan(before);
  expect(excel.isProtected("Tropas")).toBe(true);
});

test("the master issues every player's file in one zip, but not from data with errors", async () => {
  const { excel, page } = await open(masterFile());
  await openTab(page, "Libro");
  const { bytes } = await downloadFrom(page, "Emitir las fichas");
  expect(Object.keys(unzipSync(bytes))).toEqual(
    expect.arrayContaining(campaign.players.map(({ id }) => `fichas/${id}-001.xlsx`)),
  );

  excel.user.clear(excel.cell("Tropas", "At", soldier.code));
  await button(page, "Emitir las fichas").click();
  await page.getByRole("alert").getByText("tienen errores").waitFor();
});

test("the ribbon's buttons run their commands and tell Excel when they are done", async () => {
  const { page } = await open(playerFile());
  for (const [name, outcome] of [
    ["recalculate", "están al día"],
    ["activate", "Libro activado"],
    ["validate", "Validación terminada"],
  ]) {
    await page.evaluate(
      (id) =>
        new Promise((completed) => Office.actions._association.mappings[id.toUpperCase()]({ completed })),
      name,
    );
    await sees(page, outcome);
  }
});

test("the pane takes Excel's language and its dark theme", async () => {
  const { page } = await open(playerFile(), { language: "fr-FR", dark: true });
  await button(page, "Valider maintenant").waitFor();
  expect(await page.evaluate(() => document.documentElement.style.colorScheme)).toBe("dark");
  expect(await violations(page)).toEqual([]);
});
