import { readWholeXlsx } from "../../files/read";
import { recalcXlsx } from "../../files/recalc";
import type { Texts } from "../../i18n/languages";
import { findingsOf } from "../../sheets/findings";
import { readCapped, replaceWithBackup } from "../disk";
import { aboutFile } from "../refusals";
import type { Outcome, Subcommand } from "../subcommand";
import { findingsOutcome, nothingWritten, workbookIn } from "../workbooks";

export const recalc: Subcommand = (program, texts, report) =>
  program
    .command("recalc <FILE>")
    .description(texts.cli.commands.recalc)
    .action(async (file: string) => report(await aboutFile(file, texts, () => run(file, texts))));

async function run(file: string, texts: Texts): Promise<Outcome> {
  const xlsx = await readWholeXlsx(await readCapped(file));
  const workbook = await workbookIn(xlsx.book, texts);
  // No red value of a player's file depends on the orders, so they are left to `check`.
  const findings = workbook.sound && workbook.kind === "player" ? [] : findingsOf(workbook, texts);
  const checked = findingsOutcome(file, findings, texts);
  if (!workbook.sound) return nothingWritten(checked, texts);

  const backup = await replaceWithBackup(file, await recalcXlsx(xlsx, workbook));
  return {
    exit: checked.exit,
    data: { ...checked.data, backup },
    lines: [...(findings.length > 0 ? checked.lines : []), texts.cli.recalculated(file, backup)],
  };
}
