/** Our files as LibreOffice opens and saves them, in English and in Spanish. */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import ExcelJS from "exceljs";
import { GAMES } from "../../src/companions/words";
import { takeIn } from "../../src/files/intake";
import { readWholeXlsx, readWorkbookFile } from "../../src/files/read";
import { recalcXlsx } from "../../src/files/recalc";
import { writeXlsx } from "../../src/files/write";
import * as texts from "../../src/i18n/es";
import { planActivation } from "../../src/sheets/activation";
import { DESIGNS } from "../../src/sheets/companions";
import { drawBook } from "../../src/sheets/draw";
import { openAnyBook, openBook } from "../../src/sheets/open";
import { drawMaster } from "../../src/sheets/rokugan/master";
import { drawPlayer } from "../../src/sheets/rokugan/player";
import { changedCells } from "../../src/sheets/rokugan/changed-cells";
import { isWorthReading, readReturned } from "../../src/sheets/rokugan/returned";
import { SAMPLES } from "../companions/samples";
import { campaign, orders, playerBook, view } from "../sheets/books";

const folder = mkdtempSync(join(tmpdir(), "rokugan-"));
const NAMES = ["player", "activated", "master", ...GAMES];

/** The formulas of an activated workbook, with no results: LibreOffice works them out, without the add-in. */
async function withFormulas(bytes) {
  const workbook = await new ExcelJS.Workbook().xlsx.load(Buffer.from(bytes));
  for (const { sheet, writes } of planActivation(openBook(playerBook()).reading).sheets) {
    for (const { area, formulas } of writes) {
      formulas.forEach(([formula], i) => {
        const stored = formula
          .slice(1)
          .replaceAll("ROKUGAN.", "_xldudf_ROKUGAN_")
          .replace("MINIFS", "_xlfn.MINIFS");
        workbook.getWorksheet(sheet).getCell(area.row + i + 1, area.column + 1).value = { formula: stored };
      });
    }
  }
  return workbook.xlsx.writeBuffer();
}

beforeAll(async () => {
  const player = await writeXlsx(drawPlayer(view, orders));
  writeFileSync(join(folder, "player.xlsx"), player);
  writeFileSync(join(folder, "activated.xlsx"), await withFormulas(await writeXlsx(drawPlayer(view))));
  writeFileSync(join(folder, "master.xlsx"), await writeXlsx(drawMaster(campaign)));
  for (const game of GAMES) {
    writeFileSync(
      join(folder, `${game}.xlsx`),
      await writeXlsx(drawBook(DESIGNS[game]("fr"), SAMPLES[game])),
    );
  }
});

afterAll(() => rmSync(folder, { recursive: true }));

/** The locale goes in the profile, since the machine may not have it. */
function convert(locale, format, outputs, names) {
  const profile = join(folder, locale);
  mkdirSync(join(profile, "user"), { recursive: true });
  writeFileSync(
    join(profile, "user/registrymodifications.xcu"),
    `<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">
      <prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>${locale}</value></prop></item></oor:items>`,
  );
  const files = names.map((name) => join(folder, `${name}.xlsx`));
  const options = [`-env:UserInstallation=${pathToFileURL(profile)}`, "--headless", "--convert-to", format];
  execFileSync("soffice", [...options, "--outdir", outputs, ...files], { stdio: "ignore" });
}

test.each([
  ["es-ES", /<text:p>\d+,\d+</],
  ["en-US", /<text:p>\d+\.\d+</],
])("in %s, LibreOffice shows decimals as %p", (locale, decimal) => {
  convert(locale, "fods", join(folder, locale), ["master"]);
  expect(decimal.test(readFileSync(join(folder, locale, "master.fods"), "utf8"))).toBe(true);
});

describe.each([
  ["xlsx", "en-US"],
  ["xlsx", "es-ES"],
  ["ods", "es-ES"],
  ["xls", "es-ES"],
])("saved as .%s in %s", (format, locale) => {
  const outputs = join(folder, `${format}-${locale}`);
  const saved = (name) => readFileSync(join(outputs, `${name}.${format}`));

  beforeAll(() => convert(locale, format, outputs, NAMES));

  test("a player's workbook gives the same view and orders", async () => {
    const opened = openBook(await readWorkbookFile(saved("player")));
    expect(opened.reading.misreads).toEqual([]);
    expect(opened.orders).toEqual(orders);
    expect(opened.view).toEqual(view);
    expect(readReturned(await readWorkbookFile(saved("player"), isWorthReading)).orders).toEqual(orders);
  });

  test("in an activated one, plain formulas agree with the engine and #NAME? does no harm", async () => {
    const book = await readWorkbookFile(saved("activated"));
    expect(openBook(book).sound).toBe(true);
    // ExcelJS, which wrote the formulas, does not keep the letter `_x0041_`.
    expect(changedCells(book, view).filter(({ sheet }) => sheet !== "Informe")).toEqual([]);
  });

  test("the master's gives the same campaign", async () => {
    expect(openBook(await readWorkbookFile(saved("master"))).campaign).toEqual(campaign);
  });

  test.each(GAMES)("a %s workbook gives the same game", async (game) => {
    const { reading, content } = await openAnyBook(await readWorkbookFile(saved(game)));
    expect([reading.misreads, reading.doubts, content]).toEqual([[], [], SAMPLES[game]]);
  });

  test("the intake takes it for the same sheet as the original, with nothing tampered with", async () => {
    const files = [readFileSync(join(folder, "player.xlsx")), saved("player")].map((bytes) => ({
      path: "a",
      bytes,
    }));
    const [original, converted] = await takeIn(campaign, files, texts);
    expect(converted).toEqual({ ...original, kind: "sheet", changed: [] });
  });

  test("only an .xlsx is recalculated", async () => {
    const recalculated = readWholeXlsx(saved("master")).then((xlsx) => recalcXlsx(xlsx, openBook(xlsx.book)));
    if (format !== "xlsx") await expect(recalculated).rejects.toMatchObject({ code: "notXlsx" });
    else expect(openBook(await readWorkbookFile(await recalculated)).campaign).toEqual(campaign);
  });
});
