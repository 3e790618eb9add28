/** The bugs of docs/excel.md that we avoid by what our files and formulas do not contain. */
import { readdirSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { writeXlsx } from "../../src/files/write";
import { metadata as functions } from "../functions/bundle";
import { startExcel } from "../host/node";
import { currentPlan, DRAWERS, open, SAMPLE } from "./games";

/** How many add-in calls stand one inside another. */
function callDepth(formula: string): number {
  const opened: boolean[] = [];
  let deepest = 0;
  for (const [token] of formula.matchAll(/"[^"]*"|[\w.]*\(|\)/g)) {
    if (token === ")") opened.pop();
    else if (token.endsWith("(")) opened.push(token.startsWith("ROKUGAN."));
    deepest = Math.max(deepest, opened.filter(Boolean).length);
  }
  return deepest;
}

describe.each(["player", "master"])("the %s's workbook", (role) => {
  let parts: string[], xml: string, formulas: string[], opened;

  beforeAll(async () => {
    const file = await writeXlsx(DRAWERS[role](SAMPLE));
    const unzipped = unzipSync(file);
    parts = Object.keys(unzipped);
    xml = Object.values(unzipped)
      .map((part) => strFromU8(part))
      .join("");
    await startExcel(file);
    opened = await open();
    formulas = (await currentPlan()).sheets.flatMap(({ writes }) =>
      writes.flatMap((write) => write.formulas.flat()),
    );
  });

  test("has no table (office-js 2135)", () => {
    expect(parts.filter((part) => /table/i.test(part))).toEqual([]);
  });

  test("holds no trace of the add-in, in cells or conditional formats (office-js 6682, 6135)", () => {
    expect(parts.filter((part) => /webextension|customXml/i.test(part))).toEqual([]);
    expect(xml).not.toMatch(/_xldudf_|ROKUGAN\.\w+\(/);
  });

  test("is understood from its cells alone: no setting, colour or calculation state (office-js 6091, 6218, 3319)", () => {
    // The host models none of those, and would have failed the read.
    expect(opened).toMatchObject({ kind: role, sound: true });
  });

  test("names only single rectangles (office-js 2891)", () => {
    const names = [...xml.matchAll(/<definedName [^>]*>([^<]*)</g)].map(([, range]) => range);
    expect(names.filter((range) => /[,;]/.test(range))).toEqual([]);
  });

  test("takes every drop-down from a range (office-js 2128, XlsxWriter 89)", () => {
    const sources = [...xml.matchAll(/type="list"[^>]*><formula1>([^<]*)</g)].map(([, source]) => source);
    expect(sources.length).toBeGreaterThan(0);
    expect(sources.filter((source) => !/!\$[A-Z]+\$\d+(:\$[A-Z]+\$\d+)?$/.test(source))).toEqual([]);
  });

  test("calls functions by their untranslated ids (office-js 891)", () => {
    const called = new Set(formulas.flatMap((formula) => formula.match(/(?<=ROKUGAN\.)\w+/g) ?? []));
    expect(called.size).toBeGreaterThan(3);
    expect(functions.filter(({ id, name }) => id === name).map(({ id }) => id)).toEqual(
      expect.arrayContaining([...called]),
    );
  });

  test("has shallow formulas that Excel accepts, and none that is volatile (office-js 6936, 5408)", () => {
    expect(Math.max(...formulas.map(callDepth))).toBeLessThanOrEqual(2);
    expect(Math.max(...formulas.map(({ length }) => length))).toBeLessThanOrEqual(8192);
    expect(formulas.filter((formula) => /\b(RAND\w*|NOW|TODAY|OFFSET|INDIRECT)\(/.test(formula))).toEqual([]);
    expect(functions.filter(({ options }) => options?.volatile)).toEqual([]);
  });
});

test("the add-in keeps the id that saved workbooks remember (office-js 1937)", () => {
  expect(readFileSync("manifest.xml", "utf8")).toContain("<Id>ca48579f-4906-449c-b136-772f67c550a3</Id>");
});

test("no file is handed to Excel to be read (office-js 6142)", () => {
  const layer = readdirSync("src/excel").map((name) => readFileSync(`src/excel/${name}`, "utf8"));
  expect(layer.join()).not.toMatch(/insertWorksheetsFromBase64|addFromBase64/);
});
