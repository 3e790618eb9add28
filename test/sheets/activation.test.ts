import { planActivation, redValues } from "../../src/sheets/activation";
import { growableSheets, planGrowth } from "../../src/sheets/growth";
import { openBook } from "../../src/sheets/open";
import { activate, campaign, cellOf, masterBook, pageOf, playerBook, type } from "./books";

const planFor = (book) => planActivation(openBook(book).reading);
const activated = (book) => activate(book, planFor(book));
const writesOf = ({ sheets }) =>
  sheets.flatMap(({ sheet, writes }) => writes.map(({ area }) => ({ sheet, ...area })));

const overlap = (a, b) =>
  a.row < b.row + b.rows &&
  b.row < a.row + a.rows &&
  a.column < b.column + b.columns &&
  b.column < a.column + a.columns;

describe.each([
  ["a player's workbook", playerBook],
  ["the master's workbook", masterBook],
])("%s", (_, fresh) => {
  test("needs activating once", () => {
    expect(planFor(fresh())).toMatchObject({ activated: false, damaged: [] });
    const again = planFor(activated(fresh()));
    expect(again).toMatchObject({ activated: true, damaged: [] });
    expect(writesOf(again)).toEqual([]);
  });

  test("gets a formula in every red cell, and in no grey one", () => {
    const book = fresh();
    for (const { writes, unlocked } of planFor(book).sheets) {
      expect(writes.filter(({ area }) => unlocked.some((grey) => overlap(area, grey)))).toEqual([]);
    }
    activated(book);
    const reds = redValues(openBook(book).reading);
    expect(reds.filter(({ sheet, row, column }) => !pageOf(book, sheet).formulas[row]?.[column])).toEqual([]);
  });

  test("is written with the engine's values, and blank where they are live", () => {
    const book = fresh();
    const reds = redValues(openBook(book).reading);
    const written = reds.map(({ sheet, row, column }) => pageOf(book, sheet).cells[row][column] ?? null);
    expect(written).toEqual(reds.map(({ value, live }) => (live ? null : value)));
  });
});

test.each([
  ["overwritten", undefined],
  ["redirected", "=Z99"],
])("a formula that was %s is the only one written again", (_, formula) => {
  const book = activated(masterBook());
  const cell = cellOf(book, "Ejércitos", "Ataque total", 2);
  pageOf(book, cell.sheet).formulas[cell.row][cell.column] = formula;
  const plan = planFor(book);
  expect(plan.damaged).toEqual([cell]);
  expect(writesOf(plan)).toEqual([{ ...cell, rows: 1, columns: 1 }]);
});

test("a deleted red column is reported, and nothing is written that would refer to it", () => {
  const book = masterBook();
  const header = cellOf(book, "Tropas", "At en combate", -1);
  const { reading } = openBook(type(book, header, null));
  expect(reading.doubts).toMatchObject([{ problem: { code: "missingHeader", header: "At en combate" } }]);
  expect(JSON.stringify(planActivation(reading))).not.toContain("#REF!");
});

test("200 troops fit in the spare rows, and more rows can be added after them", () => {
  const book = activated(masterBook());
  const { cells } = pageOf(book, "Tropas");
  const { row } = cellOf(book, "Tropas", "N°", campaign.troops.length);
  for (let i = 0; i < 200; i++) cells[row + i] = cells[row - 1].with(0, `zz${i}`);
  const { reading, campaign: grown } = openBook(book);
  expect(grown.troops).toHaveLength(campaign.troops.length + 200);
  expect(writesOf(planActivation(reading))).toEqual([]);

  expect(growableSheets(reading)).toContain("Tropas");
  const growth = planGrowth(reading, "Tropas", 50);
  growth.cells.forEach((values, i) => (cells[growth.row + i] = [...values]));
  const after = openBook(book);
  expect(after.campaign).toEqual(grown);
  expect(after.reading.layouts.get("Tropas").last).toBe(reading.layouts.get("Tropas").last + 50);
});
