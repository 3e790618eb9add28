import { readFileSync } from "node:fs";
import { parseAllDocuments } from "yaml";

export interface WrittenCase {
  readonly name: string;
  readonly written: unknown;
}

/** The cases of a file, not yet checked. Throws if it cannot be read, is not YAML or holds no case. */
export function readCases(path: string): WrittenCase[] {
  const cases = parseAllDocuments(readFileSync(path, "utf8"), { merge: true }).flatMap(
    (document): unknown[] => {
      if (document.errors[0]) throw document.errors[0];
      return [document.toJS({ maxAliasCount: -1 }) ?? []].flat();
    },
  );
  if (cases.length === 0) throw new Error("it holds no case");
  return cases.map((written, index) => ({
    name: String((written as { name?: unknown } | null)?.name ?? `case ${index + 1}`),
    written,
  }));
}
