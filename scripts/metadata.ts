/** The built functions' metadata, with the examples that their source carries and Excel has no field for. */
import { readdirSync, readFileSync } from "node:fs";

export interface Example {
  readonly formula: string;
  /** One value for each cell that the result fills. */
  readonly result: readonly string[];
}

export interface FunctionHelp {
  readonly name: string;
  readonly description: string;
  readonly parameters: readonly { name: string; description: string; optional?: boolean }[];
  readonly examples: readonly Example[];
}

export function readFunctionHelp(): FunctionHelp[] {
  const source = readdirSync("src/functions")
    .map((name) => readFileSync(`src/functions/${name}`, "utf8"))
    .join("\n");
  const examples = Array.from(source.matchAll(/@example (.+) = (.+)/g), ([, call, result = ""]) => ({
    formula: `=ROKUGAN.${call}`,
    result: result.split(" | "),
  }));
  const { functions } = JSON.parse(readFileSync("dist/functions.json", "utf8")) as {
    functions: FunctionHelp[];
  };
  return functions.map((help) => ({
    ...help,
    examples: examples.filter(({ formula }) => formula.startsWith(`=ROKUGAN.${help.name}(`)),
  }));
}

export const signatureOf = ({ name, parameters }: FunctionHelp, separator: string): string =>
  `${name}(${parameters.map((it) => (it.optional ? `[${it.name}]` : it.name)).join(`${separator} `)})`;

const COMPANIONS: Record<string, string> = { MASAS: "L5R", HONOR: "Test of Honour", IMPETUS: "Impetus" };
const MAIN_GAME = "Conquista Rokugan";

const gameOf = ({ name }: FunctionHelp): string => COMPANIONS[name.split("_")[0] ?? ""] ?? MAIN_GAME;

export const byGame = (functions: readonly FunctionHelp[]): [game: string, functions: FunctionHelp[]][] =>
  [MAIN_GAME, ...Object.values(COMPANIONS)].map((game) => [
    game,
    functions.filter((help) => gameOf(help) === game),
  ]);
