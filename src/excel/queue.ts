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

/**
 * Puts things right after a failure: at once, or when the user leaves the cell that they are editing.
 * It does not wait for that, which would hold back the error that asks them to press Enter.
 * False when Excel refuses that too.
 */
export async function recover(mend: (context: Excel.RequestContext) => Promise<void>): Promise<boolean> {
  try {
    await Excel.run(mend);
  } catch (error) {
    if (toExcelError(error).code !== "editing") return false;
    enqueue(() => Excel.run({ delayForCellEdit: true }, mend)).catch(console.error);
  }
  return true;
}
