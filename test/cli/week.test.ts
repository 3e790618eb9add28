/** A master's week from the command line. */
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { Workbook } from "exceljs";
import { contents, filledCampaign, json, rokugan, smallCampaign, type } from "./rokugan";

const masterOf = (dir, turn) => join(dir, `turno-00${turn}`, `master-00${turn}.xlsx`);

function decisions(dir, text) {
  writeFileSync(join(dir, "decisiones.yaml"), text);
  return ["--decisions", join(dir, "decisiones.yaml")];
}

describe("resolve", () => {
  test("previews without writing, then writes that very turn and leaves the old one alone", () => {
    const { dir, turn } = filledCampaign();
    const [before, old] = [contents(dir), contents(turn)];
    const preview = json("resolve", dir, "--preview");
    expect(contents(dir)).toEqual(before);

    expect(json("resolve", dir)).toMatchObject({ ...preview, status: 0, folder: join(dir, "turno-002") });
    expect(contents(turn)).toEqual(old);
    expect(readdirSync(dir)).toEqual(["turno-001", "turno-002"]);
    expect(
      readdirSync(join(dir, "turno-002"), { recursive: true })
        .sort()
        .map((path) => path.replace("\\", "/")),
    ).toEqual([
      "correo",
      "correo/grulla-002.eml",
      "correo/leon-002.eml",
      "fichas",
      "fichas/grulla-002.xlsx",
      "fichas/leon-002.xlsx",
      "master-002.xlsx",
      "recibidas",
    ]);
    expect(json("resolve", dir).status).toBe(1);
    expect(existsSync(join(dir, "turno-003"))).toBe(false);
  });

  test.each([
    ["missing", (sheet) => rmSync(sheet)],
    ["unreadable", (sheet) => writeFileSync(sheet, readFileSync(sheet).subarray(0, 9000))],
    ["duplicated", (sheet, turn) => copyFileSync(join(turn, "fichas/leon-001.xlsx"), `${sheet}.bis`)],
  ])("writes nothing while a sheet is %s; --missing-ok rests its player", (_, spoil) => {
    const { dir, turn, sheet } = filledCampaign();
    spoil(sheet, turn);
    const before = contents(dir);
    expect(rokugan("resolve", dir)).toMatchObject({ status: 1, stdout: expect.stringMatching(/^! leon: /m) });
    expect(contents(dir)).toEqual(before);

    expect(json("resolve", dir, "--missing-ok").status).toBe(0);
    expect(json("state", masterOf(dir, 2)).campaign.players).toMatchObject([
      { missedTurns: 1 },
      { missedTurns: 0 },
    ]);
    expect(json("replay", dir)).toMatchObject({ status: 0, turns: [{ verdict: "same" }] });
  });

  test("the decision that it suggests for two sheets settles them", () => {
    const { dir, turn } = filledCampaign();
    mkdirSync(join(turn, "recibidas/otra"));
    copyFileSync(join(turn, "fichas/leon-001.xlsx"), join(turn, "recibidas/otra/leon-001.xlsx"));
    const { stdout } = rokugan("resolve", dir);
    expect(stdout).toMatch(/otra.leon-001.xlsx · ninguna acción/);
    const [suggested] = /- \{.*\}/.exec(stdout);
    expect(json("resolve", dir, ...decisions(dir, suggested)).status).toBe(0);
  });

  test("names a void order's cell, suggests the word, and goes on", async () => {
    const { dir, sheet } = filledCampaign();
    const cell = await type(sheet, ["Turno", "Acción 1"], "Movr");
    const { status, players, events } = json("resolve", dir);
    expect(status).toBe(0);
    expect(players[0].sheets[0].findings).toContainEqual(
      expect.objectContaining({ cell, mend: expect.stringContaining("«Mover»") }),
    );
    expect(events).toContainEqual(expect.objectContaining({ code: "orderVoid", player: "leon" }));
  });

  test("stores the master's decisions, and a replay follows them", () => {
    const { dir, sheet } = filledCampaign();
    const { unit } = json("state", sheet).orders.units.find(({ action1 }) => action1 === "Mover");
    const { status, events } = json(
      "resolve",
      dir,
      ...decisions(dir, `- { kind: orden, subject: ${unit}/1 }`),
    );
    expect(status).toBe(0);
    expect(events).toContainEqual(expect.objectContaining({ code: "overruled", unit }));
    expect(json("state", masterOf(dir, 2)).campaign.decisions).toEqual([
      { kind: "order", subject: `${unit}/1`, value: "" },
    ]);
    expect(json("replay", dir)).toMatchObject({ status: 0, turns: [{ verdict: "same" }] });
  });

  test.each([
    [1, "- { kind: destino, subject: zz9, value: muerte }"],
    [2, "- { kind: indulto, subject: leon }"],
    [2, "excusa: leon"],
  ])("exits %d and writes nothing on the decision %s", (status, text) => {
    const { dir } = filledCampaign();
    expect(json("resolve", dir, ...decisions(dir, text)).status).toBe(status);
    expect(existsSync(join(dir, "turno-002"))).toBe(false);
  });

  test("carries the master's notes over, and says what stays behind", async () => {
    const { dir, master } = filledCampaign();
    await type(master, ["Jugadores", "Notas", "grulla"], "=de viaje");
    await type(master, ["Notas", "Nota"], "Preparar el invierno");
    const workbook = await new Workbook().xlsx.readFile(master);
    workbook.getWorksheet("Notas").getCell("F9").value = "Al margen";
    workbook.getWorksheet("Tropas").getColumn("AZ").values = [null, null, null, "Pintada", "sí"];
    workbook.addWorksheet("Trama").addRow(["El traidor"]);
    await workbook.xlsx.writeFile(master);

    expect(rokugan("resolve", dir, "--preview").stdout).toContain("Tropas: Pintada, Trama");
    expect(json("resolve", dir).status).toBe(0);
    expect(json("state", masterOf(dir, 2)).notes).toEqual({
      beside: { "Jugadores grulla": "=de viaje" },
      loose: [
        { subject: "", text: "Preparar el invierno" },
        { subject: "F9", text: "Al margen" },
      ],
    });
  });

  test("reads the master's workbook under another extension, but never one of two that differ", async () => {
    const { dir, master } = filledCampaign();
    const other = master.replace(/xlsx$/, "ods");
    copyFileSync(master, other);
    expect(json("resolve", dir, "--preview").status).toBe(0);
    await type(other, ["Jugadores", "Koku"], 999);
    expect(json("resolve", dir)).toMatchObject({ status: 2, refusal: { code: "twoMasters" } });
    rmSync(master);
    expect(json("resolve", dir, "--preview").treasuries[0].before).toBe(999);
    rmSync(other);
    expect(json("resolve", dir)).toMatchObject({ status: 2, refusal: { code: "noMaster" } });
  });
});

test("autoplay writes only for those who have sent nothing, and over no file", () => {
  const { dir, turn, players } = smallCampaign();
  const inbox = join(turn, "recibidas");
  copyFileSync(players[0], join(inbox, "leon-001.xlsx"));
  const before = contents(inbox);
  expect(json("autoplay", dir)).toMatchObject({ status: 0, players: ["leon"] });
  expect(contents(inbox)).toMatchObject(before);
  expect(json("autoplay", dir).files).toEqual([]);
  expect(json("resolve", dir, "--preview").status).toBe(0);
});

describe("replay", () => {
  test("tells the master's edits between turns as edits, whatever the files are now called", async () => {
    const { dir, sheet } = filledCampaign();
    rokugan("resolve", dir);
    const cell = await type(masterOf(dir, 2), ["Jugadores", "Koku", "leon"], 777);
    rokugan("autoplay", dir);
    rokugan("resolve", dir);
    renameSync(sheet, `${sheet}.viejo`);
    expect(json("replay", dir)).toMatchObject({
      status: 0,
      turns: [
        { verdict: "edited", edits: [{ sheet: "Jugadores", cell, row: "leon", is: 777 }] },
        { verdict: "same" },
      ],
    });
  });

  test.each([
    ["a received sheet", ({ turn, sheet }) => copyFileSync(join(turn, "fichas/leon-001.xlsx"), sheet)],
    ["a resolved turn's workbook", ({ master }) => type(master, ["Jugadores", "Koku"], 777)],
  ])("finds that %s was changed afterwards", async (_, change) => {
    const campaign = filledCampaign();
    rokugan("resolve", campaign.dir);
    await change(campaign);
    expect(json("replay", campaign.dir)).toMatchObject({ status: 1, turns: [{ verdict: "differs" }] });
  });
});
