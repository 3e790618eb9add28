import { execFile } from "node:child_process";
import { readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, contents, emptyFolder, json, rokugan, smallCampaign } from "./rokugan";

const campaignIn = (dir) => json("state", join(dir, "turno-001/master-001.xlsx")).campaign;

test("writes the sample in the fixed layout, free of errors, and keeps its seed secret", () => {
  const dir = join(emptyFolder(), "nueva/campaña");
  const { status, stdout } = rokugan("new", dir);
  expect(status).toBe(0);

  const { players, seed } = campaignIn(dir);
  const files = Object.keys(contents(dir)).sort();
  expect(players).toHaveLength(8);
  expect(files).toEqual(
    [
      "turno-001/master-001.xlsx",
      ...players.flatMap(({ id }) => [`turno-001/fichas/${id}-001.xlsx`, `turno-001/correo/${id}-001.eml`]),
    ].sort(),
  );
  expect(readdirSync(dir)).toEqual(["turno-001"]);
  expect(readdirSync(join(dir, "turno-001"))).toEqual(["correo", "fichas", "master-001.xlsx", "recibidas"]);
  const workbooks = files.filter((file) => file.endsWith(".xlsx"));
  expect(json("check", ...workbooks.map((file) => join(dir, file))).status).toBe(0);
  expect(stdout).not.toContain(seed);
});

test("generates as many players and troops as asked, with a new seed each time", () => {
  const [a, b] = [emptyFolder(), emptyFolder()].map((dir) => {
    rokugan("new", dir, "--players", "3", "--troops", "5");
    return campaignIn(dir);
  });
  expect([a.players.length, a.troops.length]).toEqual([3, 15]);
  expect(a.seed).not.toBe(b.seed);
});

test("gives the same bytes for the same seed", () => {
  const dir = emptyFolder();
  rokugan("new", dir, "--players", "2", "--seed", "prueba");
  expect(contents(dir)).toEqual(contents(smallCampaign().dir));
});

test.each(["turno-001", "turno-014"])("leaves alone a folder that holds %s", (name) => {
  const { dir, turn } = smallCampaign();
  renameSync(turn, join(dir, name));
  const before = contents(dir);
  expect(json("new", dir)).toMatchObject({ status: 2, refusal: { code: "campaignExists" } });
  expect(contents(dir)).toEqual(before);
});

test("refuses a file for a folder", () => {
  const file = join(emptyFolder(), "notas.txt");
  writeFileSync(file, "hola");
  expect(json("new", file)).toMatchObject({ status: 2, file, refusal: { code: "ENOTDIR" } });
});

test("lets only one of two runs at once write the campaign", async () => {
  const dir = emptyFolder();
  const run = (seed) =>
    new Promise((resolve) => {
      const args = [CLI, "new", dir, "--players", "2", "--seed", seed];
      execFile(process.execPath, args, (error) => resolve(error?.code ?? 0));
    });
  const statuses = await Promise.all(["a", "b"].map(run));
  expect(statuses.toSorted()).toEqual([0, 2]);
  expect(campaignIn(dir).seed).toBe(statuses[0] === 0 ? "a" : "b");
  expect(readdirSync(dir)).toEqual(["turno-001"]);
});
