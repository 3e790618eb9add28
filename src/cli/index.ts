import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError, Option } from "commander";
import packageJson from "../../package.json";
import { LANGUAGES, loadTexts, type Texts } from "../i18n/languages";
import { autoplay } from "./commands/autoplay";
import { check } from "./commands/check";
import { companion } from "./commands/companion";
import { issue } from "./commands/issue";
import { create } from "./commands/new";
import { recalc } from "./commands/recalc";
import { replay } from "./commands/replay";
import { resolve } from "./commands/resolve";
import { state } from "./commands/state";
import { refused } from "./refusals";
import { EXIT, type Outcome } from "./subcommand";

const SUBCOMMANDS = [create, check, recalc, issue, state, autoplay, resolve, replay, companion];

function bareProgram({ cli }: Texts): Command {
  const titles: Record<string, string> = cli.titles;
  const translated = (text: string): string => titles[text] ?? text;
  return new Command("rokugan")
    .description(cli.about)
    .option("--json", cli.options.json)
    .addOption(new Option("--lang <es|en|fr>", cli.options.lang).choices(LANGUAGES))
    .version(packageJson.version, "-V, --version", cli.options.version)
    .helpOption("-h, --help", cli.options.help)
    .helpCommand("help [command]", cli.options.help)
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: translated,
      styleOptionText: translated,
      styleSubcommandText: translated,
      styleArgumentText: translated,
      optionDescription: ({ description }) => description,
    })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
}

/** Text from a workbook must not drive the terminal. */
const inert = (line: string): string => line.replace(/\p{Cc}/gu, " ");

function print({ exit, data, lines }: Outcome, asJson: boolean): void {
  process.exitCode = exit;
  if (asJson || !lines) console.log(JSON.stringify({ ok: exit === EXIT.fine, ...data }, null, 2));
  else console["refusal" in data ? "error" : "log"](lines.map(inert).join("\n"));
}

async function main(): Promise<void> {
  // The help and the answer to a wrong call depend on these two, so they are read first.
  const { values } = parseArgs({
    strict: false,
    options: { lang: { type: "string" }, json: { type: "boolean" } },
  });
  const texts = await loadTexts[LANGUAGES.find((language) => language === values.lang) ?? "es"]();
  const report = (outcome: Outcome) => print(outcome, values.json === true);

  const program = bareProgram(texts);
  for (const declare of SUBCOMMANDS) declare(program, texts, report);
  try {
    await program.parseAsync();
  } catch (error) {
    const wasAskedForHelp = error instanceof CommanderError && error.exitCode === 0;
    if (!wasAskedForHelp) report(refused(error, texts));
  }
}

// A week leaves much garbage and keeps little, and V8 would let the heap reach four times what is kept.
setFlagsFromString("--heap-growing-percent=100");

void main();
