import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { emptyFolder, json, rokugan, smallCampaign, type } from "./rokugan";

describe("check", () => {
  test("names the sheet and cell of a bad order, in the language asked for", async () => {
    const [file] = smallCampaign().players;
    const cell = await type(file, ["Turno", "Acción 1"], "Volar\u009b2J");

    const { status, files } = json("check", file);
    expect([status, files[0].errors]).toEqual([1, 1]);
    expect(files[0].findings).toContainEqual(
      expect.objectContaining({ sheet: "Turno", cell, gravity: "unclear" }),
    );
    const { stdout } = rokugan("check", file, "--lang", "en");
    expect(stdout).toContain(`Turno!${cell}  Not understood: `);
    expect(stdout).not.toContain("\u009b");
  });

  test("goes on after files that it cannot read, and says why of each", () => {
    const { master } = smallCampaign();
    const dir = emptyFolder();
    const [missing, empty, text, half, huge] = [1, 2, 3, 4, 5].map((name) => join(dir, `${name}.xlsx`));
    writeFileSync(empty, "");
    writeFileSync(text, "Mis órdenes");
    writeFileSync(half, readFileSync(master).subarray(0, 5000));
    writeFileSync(huge, "");
    truncateSync(huge, 100e6);

    const { status, files } = json("check", missing, dir, empty, text, half, huge, master);
    expect(status).toBe(2);
    expect(files.map(({ file, refusal, errors }) => [file, refusal?.code ?? errors])).toEqual([
      [missing, "ENOENT"],
      [dir, "EISDIR"],
      [empty, "empty"],
      [text, "foreign"],
      [half, "truncated"],
      [huge, "tooLarge"],
      [master, 0],
    ]);
  });
});

describe("state", () => {
  test("prints a player's view and orders as JSON, whichever library saved them", async () => {
    const [file] = smallCampaign().players;
    const issued = JSON.parse(rokugan("state", file).stdout);
    await type(file, ["Turno", "Acción 1"], "Embarcar");

    const { kind, view, orders } = json("state", file);
    expect({ kind, view }).toEqual({ kind: "player", view: issued.view });
    expect(JSON.stringify(orders.units[0])).toContain("Embarcar");
  });

  test("names an unreadable cell instead of printing a value for it", async () => {
    const { master } = smallCampaign();
    const cell = await type(master, ["Tropas", "At"], null);
    const answer = json("state", master);
    expect(answer).toMatchObject({ status: 1, findings: [{ sheet: "Tropas", cell }] });
    expect(answer).not.toHaveProperty("campaign");
  });
});
