import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { turnFiles } from "../../files/issue";
import { folderName } from "../../files/turn-folder";
import { newCampaign } from "../../game/setup/new-campaign";
import { checkSize } from "../../game/setup/size";
import { say } from "../../i18n/catalogue";
import type { Texts } from "../../i18n/languages";
import { createTurn, storedTurns } from "../disk";
import { EXIT, Refusal, type Outcome, type Subcommand } from "../subcommand";
import { whereIs } from "../week-report";

interface Options {
  readonly players?: string;
  readonly troops?: string;
  readonly seed?: string;
}

export const create: Subcommand = (program, texts, report) =>
  program
    .command("new <DIR>")
    .description(texts.cli.commands.new)
    .option("--players <N>", texts.cli.options.players)
    .option("--troops <N>", texts.cli.options.troops)
    .option("--seed <TEXT>", texts.cli.options.seed)
    .action(async (dir: string, options: Options) => report(await run(dir, options, texts)));

async function run(dir: string, options: Options, texts: Texts): Promise<Outcome> {
  const players = count("--players", options.players, texts);
  const troops = count("--troops", options.troops, texts);
  const problem = checkSize(players, troops);
  if (problem) throw new Refusal(problem.code, say(texts.setup, problem));
  const seed = options.seed ?? randomUUID();
  if (seed.trim() === "") throw new Refusal("blankSeed", texts.cli.blankSeed);
  const taken = new Refusal("campaignExists", texts.cli.campaignExists, dir);
  if (existsSync(dir) && (await storedTurns(dir)).length > 0) throw taken;

  const campaign = newCampaign({ seed, players, troops });
  const { turn } = campaign;
  const files = await turnFiles(campaign);
  await mkdir(dir, { recursive: true });
  if (!(await createTurn(dir, turn, files))) throw taken;

  const folder = join(dir, folderName(turn));
  return {
    exit: EXIT.fine,
    data: {
      turn,
      folder,
      players: campaign.players.map(({ id }) => id),
      files: files.map(({ path }) => join(folder, path)),
    },
    lines: [texts.cli.created(campaign.players.length), ...whereIs(folder, turn, texts)],
  };
}

function count(option: string, typed: string | undefined, { cli }: Texts): number | undefined {
  if (typed === undefined) return undefined;
  if (/^\d+$/.test(typed)) return Number(typed);
  throw new Refusal("notACount", [cli.notACount(option, typed), cli.seeHelp]);
}
