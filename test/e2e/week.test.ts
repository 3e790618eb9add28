import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { autoplayed } from "../../src/files/autoplay";
import { readWorkbookFile } from "../../src/files/read";
import { writeXlsx } from "../../src/files/write";
import { agendaOf } from "../../src/game/agenda";
import { autoplay } from "../../src/game/autoplay";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { NO_ORDERS } from "../../src/game/state/orders";
import { viewFor } from "../../src/game/view";
import { openBook } from "../../src/sheets/open";
import { drawPlayer } from "../../src/sheets/rokugan/player";
import { played } from "../autoplay/played";
import { emptyFolder, rokugan } from "../cli/rokugan";
import { startBrowser } from "../host/browser";
import { TestExcel } from "../host/excel";
import { button, chooseFile, downloadFrom, masterFile, openTab, ready, sees, violations, WIDE } from "./pane";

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

const overrulingsIn = ({ events }) =>
  [...agendaOf(events).values()].flat().flatMap(({ overrulings }) => overrulings);

/** A month in which a personality falls and the master may choose who else does. */
const bloody = played(newCampaign({ seed: "semana" }), 18).find((turn) =>
  ["losses", "fate"].every((kind) => overrulingsIn(turn).some((one) => one.kind === kind)),
);
const campaign = bloody.before;
const ids = campaign.players.filter(({ eliminated }) => !eliminated).map(({ id }) => id);
const family = (page, id) => page.getByRole("group", { name: `(${id})` });

const sheetOf = async (id, orders, path = `${id}.xlsx`) => ({
  path,
  bytes: await writeXlsx(drawPlayer(viewFor(campaign, id), orders)),
});

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (dropped) => {
      const transfer = new DataTransfer();
      for (const { path, bytes } of dropped) transfer.items.add(new File([bytes], path));
      return transfer;
    },
    await Promise.all(files),
  );
  await page.getByText("Suelta aquí lo que te han enviado").dispatchEvent("drop", { dataTransfer });
}

const step = (page, name) => page.getByRole("navigation").getByRole("button", { name }).click();

async function commit(page) {
  await step(page, "Resolver");
  const { name, bytes } = await downloadFrom(page, "Resolver y descargar");
  const files = unzipSync(bytes);
  const master = Object.keys(files).findLast((path) => path.includes("master"));
  return { name, bytes, files, next: openBook(await readWorkbookFile(files[master])).campaign };
}

async function replay(...zips) {
  const folder = emptyFolder();
  for (const [path, bytes] of zips.flatMap((zip) => Object.entries(unzipSync(zip)))) {
    mkdirSync(path.endsWith("/") ? join(folder, path) : dirname(join(folder, path)), { recursive: true });
    if (!path.endsWith("/")) writeFileSync(join(folder, path), bytes);
  }
  return rokugan("replay", folder);
}

async function onPage(of = campaign) {
  pane = await browser.openWebPage({ viewport: WIDE });
  await chooseFile(pane.page, "master.xlsx", await masterFile(of));
  await ready(pane.page);
  await openTab(pane.page, "Semana");
  return pane.page;
}

async function inExcel() {
  const excel = await TestExcel.open(await masterFile(campaign));
  pane = await browser.openPane(excel);
  await ready(pane.page);
  await openTab(pane.page, "Semana");
  return Object.assign(pane.page, { excel });
}

test.each([
  ["on the web page", onPage],
  ["in Excel", inExcel],
])("the master takes in the sheets, overrules the preview and commits, %s", async (_, open) => {
  const page = await open();
  await drop(page, await autoplayed(campaign, ids));
  await sees(page, `Fichas listas: ${ids.length} de ${ids.length}`);
  expect(await violations(page)).toEqual([]);

  await button(page, "Ver cómo queda el turno").click();
  await sees(page, /Cuentas de la batalla/);
  const fallen = overrulingsIn(bloody).find(({ kind }) => kind === "fate").subject;
  await page
    .getByRole("group", { name: `(${fallen})` })
    .getByRole("button", { name: "Huye" })
    .click();
  await sees(page, /logra huir/);
  expect(await violations(page)).toEqual([]);

  const { name, bytes, files, next } = await commit(page);
  const number = String(campaign.turn + 1).padStart(3, "0");
  expect(name).toBe(`turno-${number}.zip`);
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(ids.map((id) => `turno-${number}/correo/${id}-${number}.eml`)),
  );
  expect(next.decisions).toEqual([{ kind: "fate", subject: fallen, value: "huida" }]);
  expect(next.personalities.map(({ code }) => code)).toContain(fallen);
  expect(await replay(bytes)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("mismo resultado."),
  });
  expect(await violations(page)).toEqual([]);
});

test("the troop that the master names is the first to fall", async () => {
  const page = await onPage();
  await drop(page, await autoplayed(campaign, ids));
  await step(page, "Vista previa");
  const { subject, troops } = overrulingsIn(bloody).find(({ kind }) => kind === "losses");
  const strength = (of, code) => of.troops.find((troop) => troop.code === code)?.strength ?? 0;
  const spared = troops.find((code) => strength(bloody.campaign, code) === strength(campaign, code));
  await page.getByText(`Elegir las bajas de ${subject}`).first().click();
  await button(page, spared).first().click();
  await sees(page, `Bajas: ${subject}`);
  expect(strength((await commit(page)).next, spared)).toBeLessThan(strength(campaign, spared));
});

test("nothing doubtful is played or dropped until the master decides, and a reload loses none of it", async () => {
  const page = await onPage();
  const [twice, absent, excused, ...others] = ids;
  await drop(page, [
    sheetOf(twice, autoplay(viewFor(campaign, twice)), "primera.xlsx"),
    sheetOf(twice, NO_ORDERS, "segunda.xlsx"),
    { path: "rota.xlsx", bytes: (await sheetOf(absent)).bytes.slice(0, 999) },
    ...(await autoplayed(campaign, others)),
  ]);
  await family(page, twice).getByText("varias fichas distintas").waitFor();
  await family(page, absent).getByText("falta su ficha").waitFor();
  await page.getByRole("group", { name: "segunda.xlsx" }).getByRole("button", { name: "Jugar" }).click();
  await family(page, excused).getByRole("button", { name: "Falta justificada" }).click();
  await family(page, excused).getByText("descansa").waitFor();
  expect(await violations(page)).toEqual([]);

  await page.reload();
  await openTab(page, "Semana");
  await step(page, "Resolver");
  await sees(page, new RegExp(`Sin decidir: .*\\(${absent}\\) y rota.xlsx`));
  expect(await button(page, "Resolver y descargar").isDisabled()).toBe(true);
  await page.getByLabel("Resolver de todos modos").check();
  const { bytes, next } = await commit(page);
  const missed = next.players.filter(({ missedTurns }) => missedTurns > 0);
  expect(missed.map(({ id }) => id)).toEqual([absent]);
  expect(next.chronicle.filter(({ mark, readers }) => mark === "march" && readers[0] === twice)).toEqual([]);
  expect((await replay(bytes)).status).toBe(0);
});

test("a family with no owner plays by itself until it is rested, and the year's end names its scoreboard", async () => {
  const fresh = newCampaign({ seed: "sin dueño" });
  const [{ id }, ...others] = fresh.players;
  const page = await onPage({
    ...fresh,
    turn: 12,
    players: [{ ...fresh.players[0], unowned: true }, ...others],
  });
  await family(page, id).getByText("sin dueño: juega sola").waitFor();
  await button(page, `Órdenes automáticas para las ${others.length} sin ficha`).click();
  await sees(page, `Fichas listas: ${others.length} de ${others.length}`);
  await family(page, others[0].id).getByText(`auto-${others[0].id}-012.xlsx`).waitFor();
  const hasMarched = ({ next }) =>
    next.chronicle.some(({ mark, readers }) => mark === "march" && readers[0] === id);
  const alone = await commit(page);
  await sees(page, "clasificacion-1.html es la clasificación pública");
  expect([hasMarched(alone), (await replay(alone.bytes)).status]).toEqual([true, 0]);

  await button(page, "Volver a este turno").click();
  await step(page, "Fichas");
  await button(page, "Que descanse").click();
  await family(page, id).getByText("descansa").waitFor();
  expect(hasMarched(await commit(page))).toBe(false);
});

test("the master mends a void order and answers a free action", async () => {
  const page = await onPage();
  const [id, ...others] = ids;
  const [first, second] = viewFor(campaign, id).personalities.filter(
    ({ troop, captor }) => !troop && !captor,
  );
  const units = [
    { unit: first.code, action1: "Mover", target1: "9999" },
    { unit: second.code, action1: "Acción libre", target1: "", detail1: "<b>Busca</b> al ermitaño" },
  ];
  await drop(page, [sheetOf(id, { ...NO_ORDERS, units }), ...(await autoplayed(campaign, others))]);
  await family(page, id)
    .getByText(/^Turno!\w+: /)
    .waitFor();

  await step(page, "Vista previa");
  await sees(page, "<b>Busca</b> al ermitaño");
  await page.getByLabel("Tu respuesta").first().fill("=No lo encuentra");
  const mishap = page.getByRole("group", { name: "9999" });
  await mishap.getByText("Corregir la orden").click();
  await mishap.getByRole("button", { name: "Anular la orden" }).click();
  await mishap.waitFor({ state: "detached" });

  const { next } = await commit(page);
  expect(next.decisions).toEqual([
    { kind: "answer", subject: `${second.code}/1`, value: "=No lo encuentra" },
    { kind: "order", subject: `${first.code}/1`, value: "" },
  ]);
});

test("a workbook that Excel changed without a word is previewed again, not committed", async () => {
  const page = await inExcel();
  await button(page, /Órdenes automáticas para/).click();
  await sees(page, `Fichas listas: ${ids.length}`);
  await step(page, "Resolver");
  page.excel.subscriptions.clear();
  page.excel.user.type(page.excel.cell("Jugadores", "Koku", ids[0]), "777");
  await button(page, "Resolver y descargar").click();
  await sees(page, "El libro ha cambiado desde la vista previa");
  await page.getByRole("cell", { name: "777", exact: true }).first().waitFor();
});

test("a campaign is set up with a tied bid, and carried from week to week by its zip", async () => {
  pane = await browser.openWebPage();
  const { page } = pane;
  await button(page, "Crear una campaña").click();
  for (let left = 8; left > 3; left--) await button(page, "Quitar").last().click();
  for (const [at, name] of ["Ñandú", "=Luna", "Río Alto"].entries())
    await page.getByLabel("Familia", { exact: true }).nth(at).fill(name);
  await step(page, "Puja");
  await page.getByLabel("=Luna").fill("500");
  await sees(page, "=Luna no puede pujar esa cantidad");
  await page.getByLabel("=Luna").fill("5");
  await page.getByLabel("Río Alto").fill("5");
  await page.getByRole("region", { name: "Desempate 1" }).getByLabel("Río Alto").fill("1");
  await sees(page, "1. Río Alto");
  expect(await violations(page)).toEqual([]);
  await step(page, "Emitir");
  await page.getByLabel("Plazo para enviar las fichas").fill("2027-01-08T23:59");
  const founded = await downloadFrom(page, "Emitir el turno 1");

  await button(page, "Pasar al turno 1").click();
  await button(page, /Órdenes automáticas para/).click();
  await sees(page, "Fichas listas: 3 de 3");
  const first = await commit(page);
  expect(first.next).toMatchObject({ turn: 2, deadline: "2027-01-15 23:59" });

  await button(page, "Cerrar el archivo").click();
  await chooseFile(page, first.name, first.bytes);
  await sees(page, "Fichas del turno 2");
  await drop(page, [{ path: first.name, bytes: first.bytes }]);
  await button(page, /Órdenes automáticas para las 3/).click();
  await sees(page, "Fichas listas: 3 de 3");
  const second = await commit(page);
  expect(second.next.players.map(({ initiative, family }) => `${initiative} ${family}`)).toEqual([
    "3 Ñandú",
    "2 =Luna",
    "1 Río Alto",
  ]);
  expect((await replay(founded.bytes, first.bytes, second.bytes)).status).toBe(0);
});
