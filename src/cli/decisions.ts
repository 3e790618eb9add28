/** The file of `--decisions`: a list of `kind`, `subject` and `value`, in YAML or, which is also YAML, JSON. */
import { readFile } from "node:fs/promises";
import { DECISION_KINDS, type Decision } from "../game/state/decisions";
import type { Texts } from "../i18n/languages";
import { fold, meanings, readWord, spell } from "../rules/words";
import { aboutFile } from "./refusals";
import { Refusal } from "./subcommand";

const isText = (value: unknown): value is string => typeof value === "string";

export async function parseDecisions(source: string, { cli }: Texts): Promise<Decision[]> {
  const { isMap, isSeq, LineCounter, parseDocument } = await import("yaml");
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  const unreadable = (offset?: number) => new Refusal("badDecisions", cli.badDecisions(lineAt(offset)));
  // In the failsafe schema `007` and `no` stay the texts that were typed.
  const { contents, errors } = parseDocument(source.replace(/^\uFEFF/, ""), {
    schema: "failsafe",
    customTags: ["null"],
    lineCounter,
  });
  // It stands where a file in another encoding had an accent.
  if (source.includes("\uFFFD")) throw unreadable(source.indexOf("\uFFFD"));
  if (errors[0]) throw unreadable(errors[0].pos[0]);
  if (contents === null) return [];
  if (!isSeq(contents)) throw unreadable(contents.range[0]);

  return contents.items.map((item) => {
    const [offset] = item.range;
    const { kind, subject, value: typed, ...others } = isMap(item) ? item.toJSON() : {};
    const value = typed ?? "";
    if (!isText(kind) || !isText(subject) || !isText(value) || Object.keys(others).length > 0) {
      throw unreadable(offset);
    }
    const kinds = meanings(DECISION_KINDS);
    const known = kinds.find((id) => id === fold(kind)) ?? readWord(DECISION_KINDS, kind);
    if (known) return { kind: known, subject: subject.trim(), value: value.trim() };
    const choices = kinds.map((id) => `${spell(DECISION_KINDS, id)} (${id})`);
    throw new Refusal("unknownDecision", cli.unknownDecision(lineAt(offset), kind, choices));
  });
}

export const readDecisions = (file: string, texts: Texts): Promise<Decision[]> =>
  aboutFile(file, texts, async () => parseDecisions(await readFile(file, "utf8"), texts));
