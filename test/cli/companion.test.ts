import { readFileSync } from "node:fs";
import { join } from "node:path";
import { emptyFolder, json, type, valueAt } from "./rokugan";

function made(game, ...options) {
  const file = join(emptyFolder(), "libro.xlsx");
  expect(json("companion", game, file, ...options)).toMatchObject({ status: 0, game, file });
  return file;
}

test.each([
  ["mass-combat", "fr", "fr"],
  ["test-of-honour", "en", "es"],
  ["impetus", "es", "es"],
])("a %s workbook asked for in %s is made in %s, and has nothing to mend", (game, asked, language) => {
  const file = made(game, "--lang", asked);
  expect(json("check", file)).toMatchObject({ status: 0, files: [{ findings: [] }] });
  expect(json("state", file)).toMatchObject({ status: 0, kind: "companion", game, language });
});

test("each battle log has a seed of its own, unless one is given", () => {
  const seedOf = (...options) => json("state", made("mass-combat", ...options)).content.battle.seed;
  expect(seedOf()).not.toBe(seedOf());
  expect(seedOf("--seed", "otoño")).toBe("otoño");
});

test("a ledger filled without the add-in is checked, and its red cells are refreshed", async () => {
  const file = made("test-of-honour");
  await type(file, ["Clanes", "Clan"], "Takeda");
  expect(json("check", file, "--lang", "en")).toMatchObject({
    status: 1,
    files: [{ findings: [{ code: "noHero", sheet: "Clanes", cell: "A5", what: "The clan has no hero." }] }],
  });

  for (const [header, value] of Object.entries({
    Nombre: "Shingen",
    Clan: "Takeda",
    "Primer héroe": "oui",
    Coste: 2,
  })) {
    await type(file, ["Samuráis", header], value);
  }
  expect(json("recalc", file).status).toBe(0);
  expect([await valueAt(file, ["Clanes", "Reputación"]), await valueAt(file, ["Clanes", "Héroe"])]).toEqual([
    3,
    "Shingen",
  ]);
});

test("it refuses an unknown game, and never writes over a file", () => {
  expect(json("companion", "ajedrez")).toMatchObject({ status: 2, refusal: { code: "unknownGame" } });
  const file = made("impetus");
  const before = readFileSync(file);
  expect(json("companion", "mass-combat", file.replace(".xlsx", ""))).toMatchObject({
    status: 2,
    file,
    refusal: { code: "EEXIST" },
  });
  expect(readFileSync(file).equals(before)).toBe(true);
});
