/** Opens a workbook on disk, and tells what is wrong in it. */
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readWorkbookFile } from "../files/read";
import { folderName, masterFileName } from "../files/turn-folder";
import { isError } from "../game/findings";
import type { Texts } from "../i18n/languages";
import type { Book } from "../sheets/book";
import { findingsOf, type CellFinding } from "../sheets/findings";
import { isWorkbook, openAnyBook, refusalOf, type OpenMaster, type Workbook } from "../sheets/open";
import { readCapped, storedTurns } from "./disk";
import { aboutFile } from "./refusals";
import { EXIT, Refusal, type Outcome } from "./subcommand";

export async function workbookIn(book: Book, texts: Texts): Promise<Workbook> {
  const opened = await openAnyBook(book);
  if (!isWorkbook(opened)) throw new Refusal(opened.kind, refusalOf(opened, texts));
  return opened;
}

export const openFile = (file: string, texts: Texts): Promise<Workbook> =>
  aboutFile(file, texts, async () => workbookIn(await readWorkbookFile(await readCapped(file)), texts));

export interface OpenTurn {
  readonly folder: string;
  readonly master: OpenMaster;
  /** What is wrong in the master's workbook. It has no lines if nothing is. */
  readonly checked: Required<Outcome>;
}

/** In order, and at least one. */
export async function turnsOf(dir: string, texts: Texts): Promise<number[]> {
  const turns = await storedTurns(dir);
  if (turns.length === 0) throw new Refusal("noCampaign", texts.cli.noCampaign, dir);
  return turns;
}

export const openNewestTurn = async (dir: string, texts: Texts): Promise<OpenTurn> =>
  openTurn(dir, Math.max(...(await turnsOf(dir, texts))), texts);

/** LibreOffice offers to save it as .ods, which leaves the edits in one file and the old campaign in another. */
async function openMaster(xlsx: string, texts: Texts): Promise<{ file: string; workbook: OpenMaster }> {
  const [file, ...others] = ["xlsx", "ods", "xls"]
    .map((type) => xlsx.replace(/xlsx$/, type))
    .filter(existsSync);
  if (!file) throw new Refusal("noMaster", texts.cli.noMaster, xlsx);
  const workbook = await openFile(file, texts);
  if (workbook.kind !== "master") throw new Refusal("notMaster", texts.cli.notMaster, file);
  for (const other of others) {
    const { content } = (await openFile(other, texts)).reading;
    if (!isDeepStrictEqual(content, workbook.reading.content)) {
      throw new Refusal("twoMasters", texts.cli.twoMasters(basename(other)), file);
    }
  }
  return { file, workbook };
}

export async function openTurn(dir: string, turn: number, texts: Texts): Promise<OpenTurn> {
  const folder = join(dir, folderName(turn));
  const { file, workbook } = await openMaster(join(folder, masterFileName(turn)), texts);
  if (workbook.sound && workbook.campaign.turn !== turn) {
    throw new Refusal("otherTurn", texts.cli.otherTurn(workbook.campaign.turn, turn), file);
  }
  const findings = findingsOf(workbook, texts);
  const checked = findingsOutcome(file, findings, texts);
  return { folder, master: workbook, checked: findings.length > 0 ? checked : { ...checked, lines: [] } };
}

export const nothingWritten = (checked: Required<Outcome>, { cli }: Texts): Outcome => ({
  ...checked,
  lines: [...checked.lines, cli.nothingWritten],
});

export const findingData = ({ gravity, code, sheet, cell, what, mend }: CellFinding) => ({
  gravity,
  code,
  sheet,
  cell,
  what,
  mend,
});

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
      findings: findings.map(findingData),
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
