/** The turn with no file around it, on the campaign that the command line resolves. */
import { readFileSync } from "node:fs";
import { readWorkbookFile } from "../../src/files/read";
import { resolve } from "../../src/game/resolve";
import { viewFor } from "../../src/game/view";
import { openBook } from "../../src/sheets/open";
import { median, repeated, timed } from "./measure";

const WARM_UP = 3;

export const opened = async (file: string) => openBook(await readWorkbookFile(readFileSync(file)));

export async function* engine(bench) {
  const { master, sheets } = bench.campaign();
  const { campaign } = await opened(master);
  const orders = {};
  for (const file of sheets) {
    const sheet = await opened(file);
    orders[sheet.view.player.id] = sheet.orders;
  }
  let events;
  const turn = () => {
    // A copy, since the engine remembers what it has worked out about a campaign.
    const fresh = structuredClone(campaign);
    return timed(() => {
      const next = resolve(fresh, orders);
      for (const { id } of campaign.players) viewFor(next.campaign, id);
      events = next.events;
    });
  };
  const [first] = await repeated(WARM_UP, turn);
  const ms = median(await repeated(bench.runs, turn));
  const battles = events.filter(({ code }) => code === "battle").length;
  yield {
    door: "engine",
    work: "the turn, with every player's view",
    ms,
    remark: `first call ${Math.round(first)} ms; ${campaign.troops.length} troops, ${campaign.stations.length} stations, ${battles} battles`,
  };
}
