/** `npm run bench`: times each feature through each door, with LibreOffice in the same run. */
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { commandLine, playedCampaign } from "./command-line";
import { engine } from "./engine";
import { functions } from "./functions";
import { libreOffice } from "./libreoffice";
import { map } from "./map";
import type { Row } from "./measure";
import { pane } from "./pane";

/** The first turn's battles leave about 2,000 troops, and about 20,000. */
const SIZES = {
  small: { tableRows: 100 },
  large: { tableRows: 1000, wishes: { players: 40, troops: 60 } },
  tenfold: { tableRows: 10_000, wishes: { players: 40, troops: 600 } },
};
const SUITES = { functions, engine, cli: commandLine, pane, map };

const { values } = parseArgs({
  options: {
    sizes: { type: "string", default: Object.keys(SIZES).join() },
    only: { type: "string", default: Object.keys(SUITES).join() },
    runs: { type: "string", default: "3" },
    // A new one each time, so that nothing can have been tuned to it.
    seed: { type: "string", default: randomUUID().slice(0, 8) },
  },
});

function chosen(option: "sizes" | "only", choices: object): string[] {
  const names = values[option].split(",");
  if (names.every((name) => name in choices)) return names;
  throw new Error(`--${option} takes some of ${Object.keys(choices).join()}`);
}

const whole = (value?: number) => (value === undefined ? "" : Math.round(value).toLocaleString("en"));
const times = (a?: number, b?: number) => (a && b ? `${(a / b).toFixed(1)}x` : "");
const print = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);

function printRow({ door, work, ms, megabytes, peerMs, remark = "" }: Row, large?: Row) {
  const growth = large && `${times(ms, large.ms)} the large one's time`;
  const memory = large?.megabytes && `${times(megabytes, large.megabytes)} its memory`;
  const remarks = [remark, growth, memory].filter(Boolean).join("; ");
  print(door, work, whole(ms), whole(megabytes), whole(peerMs), times(peerMs, ms), remarks);
}

async function main(root: string) {
  const [sizes, suites] = [chosen("sizes", SIZES), chosen("only", SUITES)];
  const { seed, runs } = values;
  console.log(
    `Seed ${seed}, median of ${runs}; ${cpus().length} x ${cpus()[0].model}, Node ${process.version}`,
  );
  const peer = await libreOffice(root);
  const large = new Map<string, Row>();
  for (const name of sizes) {
    console.log(`\n## ${name}\n`);
    print("door", "work", "ms", "peak MB", "LibreOffice ms", "faster by", "");
    print(...Array(7).fill("---"));
    const folder = join(root, name);
    mkdirSync(folder);
    let played;
    const size = { name, ...SIZES[name] };
    const bench = {
      seed,
      runs: Number(runs),
      size,
      folder,
      peer,
      campaign: () => (played ??= playedCampaign(bench)),
    };
    for (const suite of suites) {
      for await (const row of SUITES[suite](bench)) {
        const key = `${row.door} ${row.work.replace(/\d+ rows/, "")}`;
        printRow(row, large.get(key));
        if (name === "large") large.set(key, row);
      }
    }
  }
}

const root = mkdtempSync(join(tmpdir(), "rokugan-bench-"));
main(root).finally(() => rmSync(root, { recursive: true }));
