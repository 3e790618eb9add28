/** The built pane in Chromium: as a web page, and in the test Excel, whose own time is no measure of Excel's. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { cellName } from "../../src/sheets/address";
import { locate } from "../../src/sheets/reading";
import { button, chooseFile, downloadFrom, openTab, ready, sees, WIDE } from "../e2e/pane";
import { startBrowser } from "../host/browser";
import { TestExcel } from "../host/excel";
import { opened } from "./engine";
import { median, repeated, timed } from "./measure";

const PATIENCE_MS = 60_000;
const EDITS_A_RUN = 3;

/** Runs in the page. An edit begins at Enter, or when Excel reports it, and ends once its finding is painted. */
const WATCH = `{
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" });
  let began, waited;
  const begin = () => { began ??= performance.now(); };
  addEventListener("keydown", (event) => event.key === "Enter" && begin(), true);
  const { receiveFromExcel, sendToExcel } = window;
  window.receiveFromExcel = (json) => (begin(), receiveFromExcel(json));
  window.sendToExcel = async (json) => {
    const sent = performance.now();
    return sendToExcel(json).finally(() => (waited += performance.now() - sent));
  };
  window.expectFinding = (text) => {
    [began, waited] = [undefined, 0];
    window.found = new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (![...document.querySelectorAll("li")].some((item) => item.textContent.includes(text))) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - began - waited)));
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
  };
}`;

async function longestTask(page): Promise<string> {
  const ms = await page.evaluate("[longest, longest = 0][0]");
  return ms ? `longest task ${Math.round(ms)} ms` : "no task over 50 ms";
}

/** A cell that a nonsense word makes wrong. */
const SPOILT = {
  player: { list: "units", index: 0, field: "action1" },
  master: { list: "troops", index: 0, field: "attack" },
};

async function editToFinding(page, runs: number, type: (text: string) => unknown) {
  const times = await repeated(runs * EDITS_A_RUN, async (run) => {
    await page.evaluate(`expectFinding("zzz${run}")`);
    await type(`zzz${run}`);
    const ms = await page.evaluate("found");
    await page.waitForTimeout(400);
    return ms;
  });
  return median(times);
}

async function* week(page, sheets: string[]) {
  const step = async (work: string, act) => ({ work, ms: await timed(act), remark: await longestTask(page) });
  await openTab(page, "Semana");
  await sees(page, "Fichas listas");
  await longestTask(page);
  yield step("week: take in the sheets", async () => {
    await page.locator("input[type=file]").setInputFiles(sheets);
    await sees(page, `Fichas listas: ${sheets.length} de`);
  });
  yield step("week: show the preview", async () => {
    await button(page, "Ver cómo queda el turno").click();
    await sees(page, "Tesoros");
  });
  await button(page, "Dar el turno por bueno").click();
  yield step("week: commit", () => downloadFrom(page, "Resolver y descargar"));
}

async function* onPage(browser, file: string, { runs, sheets }) {
  const { kind, reading } = await opened(file);
  const { page, close } = await browser.openWebPage({ viewport: WIDE });
  page.setDefaultTimeout(PATIENCE_MS);
  await button(page, "Elegir un archivo").waitFor();
  await page.evaluate(WATCH);
  const ms = await timed(() => chooseFile(page, basename(file), readFileSync(file)).then(() => ready(page)));
  yield { work: `open, the ${kind}'s`, ms, remark: await longestTask(page) };
  if (kind === "master") yield* week(page, sheets);

  const spoilt = locate(reading, SPOILT[kind]);
  await openTab(page, "Hojas");
  await openTab(page, spoilt.sheet);
  const type = async (text) => {
    await page.locator(`#cell-${cellName(spoilt)}`).click();
    await page.keyboard.type(`${text}\n`, { delay: 20 });
  };
  yield { work: `edit to finding, the ${kind}'s`, ms: await editToFinding(page, runs, type) };
  await close();
}

async function* inExcel(browser, file: string, { runs, sheets }) {
  const { kind, reading } = await opened(file);
  const excel = await TestExcel.open(readFileSync(file), { manualCalculation: true });
  const { page, close } = await browser.openPane(excel);
  page.setDefaultTimeout(PATIENCE_MS);
  await page.evaluate(WATCH);
  const trips = async (work: string, act, before = excel.roundTrips) => {
    const ms = await timed(act);
    return { work, ms, remark: `${excel.roundTrips - before} round trips; ${await longestTask(page)}` };
  };
  yield trips(`open and activate, the ${kind}'s`, () => ready(page), 0);
  await openTab(page, "Revisar");
  yield trips(`validate, the ${kind}'s`, () =>
    button(page, "Validar ahora")
      .click()
      .then(() => sees(page, "Validación terminada")),
  );
  if (kind === "master") yield* week(page, sheets);

  await openTab(page, "Revisar");
  const spoilt = locate(reading, SPOILT[kind]);
  const type = (text) => excel.user.type(`${spoilt.sheet}!${cellName(spoilt)}`, text);
  yield {
    work: `edit to finding, the ${kind}'s`,
    ms: await editToFinding(page, runs, type),
    remark: "less the wait for Excel's answer",
  };
  await close();
}

export async function* pane(bench) {
  const { master, sheets } = bench.campaign();
  const browser = await startBrowser();
  try {
    for (const [door, suite] of Object.entries({ "web page": onPage, "pane in Excel": inExcel })) {
      for (const file of [sheets[0], master]) {
        for await (const row of suite(browser, file, { runs: bench.runs, sheets })) yield { door, ...row };
      }
    }
  } finally {
    await browser.close();
  }
}
