/** The built custom functions, and LibreOffice's own formulas for the same army totals. */
import assert from "node:assert";
import { join } from "node:path";
import ExcelJS from "exceljs";
import { readFunctionHelp } from "../../scripts/metadata";
import { lotFor } from "../../src/game/lots";
import { call, implementations } from "../functions/bundle";
import { median, repeated, type Row, timed } from "./measure";

const TOTALS = 10_000;
const door = "cell function";

function troopTable(seed: string, rows: number) {
  const lot = lotFor(seed, "table");
  const armies = Array.from({ length: rows / 10 }, (_, i) => `${"LGDE"[i % 4]}a${i}`);
  const troops = Array.from({ length: rows }, (_, i) => [armies[i % armies.length], lot(1, 9)]);
  const asked = Array.from({ length: TOTALS }, () => armies[lot(0, armies.length - 1)]);
  return { troops, asked };
}

async function writeTable(path: string, { troops, asked }, withFormulas: boolean) {
  const workbook = new ExcelJS.Workbook();
  workbook.addWorksheet("T").addRows(troops);
  const [labels, values] = ["A", "B"].map((column) => `T!$${column}$1:$${column}$${troops.length}`);
  const totals = workbook.addWorksheet("E");
  asked.forEach((army, i) => {
    const count = `COUNTIF(${labels},A${i + 1})`;
    // The stored result is wrong, so that the comparison proves a recalculation.
    const total = { formula: `SUMIF(${labels},A${i + 1},${values})/${count}+${count}`, result: -1 };
    totals.addRow([army, withFormulas ? total : -1]);
  });
  await workbook.xlsx.writeFile(path);
}

async function armyTotals({ seed, runs, folder, peer }, rows: number): Promise<Row> {
  const table = troopTable(seed, rows);
  const [labels, values] = [0, 1].map((column) => table.troops.map((row) => [row[column]]));
  const total = implementations.get("ATAQUE_TOTAL");
  let ours;
  const times = await repeated(runs, () =>
    timed(() => (ours = table.asked.map((army) => total(labels, values, null, army, null)))),
  );

  const [full, bare] = [join(folder, "totals.xlsx"), join(folder, "bare.xlsx")];
  await writeTable(full, table, true);
  await writeTable(bare, table, false);
  const peerTimes = await repeated(
    runs,
    async () => (await peer.convert([full])) - (await peer.convert([bare])),
  );
  const theirs = (await new ExcelJS.Workbook().xlsx.readFile(join(peer.saved, "totals.xlsx"))).getWorksheet(
    "E",
  );
  ours.forEach((value, i) => assert(Math.abs(theirs.getCell(i + 1, 2).result - value) < 1e-9));
  return { door, work: `10,000 army totals, ${rows} rows`, ms: median(times), peerMs: median(peerTimes) };
}

/** Each function on the first example of its help. */
async function slowestOther({ runs }): Promise<Row> {
  const rows = [];
  for (const { name, examples } of readFunctionHelp()) {
    const typed = examples[0].formula.slice(`=ROKUGAN.${name}(`.length, -1);
    const json = typed
      .replace(/\{.*?\}/g, (array) => `[[${array.slice(1, -1).replaceAll(";", "],[")}]]`)
      .replace(/\bTRUE\b|\bFALSE\b/g, (word) => word.toLowerCase())
      .replace(/(\d+)\/(\d+)/g, (_, a, b) => String(a / b));
    const args = JSON.parse(`[${json}]`);
    const calls = () => Array.from({ length: TOTALS }, () => call(name, ...args));
    rows.push({ remark: name, ms: median(await repeated(runs, () => timed(calls))) });
  }
  return { door, work: "10,000 calls of the slowest example", ...rows.sort((a, b) => b.ms - a.ms)[0] };
}

export async function* functions(bench) {
  yield await armyTotals(bench, bench.size.tableRows);
  if (bench.size.name === "small") yield await slowestOther(bench);
}
