/** `npm run docs`: rewrites the reference at the end of docs/functions.md from the built metadata. */
import { readFileSync, writeFileSync } from "node:fs";
import { byGame, type FunctionHelp, readFunctionHelp, signatureOf } from "./metadata";

export const PAGE = "docs/functions.md";
const MARK = "<!-- `npm run docs` writes the rest of this page from src/functions. -->";

const section = (help: FunctionHelp): string =>
  [
    `### ${help.name}`,
    `\`${signatureOf(help, ",")}\``,
    help.description,
    help.parameters.map(({ name, description }) => `- \`${name}\`: ${description}`).join("\n"),
    `\`\`\`\n${help.examples.map(({ formula, result }) => `${formula}  →  ${result.join(" | ")}`).join("\n")}\n\`\`\``,
  ]
    .filter(Boolean)
    .join("\n\n");

export function upToDatePage(): string {
  const [introduction] = readFileSync(PAGE, "utf8").split(MARK);
  const games = byGame(readFunctionHelp()).flatMap(([game, functions]) => [
    `## ${game}`,
    ...functions.map(section),
  ]);
  return `${introduction}${[MARK, ...games].join("\n\n")}\n`;
}

if (require.main === module) writeFileSync(PAGE, upToDatePage());
