import type { Bare, Coded } from "../game/findings";

export type FileProblem = Coded<{
  empty: Bare;
  truncated: Bare;
  encrypted: Bare;
  foreign: Bare;
  notXlsx: Bare;
  chartSheet: Bare;
  tooLarge: { megabytes: number };
  tooLargeUnpacked: { megabytes: number };
  tooManyRows: { rows: number };
  tooManyCells: { cells: number };
  tooManyTexts: { texts: number };
  tooManyFiles: { files: number };
  tooDeep: Bare;
  manyOversized: Bare;
  outlookMessage: Bare;
  noAttachment: Bare;
}>;

/** A file that cannot be read, and why. */
export class FileError extends Error {
  override readonly name = "FileError";
  readonly code: FileProblem["code"];

  constructor(
    readonly problem: FileProblem,
    options?: ErrorOptions,
  ) {
    super(problem.code, options);
    this.code = problem.code;
  }
}
