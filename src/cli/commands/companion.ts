import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { GAMES } from "../../companions/words";
import { writeXlsx } from "../../files/write";
import type { Texts } from "../../i18n/languages";
import { newCompanion } from "../../sheets/companions";
import { EXIT, Refusal, type Outcome, type Subcommand } from "../subcommand";

export const companion: Subcommand = (program, texts, report) =>
  program
    .command("companion <GAME> [FILE]")
    .description(texts.cli.commands.companion(GAMES))
    .option("--seed <TEXT>", texts.cli.options.seed)
    .action(async (game: string, file: string | undefined, { seed }: { seed?: string }) =>
      report(await run(game, file, seed ?? randomUUID(), texts)),
    );

async function run(typed: string, path: string | undefined, seed: string, texts: Texts): Promise<Outcome> {
  const { cli } = texts;
  const game = GAMES.find((it) => it === typed.toLowerCase());
  if (!game) throw new Refusal("unknownGame", cli.unknownGame(typed, GAMES));
  if (seed.trim() === "") throw new Refusal("blankSeed", cli.blankSeed);
  const language = texts.language === "fr" ? "fr" : "es";
  const { name, drawing } = newCompanion(game, language, seed);
  const file = path?.replace(/(?<!\.xlsx)$/i, ".xlsx") ?? name;
  await writeFile(file, await writeXlsx(drawing), { flag: "wx" });
  return { exit: EXIT.fine, data: { game, language, file }, lines: [cli.companionCreated(file)] };
}
