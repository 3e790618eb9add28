import fc from "fast-check";
import { addRows } from "../../src/excel/grow";
import { readWorkbookFile } from "../../src/files/read";
import { writeXlsx } from "../../src/files/write";
import * as spanish from "../../src/i18n/es";
import { COMPANIONS, DESIGNS, newCompanion } from "../../src/sheets/companions";
import { isStored, keyOf } from "../../src/sheets/description";
import { drawBook } from "../../src/sheets/draw";
import { findingsOf } from "../../src/sheets/findings";
import { planGrowth } from "../../src/sheets/growth";
import { headerKey } from "../../src/sheets/layout";
import { openAnyBook } from "../../src/sheets/open";
import { activate, activated, clearWithSpaces, currentPlan, expectRedCellsRight, open } from "../excel/games";
import { battleLog, deed, entry, referee, round, SAMPLES, unit } from "./samples";

const KEYS = [1, 2, 3, 4];

/** Anything that the columns accept, legal or not, with few enough names and numbers that rows meet. */
function anyContent(design) {
  const nameOf = (sheet, key) => `${sheet.slice(0, 3)} ${key}`;
  function anyValue({ kind }) {
    const words =
      typeof kind.choices === "string" ? KEYS.map((key) => nameOf(kind.choices, key)) : kind.choices;
    const values = (words ?? [...KEYS, 6]).map((typed) => kind.read(typed, (_, name) => name).value);
    const choices = kind.required ? values : [...values, kind.blank, kind.blank];
    return fc.constantFrom(...choices.filter((it) => it !== undefined));
  }
  function anyRows(sheet) {
    const row = fc.record(
      Object.fromEntries(sheet.columns.filter(isStored).map((it) => [it.field, anyValue(it)])),
    );
    const { field, kind } = keyOf(sheet);
    if (sheet.form) return fc.tuple(row);
    if (kind.choices) return fc.array(row, { minLength: 6, maxLength: 14 });
    return fc.tuple(
      ...KEYS.map((key) =>
        row.map((it) => ({ ...it, [field]: kind.isText ? nameOf(sheet.name, key) : key })),
      ),
    );
  }
  const grey = design.sheets.filter(({ zone }) => zone === "grey");
  return fc
    .record(Object.fromEntries(grey.map((sheet) => [sheet.list, anyRows(sheet)])))
    .map(design.assemble);
}

describe.each(COMPANIONS)("$game in $language", ({ game, language, design }) => {
  test("has headers that can be told apart, and hints that Excel takes", () => {
    for (const { columns } of design.sheets) {
      const names = columns
        .flatMap(({ header, section }) => (section ? [header, section] : [header]))
        .map(headerKey);
      expect(names.filter((name, i) => names.indexOf(name) < i)).toEqual([]);
      expect(columns.filter(({ header, hint }) => header.length > 32 || hint.length > 255)).toEqual([]);
    }
  });

  test("is made with nothing to mend, and activated with no error", async () => {
    const excel = await activated(newCompanion(game, language, "semilla").drawing);
    const opened = await open();
    expect(opened).toMatchObject({ kind: "companion", game, language, sound: true });
    expect([findingsOf(opened, spanish), excel.errors()]).toEqual([[], []]);
    expect((await currentPlan()).sheets.flatMap(({ writes }) => writes)).toEqual([]);
  });

  test("gives back from a file the game that was written in it", async () => {
    const bytes = await writeXlsx(drawBook(design, SAMPLES[game]));
    expect((await openAnyBook(await readWorkbookFile(bytes))).content).toEqual(SAMPLES[game]);
  });

  test.each([0, null, ""])(
    "has the engine's values in its red cells, with blanks passed as %j",
    async (blankArgument) => {
      await expectRedCellsRight(await activated(drawBook(design, SAMPLES[game]), { blankArgument }), 10);
    },
  );

  test("has them too when cells are cleared with the space bar", async () => {
    const excel = await activated(drawBook(design, SAMPLES[game]));
    await clearWithSpaces(excel);
    await expectRedCellsRight(excel, 10);
  });

  test("has them too whatever is typed", async () => {
    const agrees = async (content) => expectRedCellsRight(await activated(drawBook(design, content)), 5);
    await fc.assert(fc.asyncProperty(anyContent(design), agrees), {
      seed: language.charCodeAt(0),
      numRuns: 4,
      endOnFailure: true,
    });
  });
});

test("rolls stay as they fell through edits, repairs and reopening, until the seed changes", async () => {
  const turns = [1, 2, 3, 4];
  const drawing = drawBook(
    DESIGNS["mass-combat"]("es"),
    battleLog({
      battle: { diceA: 6, keptA: 3, explodes: true },
      rounds: turns.map((turn) => round(turn, null, 20)),
      entries: turns.map((turn) => entry("Toturi", turn, "engaged")),
    }),
  );
  const rolls = (excel) =>
    turns
      .flatMap((turn) => [excel.cell("Turnos", "Saca A", turn), excel.cell("Diario", "Saca", turn)])
      .map((at) => excel.value(at));
  const excel = await activated(drawing);
  const first = rolls(excel);
  expect(first.filter((roll) => roll >= 1)).toHaveLength(8);

  excel.user.type(excel.cell("Personajes", "Agua", 1), "5");
  excel.user.type(excel.cell("Diario", "Implicación", 2), "Soutien");
  excel.user.paste(excel.cell("Diario", "Personaje", 5), [["Hoturi", 1, "trabado"]]);
  await activate();
  expect(rolls(excel)).toEqual(first);

  const reopened = await activated(drawing);
  expect(rolls(reopened)).toEqual(first);
  reopened.user.type(
    `Batalla!B${reopened.values("Batalla").findIndex(([it]) => it === "Semilla") + 1}`,
    "otra",
  );
  expect(rolls(reopened)).not.toEqual(first);
  expect(() => reopened.user.type(reopened.cell("Diario", "Saca", 1), "10")).toThrow(/locked|protected/i);
});

test("the referee points at pikes that have no upgrade, and at a fortification too deep", async () => {
  const content = referee({
    shooting: { depth: 3 },
    units: [unit("Lansquenetes", 5, 2, "B", 20, { upgraded: true })],
  });
  const opened = await openAnyBook(
    await readWorkbookFile(await writeXlsx(drawBook(DESIGNS.impetus("es"), content))),
  );
  expect(findingsOf(opened, spanish)).toMatchObject([
    { code: "tooDeep", sheet: "Tiro", gravity: "warning" },
    { code: "noUpgrade", sheet: "Ejército", cell: "C5" },
  ]);
});

test.each([
  ["impetus", referee({ units: [unit("Lansquenetes", 5, 2, "B", 20, { upgraded: true })] }), "noUpgrade"],
  [
    "mass-combat",
    battleLog({
      entries: [entry("Toturi", 1, "reserves", 7), entry("Toturi", 2, "reserves", 7)],
      deeds: [deed("Toturi", 1, "holdGround")],
    }),
    "wrongEngagement",
  ],
])("what %s forbids gets a finding, and leaves no error in a cell", async (game, content, code) => {
  const excel = await activated(drawBook(DESIGNS[game]("es"), content));
  expect(findingsOf(await open(), spanish).map((it) => it.code)).toContain(code);
  await expectRedCellsRight(excel, 0);
});

test.each(["es", "fr"])(
  "a ledger in %s counts words typed in either language, or without accents",
  async (language) => {
    const design = DESIGNS["test-of-honour"](language);
    const excel = await activated(drawBook(design, SAMPLES["test-of-honour"]));
    const [, samurai, battles] = design.sheets.map(({ name }) => name);
    for (const [yes, ending] of [
      ["si", "egalite"],
      ["OUI", "Huida"],
      ["s", "barrage"],
      ["Sí", "nul"],
      ["non", "desempate"],
    ]) {
      excel.user.type(`${samurai}!C5`, ` ${yes}`);
      excel.user.type(`${battles}!F6`, ` ${ending}`);
      excel.user.type(`${battles}!I6`, ` ${yes}`);
      await expectRedCellsRight(excel);
      expect(findingsOf(await open(), spanish).map((it) => it.code)).not.toContain("respell");
    }
  },
);

test("rows added to a log count in the other sheets", async () => {
  const excel = await activated(drawBook(DESIGNS["mass-combat"]("fr"), SAMPLES["mass-combat"]));
  const { reading } = await open();
  const added = reading.layouts.get("Journal").last + 5;
  await addRows(planGrowth(reading, "Journal", 10));
  await activate();
  const wounds = excel.value("Personnages!E6");
  excel.user.paste(`Journal!A${added}`, [["Hoturi", 4, "première ligne", 1]]);
  expect(excel.value("Personnages!E6")).toBeGreaterThan(wounds);
  await expectRedCellsRight(excel);
});
