import { execFile, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { CLI, contents, filledCampaign, json, rokugan, type } from "./rokugan";

/** Whether it got as far as that write. */
const killedAt = (write, ...args) =>
  spawnSync(process.execPath, ["--require", join(__dirname, "kill.js"), CLI, ...args], {
    env: { ...process.env, KILL_AT: write },
  }).status !== 0;

const visible = (dir) => Object.entries(contents(dir)).filter(([path]) => !path.includes(".rokugan-"));

let before, resolved;
beforeAll(() => {
  const { dir } = filledCampaign();
  before = visible(dir);
  rokugan("resolve", dir);
  resolved = visible(dir);
});

test("resolve, killed at any write, leaves the old turn or the new one, and a second run plays no other", () => {
  const left = new Set();
  for (let write = 1; write < 20; write++) {
    const { dir } = filledCampaign();
    if (!killedAt(write, "resolve", dir)) break;
    const isDone = existsSync(join(dir, "turno-002"));
    left.add(isDone);
    expect(visible(dir)).toEqual(isDone ? resolved : before);
    expect(rokugan("resolve", dir).status).toBe(isDone ? 1 : 0);
    expect(visible(dir)).toEqual(resolved);
  }
  expect([...left]).toEqual([false, true]);
});

test("recalc, killed at any write, loses nothing typed", async () => {
  const { master } = filledCampaign();
  await type(master, ["Jugadores", "Koku"], 777);
  const [typed, state] = [readFileSync(master), json("state", master)];
  let write = 1;
  while (write < 20 && killedAt(write, "recalc", master)) {
    expect(json("state", master)).toEqual(state);
    write++;
  }
  expect(write).toBeGreaterThan(3);
  expect(json("recalc", master).status).toBe(0);
  expect(json("state", master)).toEqual(state);
  expect(readFileSync(master.replace(".xlsx", ".backup-1.xlsx")).equals(typed)).toBe(true);
});

test("a killed recalc of a received sheet does not hold up the turn", () => {
  const { dir, sheet } = filledCampaign();
  expect(killedAt(4, "recalc", sheet)).toBe(true);
  expect(json("resolve", dir)).toMatchObject({ status: 0, strays: [] });
});

test("of several resolves at once, one writes the turn and the others nothing", async () => {
  const { dir } = filledCampaign();
  const runs = await Promise.allSettled(
    [1, 2, 3].map(() => promisify(execFile)(process.execPath, [CLI, "resolve", dir])),
  );
  expect(runs.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  expect(readdirSync(dir)).toEqual(["turno-001", "turno-002"]);
  expect(visible(dir)).toEqual(resolved);
});
