/** The map in Chromium, which here paints with no graphics card. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { button, chooseFile, openTab, ready, WIDE } from "../e2e/pane";
import { startBrowser } from "../host/browser";
import { median, timed } from "./measure";

const FRAMES = 120;

/** Runs in the page: one event of a drag, or of the wheel, in each frame. Resolves to the frames' lengths. */
const gesture = (kind: "pan" | "zoom") => `(async () => {
  const map = document.querySelector("[role=application]");
  const { x, y, width, height } = map.getBoundingClientRect();
  const at = (turn) => ({
    bubbles: true, cancelable: true, view: window, buttons: 1,
    clientX: x + width / 2 + 150 * Math.sin(turn), clientY: y + height / 2 + 100 * Math.cos(turn),
  });
  const isPan = ${kind === "pan"};
  if (isPan) map.dispatchEvent(new MouseEvent("mousedown", at(0)));
  const lengths = [];
  for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < ${FRAMES}; frame++) {
    const deltaY = frame < ${FRAMES / 2} ? -12 : 12;
    map.dispatchEvent(isPan ? new MouseEvent("mousemove", at(frame / 10)) : new WheelEvent("wheel", { ...at(0), deltaY }));
    const now = await new Promise(requestAnimationFrame);
    lengths.push(now - last);
    last = now;
  }
  if (isPan) map.dispatchEvent(new MouseEvent("mouseup", at(0)));
  return lengths;
})()`;

/** Runs in the page. The browser reports only tasks of 50 ms or more. */
const WATCH_TASKS = `new PerformanceObserver((tasks) => {
  longest = Math.max(globalThis.longest ?? 0, ...tasks.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask" })`;

const painted = (page) =>
  page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");

async function* mapOf(browser, who: string, file: string) {
  const { page, close } = await browser.openWebPage({ viewport: WIDE });
  page.setDefaultTimeout(20_000);
  await page.evaluate(WATCH_TASKS);
  await chooseFile(page, basename(file), readFileSync(file));
  await ready(page);
  await openTab(page, "Libro");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    1000 *
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;

  async function step(work: string, act) {
    await page.waitForTimeout(1500);
    const before = await busy();
    await page.evaluate("longest = 0");
    const ms = await timed(() => act().then(() => painted(page)));
    const used = Math.round((await busy()) - before);
    await page.waitForTimeout(1000);
    const remark = `${used} ms of processor; longest task ${await page.evaluate("longest")} ms`;
    return { work: `${work}, the ${who}'s`, ms, remark };
  }

  async function frames(work: string, kind: "pan" | "zoom") {
    await page.waitForTimeout(1500);
    const before = await busy();
    const lengths = (await page.evaluate(gesture(kind))).sort((a, b) => a - b);
    const [slow, each] = [lengths[Math.floor(0.95 * FRAMES)], ((await busy()) - before) / FRAMES];
    const remark = `95% within ${Math.round(slow)} ms; ${each.toFixed(1)} ms of processor each`;
    return { work: `a frame while ${work}, the ${who}'s`, ms: median(lengths), remark };
  }

  yield step("open", () => openTab(page, "Mapa").then(() => page.locator("canvas").first().waitFor()));
  await button(page, "Ver todo el mapa").click();
  yield frames("panning the whole map", "pan");
  yield frames("zooming", "zoom");
  await page.getByRole("searchbox", { name: "Buscar en el mapa" }).fill("300");
  await page.keyboard.press("Enter");
  yield frames("panning close up", "pan");
  if (who === "player") {
    await button(page, "Volver a la lista").click();
    const unit = page.getByRole("group", { name: "Unidades" }).getByRole("button").first();
    yield step("pick a unit", () => unit.click());
    // With an action after the march, every route has to be checked against it.
    await page.getByRole("application").getByRole("button").first().click();
    yield step("order a second action", () => button(page, "Poner control").click());
  }
  await close();
}

export async function* map(bench) {
  if (!bench.size.wishes) return;
  const { master, blank } = bench.campaign();
  const browser = await startBrowser();
  try {
    for (const [who, file] of Object.entries({ player: blank, master })) {
      for await (const row of mapOf(browser, who, file)) yield { door: "map", ...row };
    }
  } finally {
    await browser.close();
  }
}
