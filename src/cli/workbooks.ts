/** Opens a workbook on disk, and tells what is wrong in it. */
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { LIMITS } from "../files/limits";
import { readWorkbookFile } from "../files/read";
import { folderName, masterFileName } from "../files/turn-folder";
import { isError } from "../game/findings";
import type { Texts } from "../i18n/languages";
import type { CellFinding } from "../sheets/findings";
import { isWorkbook, openBook, refusalOf, type OpenMaster, type Workbook } from "../sheets/open";
import { storedTurns } from "./disk";
import { aboutFile } from "./refusals";
import { EXIT, Refusal, type Outcome } from "./subcommand";

export function openFile(file: string, texts: Texts): Promise<{ workbook: Workbook; bytes: Uint8Array }> {
  return aboutFile(file, texts, async () => {
    // One byte past the limit is enough for the file to be refused.
    const bytes = await buffer(createReadStream(file, { end: LIMITS.fileBytes }));
    const opened = openBook(await readWorkbookFile(bytes));
    if (!isWorkbook(opened)) throw new Refusal(opened.kind, refusalOf(opened, texts));
    return { workbook: opened, bytes };
  });
}

/** The master's workbook of a campaign's newest turn. */
export async function openNewestTurn(
  dir: string,
  texts: Texts,
): Promise<{ folder: string; file: string; master: OpenMaster }> {
  const turn = (await storedTurns(dir)).at(-1);
  if (turn === undefined) throw new Refusal("noCampaign", texts.cli.noCampaign, dir);
  const folder = join(dir, folderName(turn));
  const file = join(folder, masterFileName(turn));
  const { workbook } = await openFile(file, texts);
  if (workbook.kind !== "master") throw new Refusal("notMaster", texts.cli.notMaster, file);
  if (workbook.sound && workbook.campaign.turn !== turn) {
    throw new Refusal("otherTurn", texts.cli.otherTurn(workbook.campaign.turn, turn), file);
  }
  return { folder, file, master: workbook };
}

export function findingsOutcome(
  file: string,
  findings: readonly CellFinding[],
  texts: Texts,
): Required<Outcome> {
  const errors = findings.filter(isError).length;
  const warnings = findings.length - errors;
  return {
    exit: errors > 0 ? EXIT.errorsFound : EXIT.fine,
    data: {
      file,
      errors,
      warnings,
      findings: findings.map(({ gravity, code, sheet, cell, what, mend }) => ({
        gravity,
        code,
        sheet,
        cell,
        what,
        mend,
      })),
    },
    lines: [
      `${file}: ${texts.cli.tally(errors, warnings)}`,
      ...findings.flatMap(({ gravity, sheet, cell, what, mend }) => [
        `  ${sheet}!${cell}  ${texts.gravity[gravity]}: ${what}`,
        `    ${mend}`,
      ]),
    ],
  };
}
