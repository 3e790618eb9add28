import type { proxy, Remote } from "comlink";
import { LIMITS } from "../../files/limits";
import { say } from "../../i18n/catalogue";
import type { Book } from "../../sheets/book";
import { Refusal } from "../attempt";
import { usePane } from "../store";
import type * as Jobs from "./jobs";

interface Connection {
  readonly jobs: Remote<typeof Jobs>;
  readonly remote: typeof proxy;
  /** Rejects if the worker cannot be fetched or started, when its jobs would never answer. */
  readonly broken: Promise<never>;
}

let connection: Promise<Connection> | undefined;

async function connect(): Promise<Connection> {
  const { proxy, wrap } = await import("comlink");
  const worker = new Worker(new URL("./worker.ts", import.meta.url));
  const broken = new Promise<never>((_, reject) =>
    worker.addEventListener("error", ({ message }) => reject(new Error(message || "Worker"))),
  );
  broken.catch(() => (connection = undefined));
  return { jobs: wrap<typeof Jobs>(worker), remote: proxy, broken };
}

/**
 * Calls one of `jobs.ts` off the main thread. Arguments and results are copied, so they must be plain
 * data; a callback, such as for progress, goes wrapped in `remote`.
 */
export async function inWorker<Result>(
  call: (jobs: Connection["jobs"], remote: Connection["remote"]) => Promise<Result>,
): Promise<Result> {
  connection ??= connect().catch((error: unknown) => {
    connection = undefined;
    throw error;
  });
  const { jobs, remote, broken } = await connection;
  return Promise.race([call(jobs, remote), broken]);
}

/** A byte past the limit is enough for the reader to refuse a file, however large. */
export const bytesOf = async (file: File): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer());

export async function readFile(bytes: Uint8Array): Promise<Book> {
  const { result } = await inWorker((jobs) => jobs.readFile(bytes));
  if ("code" in result) throw new Refusal(say(usePane.getState().texts.files, result));
  return result;
}
