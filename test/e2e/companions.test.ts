import { readFileSync } from "node:fs";
import { readWorkbookFile } from "../../src/files/read";
import { openAnyBook } from "../../src/sheets/open";
import { startBrowser } from "../host/browser";
import { TestExcel } from "../host/excel";
import {
  button,
  chooseFile,
  downloadFrom,
  finding,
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
});

afterAll(() => browser?.close());

async function create(game, tongue) {
  const { page } = pane;
  await page.getByText("Otros juegos").click();
  await page.getByRole("region", { name: game }).getByRole("button", { name: tongue }).click();
  await ready(page);
  await page.getByRole("heading", { level: 1, name: game }).waitFor();
}

const cell = (name) => pane.page.locator(`#cell-${name}`);
const shows = (name, text) => cell(name).getByText(text, { exact: true }).waitFor();

/** Each text is typed from its cell on: a tab moves right, and a line break down. */
async function fill(sheet, cells: Record<string, string>) {
  const { keyboard } = pane.page;
  await openTab(pane.page, sheet);
  for (const [name, text] of Object.entries(cells)) {
    await cell(name).click();
    for (const [, entry, tab] of text.matchAll(/([^\t\n]+)(\t?)/g)) {
      await keyboard.press("F2");
      await keyboard.insertText(entry);
      await keyboard.press(tab ? "Tab" : "Enter");
    }
  }
}

describe("on the web page", () => {
  beforeEach(async () => {
    pane = await browser.openWebPage({ viewport: WIDE });
  });

  test("a battle is logged, and its drawn die outlasts a reload and a saved file", async () => {
    const { page } = pane;
    await create("Combate de masas", "En español");
    await fill("Personajes", { A5: "Toturi\tA\t3\t2" });
    await fill("Turnos", { A5: "1\t24", D5: "20", A6: "2\t22", D6: "20" });
    await fill("Diario", { A5: "Toturi\t1\ttrabado\t7", A6: "Toturi\t2\tprimera linea" });
    await shows("L5", "oportunidad");
    await finding(page, "Diario!A5").waitFor();
    await fill("Hazañas", { A5: "Toturi\t1\tRomper las líneas\téxito" });
    await finding(page, "Diario!A5").waitFor({ state: "detached" });
    await openTab(page, "Diario");
    await shows("G6", "-2");
    await shows("I6", "gana");
    expect(await violations(page)).toEqual([]);

    const die = await cell("F6").innerText();
    expect(die).toMatch(/^\d+$/);
    await page.reload();
    await openTab(page, "Diario");
    await shows("F6", die);
    const saved = await readWorkbookFile((await downloadFrom(page, "Guardar")).bytes);
    expect(saved.pages.find(({ name }) => name === "Diario").cells[5][5]).toBe(Number(die));
  });

  test("a campaign is kept in French, and its file opens again", async () => {
    const { page } = pane;
    await create("Test of Honour", "En francés");
    await fill("Clans", { A5: "Takeda\nOda" });
    await fill("Samouraïs", { A5: "Shingen\tTakeda\toui", A6: "Nobunaga\tOda\toui" });
    await fill("Batailles", { A5: "1\tCapture\t15\tTakeda\tOda", G5: "1" });
    await fill("Effectifs", { A5: "Nobunaga\t1\tmort" });
    await sees(page, "Nobunaga, el héroe, ha muerto.");

    const { name, bytes } = await downloadFrom(page, "Guardar");
    expect(await openAnyBook(await readWorkbookFile(bytes))).toMatchObject({ language: "fr", sound: true });
    await button(page, "Cerrar el archivo").click();
    await chooseFile(page, name, bytes);
    await ready(page);
    await shows("D5", "9");
    await shows("E5", "en tête");
    await shows("D6", "6");
  });

  test("the referee says which case cancels a charge's bonus", async () => {
    await create("Impetus", "En español");
    await fill("Carga", { B5: "CP", B8: "T" });
    await shows("B14", "sí");
    await fill("Carga", { B9: "piquiers" });
    await shows("B14", "no");
    await cell("B15").getByText("3. montados contra picas").waitFor();
    expect(await violations(pane.page)).toEqual([]);
  });

  test("a phone shows each question beside its answer", async () => {
    await pane.page.setViewportSize({ width: 320, height: 720 });
    await create("Impetus", "En francés");
    const [question, answer] = [await cell("A5").boundingBox(), await cell("B5").boundingBox()];
    expect(question.x).toBe(0);
    expect(answer.x + answer.width).toBeLessThanOrEqual(320);
  });

  test("a Conquista Rokugan player is sent none of these workbooks", async () => {
    const { page } = pane;
    const scripts = [];
    page.context().on("request", (request) => scripts.push(/pane\/.*\.js$/.exec(request.url())?.[0] ?? []));
    const hasThem = () =>
      scripts.flat().some((path) => /MASAS_TABLA|awkwardName/.test(readFileSync(`dist/${path}`, "utf8")));
    await page.reload();
    await chooseFile(page, "ficha.xlsx", await playerFile());
    await ready(page);
    expect(hasThem()).toBe(false);

    await button(page, "Cerrar el archivo").click();
    await create("Impetus", "En español");
    expect(hasThem()).toBe(true);
  });
});

test.each([
  ["Combate de masas", "En francés", "Bataille!B5", "200", "Bataille!B8", 1],
  ["Test of Honour", "En español", "Mesa!B10", "4", "Mesa!B12", 3],
  ["Impetus", "En francés", "Tir!B11", "2", "Tir!B12", -2],
])(
  "in Excel, %s is made, activated, locked and validated (%s)",
  async (game, tongue, grey, typed, red, value) => {
    const excel = await TestExcel.open();
    pane = await browser.openPane(excel);
    await create(game, tongue);
    await sees(pane.page, "Todo en orden");

    excel.user.type(grey, typed);
    expect([excel.value(red), excel.errors()]).toEqual([value, []]);
    expect(() => excel.user.type(red, "9")).toThrow(/locked|protected/i);
    excel.user.type(grey, "muchos");
    await finding(pane.page, grey).getByText("«muchos» no se entiende").waitFor();
  },
);
