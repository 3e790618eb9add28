/** Excel on the web refuses a request or response over 5 MB, so large ones travel in as few pieces as fit. */

/** Leaves a margin, since sizes are estimates. */
export const PAYLOAD_BYTES = 4_000_000;

/** Rows travel in bands, small enough for a payload to be nearly full before the next one starts. */
export const BAND_BYTES = PAYLOAD_BYTES / 20;

/** What one command and the range that it names add to a request. */
const COMMAND_BYTES = 1_000;

export interface Command {
  readonly bytes: number;
  readonly queue: (context: Excel.RequestContext) => void;
}

export const bytesOf = (payload: unknown): number => new TextEncoder().encode(JSON.stringify(payload)).length;

/** `payload` is the data that `queue` sends. */
export const command = (queue: Command["queue"], payload: unknown = ""): Command => ({
  bytes: COMMAND_BYTES + bytesOf(payload),
  queue,
});

/** Cuts a list into runs that weigh no more than `limit`; an item above it stands alone. */
export function pack<Item>(items: readonly Item[], weigh: (item: Item) => number, limit: number): Item[][] {
  const runs: Item[][] = [];
  let room = -1;
  for (const item of items) {
    const weight = weigh(item);
    if (weight > room) {
      runs.push([]);
      room = limit;
    }
    runs.at(-1)?.push(item);
    room -= weight;
  }
  return runs;
}

export const intoRequests = (commands: readonly Command[]): Command[][] =>
  pack(commands, ({ bytes }) => bytes, PAYLOAD_BYTES);

export async function send(context: Excel.RequestContext, commands: readonly Command[]): Promise<void> {
  for (const request of intoRequests(commands)) {
    for (const { queue } of request) queue(context);
    // eslint-disable-next-line office-addins/no-context-sync-in-loop -- each turn is one full request
    await context.sync();
  }
}
