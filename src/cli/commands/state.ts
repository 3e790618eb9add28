import type { Texts } from "../../i18n/languages";
import { findingsOf } from "../../sheets/findings";
import { EXIT, type Outcome, type Subcommand } from "../subcommand";
import { findingsOutcome, openFile } from "../workbooks";

export const state: Subcommand = (program, texts, report) =>
  program
    .command("state <FILE>")
    .description(texts.cli.commands.state)
    .action(async (file: string) => report(await run(file, texts)));

async function run(file: string, texts: Texts): Promise<Outcome> {
  const workbook = await openFile(file, texts);
  const { reading, sound, ...data } = workbook;
  // An unreadable cell is given a stand-in, which must not pass for what the workbook holds.
  if (!sound) return { ...findingsOutcome(file, findingsOf(workbook, texts), texts), lines: undefined };
  return { exit: EXIT.fine, data };
}
