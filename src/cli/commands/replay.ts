import { takeIn } from "../../files/intake";
import { previewWeek } from "../../files/preview";
import type { Texts } from "../../i18n/languages";
import { differences, type Difference } from "../../sheets/rokugan/differences";
import { receivedFiles } from "../disk";
import { EXIT, type Outcome, type Subcommand } from "../subcommand";
import { rollLines } from "../week-report";
import { openTurn, turnsOf, type OpenTurn } from "../workbooks";

export const replay: Subcommand = (program, texts, report) =>
  program
    .command("replay <DIR>")
    .description(texts.cli.commands.replay)
    .action(async (dir: string) => report(await run(dir, texts)));

async function run(dir: string, texts: Texts): Promise<Outcome> {
  const turns = await turnsOf(dir, texts);
  const outcomes: Required<Outcome>[] = [];
  let before = await openTurn(dir, Math.min(...turns), texts);
  for (let turn = Math.min(...turns); turn < Math.max(...turns); turn++) {
    const after = await openTurn(dir, turn + 1, texts);
    outcomes.push(await replayTurn(turn, before, after, texts));
    before = after;
  }
  return {
    exit: outcomes.every(({ exit }) => exit === EXIT.fine) ? EXIT.fine : EXIT.errorsFound,
    data: { turns: outcomes.map(({ data }) => data) },
    lines: outcomes.length > 0 ? outcomes.flatMap(({ lines }) => lines) : [texts.cli.replay.nothing],
  };
}

async function replayTurn(
  turn: number,
  before: OpenTurn,
  after: OpenTurn,
  texts: Texts,
): Promise<Required<Outcome>> {
  const words = texts.cli.replay;
  if (before.checked.exit !== EXIT.fine || !after.master.sound) {
    const { data, lines } = (after.master.sound ? before : after).checked;
    return {
      exit: EXIT.errorsFound,
      data: { turn, verdict: "unplayable", ...data },
      lines: [words.unplayable(turn), ...lines],
    };
  }

  const { campaign } = before.master;
  const arrivals = await takeIn(campaign, receivedFiles(before.folder), texts);
  const { next, fingerprint, roll } = await previewWeek(campaign, arrivals, after.master.campaign.decisions);
  const found = differences(next, after.master);
  const lines = found.map((difference) => `  ${lineOf(difference, texts)}`);
  // The stored fingerprint is of the result as it was written, so if it holds, the rest was done by hand since.
  if (found.length > 0 && fingerprint !== after.master.fingerprint) {
    return {
      exit: EXIT.errorsFound,
      data: { turn, verdict: "differs", edits: [], differences: found },
      lines: [words.differs(turn), ...lines, ...(roll.complete ? [] : rollLines(roll, turn, texts))],
    };
  }
  return {
    exit: EXIT.fine,
    data: { turn, verdict: found.length > 0 ? "edited" : "same", edits: found, differences: [] },
    lines: [found.length > 0 ? words.edited(turn, found.length) : words.same(turn), ...lines],
  };
}

function lineOf(difference: Difference, { cli: { replay: words } }: Texts): string {
  const { sheet, row } = difference;
  if (difference.change === "removed") return `${sheet}  ${row}: ${words.rowRemoved}`;
  const place = `${sheet}!${difference.cell}`;
  if (difference.change === "added") return `${place}  ${row}: ${words.rowAdded}`;
  const { header, was, is } = difference;
  return `${place}  ${row === null ? "" : `${row}, `}${header}: ${was ?? "∅"} → ${is ?? "∅"}`;
}
