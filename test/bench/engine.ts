/** The turn with no file around it, on the campaign that the command line resolves. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import webpack from "webpack";
import { readWorkbookFile } from "../../src/files/read";
import { openBook } from "../../src/sheets/open";
import configs from "../../webpack.config";
import { median, repeated, timed } from "./measure";

const WARM_UP = 10;

export const opened = async (file: string) => openBook(await readWorkbookFile(readFileSync(file)));

/** Built as the command is: tsx names every closure as it is made, which would slow the turn. */
async function builtEngine(folder: string) {
  await promisify(webpack)({
    ...configs.find(({ name }) => name === "cli"),
    entry: join(__dirname, "engine-entry.ts"),
    output: { path: folder, filename: "engine.js", library: { type: "commonjs2" } },
    plugins: [],
    cache: false,
  });
  return createRequire(__filename)(join(folder, "engine.js"));
}

export async function* engine(bench) {
  const { resolve, viewFor } = await builtEngine(bench.folder);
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
