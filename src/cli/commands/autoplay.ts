import { basename, join } from "node:path";
import { autoplayed } from "../../files/autoplay";
import { takeIn } from "../../files/intake";
import { rollCall } from "../../files/roll-call";
import { RECEIVED, within } from "../../files/turn-folder";
import type { Texts } from "../../i18n/languages";
import { freePath, placeFiles, receivedFiles } from "../disk";
import { EXIT, type Outcome, type Subcommand } from "../subcommand";
import { rollData, strayLines } from "../week-report";
import { nothingWritten, openNewestTurn } from "../workbooks";

export const autoplay: Subcommand = (program, texts, report) =>
  program
    .command("autoplay <DIR>")
    .description(texts.cli.commands.autoplay)
    .action(async (dir: string) => report(await run(dir, texts)));

async function run(dir: string, texts: Texts): Promise<Outcome> {
  const { folder, master, checked } = await openNewestTurn(dir, texts);
  if (checked.exit !== EXIT.fine) return nothingWritten(checked, texts);

  const { campaign } = master;
  const roll = rollCall(campaign, await takeIn(campaign, receivedFiles(folder), texts), []);
  const heard = new Set(roll.players.filter(({ sheets }) => sheets.length > 0).map(({ player }) => player));
  const players = campaign.players
    .filter(({ id, eliminated }) => !eliminated && !heard.has(id))
    .map(({ id }) => id);
  const inbox = join(folder, RECEIVED);
  // A file that has the name already, damaged or somebody else's, is still what a player sent.
  const files = (await autoplayed(campaign, players)).map(({ path, bytes }) => ({
    path: basename(freePath((number) => join(inbox, number > 1 ? `${number}-${path}` : path))),
    bytes,
  }));
  await placeFiles(folder, within(RECEIVED, files));
  return {
    exit: EXIT.fine,
    data: {
      ...checked.data,
      turn: campaign.turn,
      folder,
      players,
      files: files.map(({ path }) => join(inbox, path)),
      strays: rollData(roll).strays,
    },
    lines: [...checked.lines, texts.cli.autoplayed(files.length, inbox), ...strayLines(roll, texts)],
  };
}
