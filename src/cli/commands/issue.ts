import { join } from "node:path";
import { ISSUED, playerFiles } from "../../files/turn-folder";
import type { Texts } from "../../i18n/languages";
import { findingsOf } from "../../sheets/findings";
import { reissue } from "../disk";
import { EXIT, type Outcome, type Subcommand } from "../subcommand";
import { findingsOutcome, openNewestTurn } from "../workbooks";

export const issue: Subcommand = (program, texts, report) =>
  program
    .command("issue <DIR>")
    .description(texts.cli.commands.issue)
    .action(async (dir: string) => report(await run(dir, texts)));

async function run(dir: string, texts: Texts): Promise<Outcome> {
  const { folder, file, master } = await openNewestTurn(dir, texts);
  const findings = findingsOf(master, texts);
  const checked = findingsOutcome(file, findings, texts);
  if (checked.exit !== EXIT.fine) return { ...checked, lines: [...checked.lines, texts.cli.nothingWritten] };

  const { turn } = master.campaign;
  const files = await playerFiles(master.campaign);
  await reissue(folder, files);
  return {
    exit: EXIT.fine,
    data: { ...checked.data, turn, folder, files: files.map(({ path }) => join(folder, path)) },
    lines: [
      ...(findings.length > 0 ? checked.lines : []),
      texts.cli.issued(files.length, turn, join(folder, ISSUED)),
    ],
  };
}
