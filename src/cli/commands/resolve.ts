import { join } from "node:path";
import { nextTurnFiles } from "../../files/commit";
import { takeIn } from "../../files/intake";
import { previewWeek } from "../../files/preview";
import { folderName } from "../../files/turn-folder";
import type { Texts } from "../../i18n/languages";
import { carriedNotes, leftBehind } from "../../sheets/rokugan/left-behind";
import { readDecisions } from "../decisions";
import { createTurn, receivedFiles } from "../disk";
import { EXIT, Refusal, type Outcome, type Subcommand } from "../subcommand";
import { eventLines, rollData, rollLines, waitingLines, whereIs } from "../week-report";
import { nothingWritten, openNewestTurn } from "../workbooks";

interface Options {
  readonly preview?: boolean;
  readonly missingOk?: boolean;
  readonly decisions?: string;
}

export const resolve: Subcommand = (program, texts, report) =>
  program
    .command("resolve <DIR>")
    .description(texts.cli.commands.resolve)
    .option("--preview", texts.cli.options.preview)
    .option("--missing-ok", texts.cli.options.missingOk)
    .option("--decisions <FILE>", texts.cli.options.decisions)
    .action(async (dir: string, options: Options) => report(await run(dir, options, texts)));

async function run(dir: string, options: Options, texts: Texts): Promise<Outcome> {
  const { week } = texts.cli;
  const decisions = options.decisions === undefined ? [] : await readDecisions(options.decisions, texts);
  const { folder, master, checked } = await openNewestTurn(dir, texts);
  if (checked.exit !== EXIT.fine) return nothingWritten(checked, texts);

  const { campaign } = master;
  const preview = await previewWeek(
    campaign,
    await takeIn(campaign, receivedFiles(folder), texts),
    decisions,
  );
  const { roll, events, treasuries, next } = preview;
  const isWaiting = !roll.complete && !options.missingOk;
  const obstacles = [
    ...(isWaiting ? waitingLines(roll, folder, texts) : []),
    // A turn cannot be taken back, so a mistyped decision must not let it go ahead without it.
    ...(events.some(({ code }) => code === "decisionUnused") ? [week.unusedDecisions] : []),
  ];
  const staying = leftBehind(master.reading);
  const word = texts.events(campaign);
  const data = {
    ...checked.data,
    turn: campaign.turn,
    ...rollData(roll),
    events: events.map((event) => ({ ...event, line: word(event) })),
    treasuries,
    leftBehind: staying,
  };
  const lines = [
    ...checked.lines,
    ...rollLines(roll, campaign.turn, texts),
    ...(isWaiting && !options.preview ? [] : eventLines(events, campaign, texts)),
    "",
    ...(staying.length > 0 ? [week.leftBehind(staying)] : []),
  ];
  if (options.preview || obstacles.length > 0) {
    const exit = obstacles.length > 0 ? EXIT.errorsFound : EXIT.fine;
    return { exit, data, lines: [...lines, ...obstacles, week.unwritten] };
  }

  const files = await nextTurnFiles(preview, carriedNotes(master));
  const written = join(dir, folderName(next.turn));
  if (!(await createTurn(dir, next.turn, files))) {
    throw new Refusal("alreadyResolved", texts.cli.alreadyResolved, written);
  }
  return {
    exit: EXIT.fine,
    data: { ...data, folder: written, files: files.map(({ path }) => join(written, path)) },
    lines: [...lines, week.resolved(campaign.turn), ...whereIs(written, next.turn, texts)],
  };
}
