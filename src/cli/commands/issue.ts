import { join } from "node:path";
import { playerFiles } from "../../files/issue";
import { ISSUED } from "../../files/turn-folder";
import type { Texts } from "../../i18n/languages";
import { placeFiles } from "../disk";
import { EXIT, type Outcome, type Subcommand } from "../subcommand";
import { nothingWritten, openNewestTurn } from "../workbooks";

export const issue: Subcommand = (program, texts, report) =>
  program
    .command("issue <DIR>")
    .description(texts.cli.commands.issue)
    .action(async (dir: string) => report(await run(dir, texts)));

async function run(dir: string, texts: Texts): Promise<Outcome> {
  const { folder, master, checked } = await openNewestTurn(dir, texts);
  if (checked.exit !== EXIT.fine) return nothingWritten(checked, texts);

  const { turn, players } = master.campaign;
  const files = await playerFiles(master.campaign);
  await placeFiles(folder, files);
  return {
    exit: EXIT.fine,
    data: { ...checked.data, turn, folder, files: files.map(({ path }) => join(folder, path)) },
    lines: [...checked.lines, texts.cli.issued(players.length, turn, join(folder, ISSUED))],
  };
}
