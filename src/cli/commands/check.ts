import type { Texts } from "../../i18n/languages";
import { findingsOf } from "../../sheets/findings";
import { refused } from "../refusals";
import { EXIT, type Exit, type Outcome, type Subcommand } from "../subcommand";
import { findingsOutcome, openFile } from "../workbooks";

export const check: Subcommand = (program, texts, report) =>
  program
    .command("check <FILE...>")
    .description(texts.cli.commands.check)
    .action(async (files: string[]) => report(await run(files, texts)));

async function run(files: readonly string[], texts: Texts): Promise<Outcome> {
  const outcomes: Required<Outcome>[] = [];
  for (const file of files) {
    try {
      const workbook = await openFile(file, texts);
      outcomes.push(findingsOutcome(file, findingsOf(workbook, texts), texts));
    } catch (error) {
      outcomes.push(refused(error, texts));
    }
  }
  return {
    exit: outcomes.reduce<Exit>((worst, { exit }) => (exit > worst ? exit : worst), EXIT.fine),
    data: { files: outcomes.map(({ data }) => data) },
    lines: outcomes.flatMap(({ lines }) => lines),
  };
}
