import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "yaml";
import { runCase } from "../../scripts/cases/play";

const RAID = `
name: a raid
roads: [1-2-3]
players: [leon, grulla]
settlements: { 1: { owner: leon }, 2: { owner: grulla }, 3: { owner: grulla } }
troops: { la1: { owner: leon, station: 1, at: 5 }, gd1: { owner: grulla, station: 2 } }
turns:
  - orders: { la1: [{ move: 1-2 }, { attack: any }] }
    letters: [{ from: leon, to: grulla, by: pigeon, route: 1-2-3, text: adiós }]
`;
const expecting = (what) => runCase(parse(`${RAID}    expect: { ${what} }`));

describe("every expectation can fail, and says how", () => {
  test.each([
    ["units: { la1: dead }", "units.la1.dead: expected true, got false"],
    ["units: { gd1: { station: 2 } }", "units.gd1: expected {station: 2}, got dead"],
    ["units: { la1: { station: 1 } }", "units.la1.station: expected 1, got 2"],
    ["units: { la1: { strength: 50 } }", "units.la1.strength: expected 50, got 100"],
    ["units: { la1: { xp: 0 } }", "units.la1.xp: expected 0, got 1"],
    ["units: { la0: { glory: 4 } }", "units.la0.glory: expected 4, got 5"],
    ["owners: { 2: grulla }", "owners.2: expected grulla, got leon"],
    ["koku: { leon: 0 }", "koku.leon: expected 0, got 20"],
    ["daimyo: { leon: la1 }", "daimyo.leon: expected la1, got la0"],
    ["battles: []", "battles: expected [], got [{attacker: la1, defender: gd1, winner: la1,"],
    ["battles: [{ attacker: gd1, defender: la1, winner: la1 }]", "battles: expected [{attacker: gd1"],
    ["rejected: [la1]", "rejected: expected [la1], got []"],
    ["sees: { leon: { gd1: type } }", "sees.leon.gd1: expected type, got code"],
    ["reads: { grulla: [] }", "reads.grulla: expected [], got [adiós]"],
    ["reads: { grulla: [adiós, adiós] }", "reads.grulla: expected [adiós, adiós], got [adiós]"],
    ["routesSeen: { grulla: { la1: 1-2-3 } }", "routesSeen.grulla.la1: expected 1-2-3, got 2"],
    ["ownersKnown: { grulla: { 2: grulla } }", "ownersKnown.grulla.2: expected grulla, got leon"],
    ["territory: { 2: null }", "territory.2: expected none, got leon"],
    ["settlements: { 2: { cuts: 1 } }", "settlements.2.cuts: expected 1, got 0"],
    ["houses: { leon: { titles: [emperor] } }", "houses.leon.titles: expected [emperor], got []"],
    ["cards: { la1: [Ninja] }", "cards.la1: expected [Ninja], got []"],
    ["pacts: [[alliance, leon, grulla]]", "pacts: expected [[alliance, leon, grulla]], got []"],
    ["findings: { leon: [] }", "findings.leon: expected [], got [noPapers]"],
    ["told: { leon: [{ code: duel }] }", "told.leon: expected {code: duel}, got []"],
    ["untold: { leon: [{ code: conquest }] }", "untold.leon: got {"],
  ])("%s", (what, line) => expect(expecting(what)).toEqual([expect.stringContaining(`turn 1: ${line}`)]));
});

describe("a case that is badly written fails", () => {
  test.each([
    ["an unknown key", `${RAID}colour: red`, "colour"],
    ["an unknown key of a troop", RAID.replace("at: 5", "att: 5"), "troops.la1"],
    ["an unknown order", RAID.replace("attack:", "charge:"), "charge"],
    ["an unknown expectation", `${RAID}    expect: { winner: leon }`, "winner"],
    ["an unknown key of a unit expected", `${RAID}    expect: { units: { la1: { where: 2 } } }`, "where"],
    ["two orders in one action", RAID.replace(" }, { attack", ", attack"), "one order"],
    ["three actions", RAID.replace("any }", "any }, lift"), "two actions"],
    ["a road that is no chain", RAID.replace("[1-2-3]", "[north]"), "roads.0"],
    ["an owner who is no player", RAID.replace("owner: leon, station", "owner: lion, station"), "lion"],
    ["an order for a unit that never was", RAID.replace("orders: { la1", "orders: { la9"), "la9"],
    ["the death of a unit that never was", `${RAID}    expect: { units: { gd9: dead } }`, "gd9"],
    ["the reading of a player who never was", `${RAID}    expect: { reads: { crane: [] } }`, "crane"],
  ])("%s", (_, text, culprit) => expect(runCase(parse(text)).join()).toContain(culprit));
});

test("codes are matched in any case, and words in either language", () => {
  expect(expecting("units: { LA1: { station: 2 } }, daimyo: { leon: La0 }")).toEqual([]);
  expect(runCase(parse(RAID.replace("pigeon", "Paloma")))).toEqual([]);
});

describe("npm run case", () => {
  const folder = mkdtempSync(join(tmpdir(), "cases-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const run = (...files) =>
    spawnSync(process.execPath, ["--import", "tsx", "scripts/cases/index.ts", ...files], {
      encoding: "utf8",
      env: { ...process.env, INIT_CWD: folder },
    });
  writeFileSync(join(folder, "good.yaml"), RAID);
  writeFileSync(join(folder, "bad.yaml"), `${RAID}    expect: { koku: { leon: 1, grulla: 2 } }`);
  writeFileSync(join(folder, "broken.yaml"), "- name: [");

  test("exits 0 when every case passes", () => {
    expect(run("good.yaml")).toMatchObject({ status: 0, stdout: "1 passed, 0 failed\n" });
  });

  test("prints each mismatch and exits 1", () => {
    const { status, stdout } = run("bad.yaml", "good.yaml");
    expect([status, ...stdout.trim().split("\n")]).toEqual([
      1,
      "FAIL bad.yaml: a raid",
      "  turn 1: koku.leon: expected 1, got 20",
      "  turn 1: koku.grulla: expected 2, got 20",
      "1 passed, 1 failed",
    ]);
  });

  test("names a file that it cannot read, runs the rest and exits 2", () => {
    expect(run("broken.yaml", "absent.yaml", "good.yaml")).toMatchObject({
      status: 2,
      stdout: "1 passed, 0 failed\n",
      stderr: expect.stringMatching(/broken\.yaml.*absent\.yaml/s),
    });
  });
});
