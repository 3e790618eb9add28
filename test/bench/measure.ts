/** Clocks, and the rows that the benchmark prints. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";

export interface Figure {
  readonly ms: number;
  /** Peak resident memory. */
  readonly megabytes?: number;
  /** The peer's time for the same work. */
  readonly peerMs?: number;
  readonly remark?: string;
}

export interface Row extends Figure {
  readonly door: string;
  readonly work: string;
}

export const median = (values: readonly number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function repeated<T>(runs: number, work: (run: number) => T | Promise<T>): Promise<T[]> {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await work(run));
  return results;
}

/** Times a whole Node process, start-up included. A failure ends the benchmark. */
export function runNode(...args: string[]) {
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync(
    process.execPath,
    ["--require", join(__dirname, "peak-memory.js"), ...args],
    { encoding: "utf8", stdio: ["ignore", "pipe", "pipe", "pipe"], maxBuffer: Infinity },
  );
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(`node ${args.join(" ")} ended with ${status}\n${stdout}${stderr}`);
  return { ms, megabytes: Number(output[3]) / 1024, stdout };
}

/** The median time and the worst memory of several processes. */
export const summary = (runs: readonly Figure[]): Figure => ({
  ms: median(runs.map(({ ms }) => ms)),
  megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
});
