/** A master without the add-in edits his workbook, recalculates it and issues the turn again. */
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { playerFileName } from "../../src/files/turn-folder";
import { contents, emptyFolder, json, smallCampaign, type, valueAt } from "./rokugan";

describe("recalc", () => {
  test("makes an army's total follow its troop's At, and keeps every earlier version", async () => {
    const { master } = smallCampaign();
    const { troops } = json("state", master).campaign;
    const troop = troops.find(({ army, at, strength }) => army && at < 10 && strength === 100);
    const total = ["Ejércitos", "Ataque total", troop.army];
    const before = await valueAt(master, total);
    await type(master, ["Tropas", "At", troop.code], troop.at + 1);
    const [edited, typed] = [readFileSync(master), json("state", master)];

    const { status, backup } = json("recalc", master);
    const size = troops.filter(({ army }) => army === troop.army).length;
    expect(status).toBe(0);
    expect(await valueAt(master, total)).toBeCloseTo(before + 1 / size, 9);
    expect(json("state", master)).toEqual(typed);

    expect(json("recalc", master).backup).not.toBe(backup);
    expect(readFileSync(backup).equals(edited)).toBe(true);
  });

  test("keeps a player's orders as typed, right or wrong", async () => {
    const [file] = smallCampaign().players;
    await type(file, ["Turno", "Objetivo 1"], "=1+1");
    expect(json("recalc", file).status).toBe(0);
    expect(await valueAt(file, ["Turno", "Objetivo 1"])).toBe("=1+1");
  });
});

test.each(["recalc", "issue"])("%s writes nothing from a cell that it cannot read", async (command) => {
  const { dir, master } = smallCampaign();
  const cell = await type(master, ["Tropas", "At"], "mucho");
  const before = contents(dir);
  const answer = json(command, command === "issue" ? dir : master);
  expect(answer).toMatchObject({ status: 1, findings: [{ sheet: "Tropas", cell }] });
  expect(contents(dir)).toEqual(before);
});

describe("issue", () => {
  test("gives the same files again, even if they were deleted", () => {
    const { dir, turn } = smallCampaign();
    const before = contents(dir);
    rmSync(join(turn, "fichas"), { recursive: true });
    expect(json("issue", dir).status).toBe(0);
    expect(contents(dir)).toEqual(before);
  });

  test("carries an edit to its owner's file and changes nothing else", async () => {
    const { dir, turn, master } = smallCampaign();
    const troop = json("state", master).campaign.troops.find(({ at }) => at !== 1);
    await type(master, ["Tropas", "At", troop.code], 1);
    writeFileSync(join(turn, "fichas/enviadas.txt"), "León: el lunes");
    const before = contents(dir);

    expect(json("issue", dir).status).toBe(0);
    const owners = `turno-001/fichas/${troop.owner}-001.xlsx`;
    const draft = `turno-001/correo/${troop.owner}-001.eml`;
    expect(contents(dir)).toEqual({ ...before, [owners]: expect.any(String), [draft]: expect.any(String) });
    expect(json("state", join(dir, owners)).view.troops).toContainEqual({ ...troop, at: 1 });
  });

  test("refuses data that reads well and breaks the rules", async () => {
    const { dir, master } = smallCampaign();
    const [first, second] = json("state", master).campaign.troops;
    await type(master, ["Tropas", "N°", second.code], first.code);
    const before = contents(dir);
    expect(json("issue", dir).status).toBe(1);
    expect(contents(dir)).toEqual(before);
  });

  test("replaces no file when one of them cannot be replaced", async () => {
    const { dir, turn, master, players } = smallCampaign();
    for (const { id } of json("state", master).campaign.players)
      await type(master, ["Jugadores", "Koku", id], 999);
    rmSync(players[1]);
    mkdirSync(players[1]);
    const before = contents(dir);
    expect(json("issue", dir).status).toBe(2);
    expect(contents(dir)).toEqual(before);
    expect(readdirSync(turn).filter((name) => name.startsWith("."))).toEqual([]);
  });

  test("works on the newest turn, and only from that turn's master's workbook", () => {
    const { dir, turn, master, players } = smallCampaign();
    cpSync(turn, join(dir, "turno-099 (copia)"), { recursive: true });
    mkdirSync(join(dir, "turno-002"));
    const file = join(dir, "turno-002/master-002.xlsx");
    copyFileSync(master, file);
    expect(json("issue", dir)).toMatchObject({ status: 2, file, refusal: { code: "otherTurn" } });
    copyFileSync(players[0], file);
    expect(json("issue", dir)).toMatchObject({ status: 2, file, refusal: { code: "notMaster" } });
    expect(json("issue", emptyFolder())).toMatchObject({ status: 2, refusal: { code: "noCampaign" } });
  });
});

test.each([
  ["león", "león-012.xlsx"],
  ["../x", "%2e.%2fx-012.xlsx"],
  ["a\\b:c", "a%5cb%3ac-012.xlsx"],
  ["%2f", "%252f-012.xlsx"],
  ["~$a", "%7e$a-012.xlsx"],
])("player %j gets the file %s", (player, name) => {
  expect(playerFileName(player, 12)).toBe(name);
});
