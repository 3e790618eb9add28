import { toExcelError } from "./errors";

let last: Promise<unknown> = Promise.resolve();

/** Starts `operation` once every earlier one has ended, so that none meets another's sheets half unlocked. */
export function enqueue<Result>(operation: () => Promise<Result>): Promise<Result> {
  const result = last.then(operation).catch((error: unknown) => {
    throw toExcelError(error);
  });
  last = result.catch(() => undefined);
  return result;
}
