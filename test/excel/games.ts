/** Game workbooks in the test host, handled as the pane handles them. */
import { applyPlan } from "../../src/excel/activate";
import { readWorkbook } from "../../src/excel/read";
import { writeXlsx } from "../../src/files/write";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { viewFor } from "../../src/game/view";
import { planActivation, redValues } from "../../src/sheets/activation";
import { cellName } from "../../src/sheets/address";
import { zoneOf } from "../../src/sheets/description";
import { addressOf as placeOf } from "../../src/sheets/layout";
import { openAnyBook } from "../../src/sheets/open";
import { drawMaster } from "../../src/sheets/rokugan/master";
import { drawPlayer } from "../../src/sheets/rokugan/player";
import { startExcel } from "../host/node";

export const SAMPLE = newCampaign({ seed: "excel" });

export const DRAWERS = {
  master: (campaign) => drawMaster(campaign),
  player: (campaign) => drawPlayer(viewFor(campaign, "leon")),
};

export const addressOf = (cell) => `${cell.sheet}!${cellName(cell)}`;

export const open = async () => openAnyBook((await readWorkbook()).book);

export const currentPlan = async () => planActivation((await open()).reading);

export const activate = async () => applyPlan(await currentPlan());

/** The drawing, written as a file, opened in Excel and activated. */
export async function activated(drawing, options?) {
  const excel = await startExcel(await writeXlsx(drawing), options);
  await activate();
  return excel;
}

/** Types a space in every grey cell that is empty, or holds what an empty one means, down to the first spare row. */
export async function clearWithSpaces(excel) {
  for (const layout of (await open()).reading.layouts.values()) {
    const { sheet, lines, first } = layout;
    const spare = sheet.spare ? [first + lines.length] : [];
    for (const { header, kind } of sheet.columns.filter((column) => zoneOf(sheet, column) === "grey")) {
      for (const line of [...lines, ...spare]) {
        const at = addressOf(placeOf(layout, header, line));
        const value = excel.value(at) ?? "";
        if (value === "" || (value === kind.blank && !kind.required)) excel.user.type(at, " ");
      }
    }
  }
}

/** Every red cell must hold a formula that gives the engine's value for what the workbook now holds. */
export async function expectRedCellsRight(excel, fewestNumbers = 20) {
  const { reading } = await open();
  expect(reading.misreads).toEqual([]);
  expect(excel.errors()).toEqual([]);
  const cells = redValues(reading).map((cell) => {
    const at = addressOf(cell);
    return { at, engine: cell.value ?? "", shown: excel.value(at), formula: excel.formula(at) };
  });
  const agrees = ({ engine, shown }) =>
    typeof engine === "number" && typeof shown === "number"
      ? Math.abs(engine - shown) < 1e-9
      : engine === shown;
  expect(cells.filter((cell) => !cell.formula || !agrees(cell)).slice(0, 5)).toEqual([]);
  expect(cells.filter(({ shown }) => typeof shown === "number").length).toBeGreaterThan(fewestNumbers);
}
