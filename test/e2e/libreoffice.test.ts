/** Our files as LibreOffice opens and saves them, in English and in Spanish. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import ExcelJS from "exceljs";
import { GAMES } from "../../src/companions/words";
import { readWorkbookFile } from "../../src/files/read";
import { recalcXlsx } from "../../src/files/recalc";
import { writeXlsx } from "../../src/files/write";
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

describe.each([
  ["xlsx", "en_US"],
  ["ods", "es_ES"],
  ["xls", "es_ES"],
])("saved as .%s in %s", (format, locale) => {
  const saved = (name) => readFileSync(join(folder, format, `${name}.${format}`));

  beforeAll(() => {
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, locale))}`;
    const files = NAMES.map((name) => join(folder, `${name}.xlsx`));
    execFileSync(
      "soffice",
      [profile, "--headless", "--convert-to", format, "--outdir", join(folder, format), ...files],
      {
        env: { ...process.env, LC_ALL: `${locale}.UTF-8` },
        stdio: "ignore",
      },
    );
  });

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

  test("only an .xlsx is recalculated", async () => {
    const recalculated = recalcXlsx(saved("master"), openBook(await readWorkbookFile(saved("master"))));
    if (format !== "xlsx") await expect(recalculated).rejects.toMatchObject({ code: "notXlsx" });
    else expect(openBook(await readWorkbookFile(await recalculated)).campaign).toEqual(campaign);
  });
});
