import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { siteAddress, writeSite } from "../../scripts/release/site";
import { startBrowser } from "../host/browser";
import { TestExcel } from "../host/excel";
import { ready } from "./pane";

const PATH = "juegos/rokugan/";
const URL = `https://example.org/${PATH}`;

const root = mkdtempSync(join(tmpdir(), "rokugan-site-"));
const site = join(root, PATH);
const read = (name) => readFileSync(join(site, name), "utf8");
let browser;

beforeAll(async () => {
  await writeSite(site, URL);
  browser = await startBrowser(root);
});

afterAll(async () => {
  await browser.close();
  rmSync(root, { recursive: true });
});

test("the site's address is HTTPS, and only a host and a path", () => {
  expect(siteAddress("https://Example.org/juegos/rokugan")).toBe(URL);
  for (const typed of [
    "",
    "example.org",
    "http://example.org",
    `${URL}?a`,
    `${URL}#a`,
    "https://a:b@example.org",
  ]) {
    expect(() => siteAddress(typed)).toThrow("--url");
  }
});

test("the manifest and the functions' help point only at files of the site", () => {
  const manifest = read("manifest.xml");
  const urls = [
    ...Array.from(manifest.matchAll(/Value="(\w+:[^"]*)"/g), ([, url]) => url),
    ...JSON.parse(read("functions.json")).functions.map(({ helpUrl }) => helpUrl),
  ];
  expect(manifest).not.toContain("localhost");
  expect(urls).toContain(`${URL}funciones.html#COMBATE`);
  for (const url of urls) {
    const [file, anchor] = url.replace(URL, "").split("#");
    expect(read(file)).toContain(anchor ? `id="${anchor}"` : "");
  }
  expect(existsSync(join(site, "cli.js"))).toBe(false);
});

test.each(["index.html", "funciones.html", "guia-del-jugador.html", "guia-del-master.html"])(
  "%s fits a phone, and its links work under a sub-path",
  async (name) => {
    const { page, blocked, close } = await browser.openWebPage({ path: PATH + name });
    const links = await page.$$eval("a, link, img", (nodes) => nodes.map((node) => node.href ?? node.src));
    expect(links.length).toBeGreaterThan(8);
    for (const link of links) {
      expect(link.startsWith(`${browser.origin}/${PATH}`)).toBe(true);
      expect([link, (await page.request.get(link)).status()]).toEqual([link, 200]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    expect(blocked).toEqual([]);
    await close();
  },
);

test("the front page says to add a shared folder's add-in again in each workbook (office-js 6399)", () => {
  expect(read("index.html")).toContain("Si en otro libro no aparece, repite este paso.");
});

test("the front page offers each companion workbook in both languages", () => {
  expect(read("index.html").match(/href="ejemplos\/(l5r|test-of-honour|impetus)-/g)).toHaveLength(6);
});

test("the help's examples use a Spanish Excel's separators", () => {
  expect(read("funciones.html")).toContain("=ROKUGAN.PERDIDAS_VENCEDOR(10,5; 17/3)");
});

test("the web page opens the sample under a sub-path", async () => {
  const { page, errors, close } = await browser.openWebPage({ path: `${PATH}taskpane.html?sample=player` });
  await ready(page);
  expect(errors).toEqual([]);
  await close();
});

test("the pane activates a sample workbook under a sub-path", async () => {
  const excel = await TestExcel.open(readFileSync(join(site, "ejemplos/leon-001.xlsx")));
  const { page, errors, close } = await browser.openPane(excel, { path: `${PATH}taskpane.html` });
  await ready(page);
  expect(excel.formula(excel.cell("Ejércitos", "Ataque total", 1))).toContain("ROKUGAN.ATAQUE_TOTAL");
  expect(await page.evaluate(() => globalThis.functionsRulesVersion)).toMatch(/^[\da-f]{8}$/);
  expect(errors).toEqual([]);
  await close();
});
