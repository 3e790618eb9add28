import type { Command } from "commander";
import type { Advice } from "../i18n/catalogue";
import type { Texts } from "../i18n/languages";

export const EXIT = { fine: 0, errorsFound: 1, refused: 2 } as const;
export type Exit = (typeof EXIT)[keyof typeof EXIT];

/** One result, told twice: as data for `--json`, and as lines for people. */
export interface Outcome {
  readonly exit: Exit;
  readonly data: object;
  /** Absent where the answer is JSON in any case. */
  readonly lines?: readonly string[];
}

/** Declares a command on `program`, with an action that hands its outcome to `report`. */
export type Subcommand = (program: Command, texts: Texts, report: (outcome: Outcome) => void) => void;

/** A wrong call, or a file that cannot be used. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly advice: Advice,
    readonly path?: string,
  ) {
    super(advice[0]);
  }
}
