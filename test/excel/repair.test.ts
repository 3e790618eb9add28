import { unlockSheets } from "../../src/excel/protection";
import { writeXlsx } from "../../src/files/write";
import { startExcel } from "../host/node";
import {
  activate,
  activated,
  addressOf,
  currentPlan,
  DRAWERS,
  expectRedCellsRight,
  open,
  SAMPLE,
} from "./games";

const [army] = SAMPLE.armies;
const damaged = async () => (await currentPlan()).damaged.map(addressOf);

describe("repair", () => {
  let excel, total;

  beforeAll(async () => {
    excel = await activated(DRAWERS.master(SAMPLE));
    total = excel.cell("Ejércitos", "Ataque total", army.code);
  });

  test("has nothing to write in a workbook that was just activated", async () => {
    const plan = await currentPlan();
    expect(plan).toMatchObject({ activated: true, damaged: [] });
    expect(plan.sheets.flatMap(({ writes }) => writes)).toEqual([]);
  });

  test.each([
    ["overwritten with a number", () => "99"],
    ["overwritten with its own value", () => excel.value(total)],
    ["deleted", () => ""],
    ["turned into text", (formula) => `'${formula}`],
    [
      "left as _xldudf_ (office-js 5611, 6395)",
      (formula) => formula.replaceAll("ROKUGAN.", "_xldudf_ROKUGAN_"),
    ],
    [
      "tied to another file (office-js 2568)",
      (formula) => formula.replaceAll("ROKUGAN.", "[2]!_xldudf_ROKUGAN_"),
    ],
  ])("restores a formula that was %s", async (_, spoil) => {
    const formula = excel.formula(total);
    await unlockSheets(["Ejércitos"]);
    excel.user.type(total, spoil(formula));
    expect(await damaged()).toEqual([total]);

    await activate();
    expect(excel.formula(total)).toBe(formula);
    expect(() => excel.user.type(total, "1")).toThrow("locked");
  });

  test("undoes what cutting and pasting a grey cell does to formulas and locks, and keeps the move", async () => {
    const [from, to] = [1, 2].map((row) => excel.cell("Tropas", "At", row));
    const moved = excel.value(from);
    excel.user.cutAndPaste(from, to);
    expect(await damaged()).not.toEqual([]);

    await activate();
    expect([excel.value(from), excel.value(to)]).toEqual(["", moved]);
    excel.user.type(from, "3");
    expect(await damaged()).toEqual([]);
    await expectRedCellsRight(excel);
  });

  test("a wrong red cell changes nothing that is read (office-js 4152, 6395)", async () => {
    const { campaign } = await open();
    await unlockSheets(["Ejércitos"]);
    excel.user.type(total, "#NAME?");
    expect(await open()).toMatchObject({ sound: true, campaign });
  });
});

test("activating a player's file fails at each batch in turn, keeps locks and orders, and then finishes", async () => {
  const file = await writeXlsx(DRAWERS.player(SAMPLE));
  for (let skip = 0; skip < 5; skip++) {
    const excel = await startExcel(file);
    const target = excel.cell("Turno", "Objetivo 1", 1);
    excel.user.paste(target, [["1-2-3"]]);
    excel.failBatch({ skip });
    await expect(activate()).rejects.toMatchObject({ code: "unexpected" });
    expect(excel.sheetNames.filter((name) => !excel.isProtected(name))).toEqual([]);

    await activate();
    expect(excel.value(target)).toBe("1-2-3");
    await expectRedCellsRight(excel);
  }
});
