/** Steps that the browser tests of every tab share. */
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { writeXlsx } from "../../src/files/write";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { viewFor } from "../../src/game/view";
import { drawMaster } from "../../src/sheets/rokugan/master";
import { drawPlayer } from "../../src/sheets/rokugan/player";

export const WIDE = { width: 1360, height: 800 };

export const campaign = newCampaign({ seed: "pane" });
export const view = viewFor(campaign, campaign.players[0].id);

export const playerFile = (of = campaign) => writeXlsx(drawPlayer(viewFor(of, view.player.id)));
export const masterFile = (of = campaign) => writeXlsx(drawMaster(of));

/** A troop that takes its own orders, with a route that it can walk and one that no road joins. */
export function march() {
  const troop = view.troops.find(({ army, inCastle }) => !army && !inCastle);
  const from = troop.station;
  const neighbours = (roads) =>
    roads.flatMap((road) => (road.from === from ? road.to : road.to === from ? road.from : []));
  const [next] = neighbours(view.roads.filter(({ medium }) => medium === "land"));
  const far = view.stations.find(({ id }) => id !== from && !neighbours(view.roads).includes(id)).id;
  return { code: troop.code, good: `${from}-${next}`, bad: `${from}-${far}` };
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export const openTab = (page: Page, name: string) => page.getByRole("tab", { name }).first().click();

export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Waits until the pane shows a game's workbook and has no work under way. */
export async function ready(page: Page) {
  const failure = page.getByRole("alert").locator("form");
  await page.getByRole("tablist").or(failure).first().waitFor();
  await page.getByRole("progressbar").first().waitFor({ state: "detached" });
  const [message] = await failure.allInnerTexts();
  if (message) throw new Error(`The pane says: ${message}`);
}

export const finding = (page: Page, address: string) =>
  page.getByRole("listitem").filter({ has: page.getByText(address, { exact: true }) });

export const chooseFile = (page: Page, name: string, bytes: Uint8Array) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });

export async function downloadFrom(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: new Uint8Array(readFileSync(await download.path())) };
}

/** What axe-core finds wrong with the page as it stands. */
export async function violations(page: Page): Promise<string[]> {
  // Colours in mid-transition would be judged as they stand.
  await page.evaluate(() =>
    document.getAnimations().forEach((it) => it instanceof CSSTransition && it.finish()),
  );
  await page.evaluate(readFileSync(require.resolve("axe-core/axe.min.js"), "utf8"));
  const found = await page.evaluate(() => window.axe.run());
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}
