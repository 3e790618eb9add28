/** The one way in which work is started, so that progress, outcome and retry look the same everywhere. */
import { ExcelError } from "../excel/errors";
import type { Advice } from "../i18n/catalogue";
import { newLine } from "./line";
import { usePane } from "./store";

/** Thrown by work that knows what to tell the user. Trying again would not help. */
export class Refusal extends Error {
  constructor(readonly advice: Advice) {
    super(advice[0]);
  }
}

/** May report its progress, from 0 to 1, and may end with a sentence to show. */
type Job = (progress: (share: number) => void) => Promise<string | void>;

const inTurn = newLine();

/** Runs `job` after any that came before, showing `label` meanwhile. It never rejects. */
export function attempt(label: string, job: Job): Promise<void> {
  return inTurn(async () => {
    usePane.setState({ work: { label }, notice: undefined });
    try {
      const text = await job((share) => usePane.setState({ work: { label, share } }));
      if (text) usePane.setState({ notice: { kind: "done", text } });
    } catch (error) {
      report(error, () => void attempt(label, job));
    } finally {
      usePane.setState({ work: undefined });
    }
  });
}

/** For work too quick to announce, such as writing a cell: only a failure shows. */
export function attemptQuietly(job: () => Promise<void>): void {
  job().catch((error: unknown) => report(error, () => attemptQuietly(job)));
}

function report(error: unknown, retry: () => void): void {
  const { texts } = usePane.getState();
  const fail = (advice: Advice, again?: () => void, asksPassword = false) =>
    usePane.setState({ notice: { kind: "failed", advice, retry: again, asksPassword } });

  if (error instanceof Refusal) return fail(error.advice);
  if (error instanceof ExcelError) {
    return fail(texts.excel[error.code], retry, ["passwordNeeded", "wrongPassword"].includes(error.code));
  }
  console.error(error);
  fail(texts.pane.unexpected(error instanceof Error ? error.message : String(error)), retry);
}

export const useBusy = (): boolean => usePane((pane) => pane.work !== undefined);
