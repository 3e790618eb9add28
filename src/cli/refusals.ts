import { CommanderError } from "commander";
import { FileError } from "../files/errors";
import { say } from "../i18n/catalogue";
import type { Texts } from "../i18n/languages";
import { EXIT, Refusal, type Outcome } from "./subcommand";

const isSystemError = (error: unknown): error is NodeJS.ErrnoException & { dest?: string } =>
  error instanceof Error && "syscall" in error;

const isKeyOf = <Table extends object>(table: Table, key: unknown): key is keyof Table =>
  Object.hasOwn(table, String(key));

function asRefusal(error: unknown, texts: Texts): Refusal {
  const { cli } = texts;
  if (error instanceof Refusal) return error;
  if (error instanceof FileError) return new Refusal(error.code, say(texts.files, error.problem));
  if (error instanceof CommanderError) {
    const code = error.code.replace("commander.", "");
    const culprit = /'(.*?)'/.exec(error.message)?.[1] ?? "";
    return new Refusal(code, [
      isKeyOf(cli.calls, code) ? cli.calls[code](culprit) : error.message,
      cli.seeHelp,
    ]);
  }
  if (isSystemError(error)) {
    const advice = isKeyOf(cli.system, error.code) ? cli.system[error.code] : cli.otherSystem(error.message);
    return new Refusal(error.code ?? "system", advice, error.dest ?? error.path);
  }
  return new Refusal("unexpected", cli.unexpected(String(error)));
}

/** Whatever goes wrong in `work` is told as a refusal of this file. */
export async function aboutFile<T>(file: string, texts: Texts, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const { code, advice } = asRefusal(error, texts);
    throw new Refusal(code, advice, file);
  }
}

export function refused(error: unknown, texts: Texts): Required<Outcome> {
  const { code, advice, path } = asRefusal(error, texts);
  const [what, mend] = advice;
  return {
    exit: EXIT.refused,
    data: { file: path, refusal: { code, what, mend } },
    lines: [path ? `${path}: ${what}` : what, `  ${mend}`],
  };
}
