/** What a player may not know changes no byte of what that player is sent. */
import fc from "fast-check";
import { nextTurnFiles } from "../../src/files/commit";
import { previewWeek } from "../../src/files/preview";
import { playerFiles } from "../../src/files/issue";
import { NO_ORDERS } from "../../src/game/state/orders";
import { NO_NOTES } from "../../src/sheets/rokugan/master";
import { arrivalsOf, campaign, PLAYERS, sheetOf } from "./week";

const RIVAL = PLAYERS[1];

const digests = (files, player) =>
  files
    .filter(({ path }) => path.includes(`/${player}-`))
    .map(({ bytes }) => Buffer.from(bytes).toString("base64"));

const changing = (list, change) => (start, n) => ({
  ...start,
  [list]: start[list].map((row) => ((row.owner ?? row.id) === RIVAL ? { ...row, ...change(row, n) } : row)),
});

const SECRETS = {
  treasury: changing("players", ({ koku }, n) => ({ koku: koku + n })),
  address: changing("players", (_, n) => ({ email: `${n}@example.org` })),
  objective: changing("players", (_, n) => ({ objective: n })),
  seal: changing("players", (_, n) => ({ seal: `Sello ${n}` })),
  attributes: changing("troops", ({ at }, n) => ({ at: (at + n) % 10 })),
  experience: changing("personalities", ({ xp }, n) => ({ xp: xp + n })),
  cards: (start) => ({ ...start, cards: start.cards.filter(({ owner }) => owner !== RIVAL) }),
};

let issued;
beforeAll(async () => (issued = await playerFiles(campaign)));

test("a rival's secrets change the rival's files, and not leon's", () =>
  fc.assert(
    fc.asyncProperty(
      fc.subarray(Object.keys(SECRETS), { minLength: 1 }),
      fc.integer({ min: 1, max: 9 }),
      async (names, n) => {
        const files = await playerFiles(names.reduce((start, name) => SECRETS[name](start, n), campaign));
        expect(digests(files, "leon")).toEqual(digests(issued, "leon"));
        expect(digests(files, RIVAL)).not.toEqual(digests(issued, RIVAL));
      },
    ),
    { seed: 3, numRuns: 6, examples: [[Object.keys(SECRETS), 1]] },
  ));

test("the seed changes nobody's files", async () => {
  const files = await playerFiles({ ...campaign, seed: "otra" });
  for (const id of PLAYERS) expect(digests(files, id)).toEqual(digests(issued, id));
});

test("nor do a rival's secrets, absence or the master's notes reach leon's next files", async () => {
  const after = async (start, senders, notes) => {
    const sheets = Object.fromEntries(senders.map((id) => [id, sheetOf(id, start, NO_ORDERS)]));
    return nextTurnFiles(await previewWeek(start, await arrivalsOf(sheets, start), []), notes);
  };
  const plain = await after(campaign, PLAYERS, NO_NOTES);
  const changed = await after(
    Object.values(SECRETS).reduce((start, change) => change(start, 3), campaign),
    ["leon"],
    { loose: [{ subject: "leon", text: "Hace trampas" }], beside: { "Jugadores leon": "Vigilar" } },
  );
  expect(digests(plain, "leon")).toHaveLength(2);
  expect(digests(changed, "leon")).toEqual(digests(plain, "leon"));
});
