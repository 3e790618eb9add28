/** Every command as a whole process, and LibreOffice on the sheets that `resolve` reads. */
import { copyFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { folderName, ISSUED, masterFileName, RECEIVED } from "../../src/files/turn-folder";
import { DIST } from "../host/dist";
import { median, repeated, type Row, runNode, summary } from "./measure";

/** The first whose workbooks hold a report. */
const TIMED_TURN = 2;

const rokugan = (...args: string[]) => runNode(join(DIST, "cli.js"), ...args);

const create = (dir: string, { seed, size }) =>
  rokugan("new", dir, "--seed", seed, ...(size.wishes ? optionsFor(size.wishes) : []));

const optionsFor = ({ players, troops }) => ["--players", String(players), "--troops", String(troops)];

/** A campaign on disk whose players have all sent their sheets. */
export function playedCampaign(bench) {
  const dir = join(bench.folder, "campaign");
  create(dir, bench);
  for (let turn = 1; turn < TIMED_TURN; turn++) {
    rokugan("autoplay", dir);
    rokugan("resolve", dir);
  }
  rokugan("autoplay", dir);
  const turn = join(dir, folderName(TIMED_TURN));
  const sheets = readdirSync(join(turn, RECEIVED)).map((name) => join(turn, RECEIVED, name));
  const blank = join(turn, ISSUED, readdirSync(join(turn, ISSUED))[0]);
  return { dir, blank, master: join(turn, masterFileName(TIMED_TURN)), sheets };
}

export async function* commandLine(bench) {
  const { runs, folder, peer } = bench;
  const { dir, master, sheets } = bench.campaign();
  const row = async (work: string, run): Promise<Row> => ({
    door: "command line",
    work,
    ...summary(await repeated(runs, run)),
  });

  const peerTimes = [];
  const week = await row("resolve", async () => {
    peerTimes.push(await peer.convert(sheets));
    const run = rokugan("resolve", dir);
    rmSync(join(dir, folderName(TIMED_TURN + 1)), { recursive: true });
    return run;
  });
  yield { ...week, peerMs: median(peerTimes) };
  yield row("resolve --preview", () => rokugan("resolve", dir, "--preview"));
  yield row("new", (run) => create(join(folder, `new-${run}`), bench));
  yield row("autoplay", (run) => rokugan("autoplay", join(folder, `new-${run}`)));
  yield row("issue", () => rokugan("issue", dir));
  yield row("replay, one turn", () => rokugan("replay", dir));
  yield row("check, a player's", () => rokugan("check", sheets[0]));
  yield row("check, the master's", () => rokugan("check", master));
  yield row("state, the master's", () => rokugan("state", master));

  const copy = join(folder, "copy.xlsx");
  copyFileSync(master, copy);
  const peerMs = median(await repeated(runs, () => peer.convert([master])));
  yield { ...(await row("recalc, the master's", () => rokugan("recalc", copy))), peerMs };
}
