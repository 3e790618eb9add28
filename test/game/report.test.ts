import { CASE } from "../../scripts/cases/format";
import { outcomesOf } from "../../scripts/cases/play";
import { chronicled } from "../../src/game/chronicle";
import { viewFor } from "../../src/game/view";
import { events } from "../../src/i18n/es/events";

const troop = (owner, station, at = 1) => ({ owner, station, at });

function reportFor(player, section, orders) {
  const [{ outcome }] = outcomesOf(
    CASE.parse({
      name: "",
      roads: ["1-2-3"],
      players: ["leon", "grulla"],
      troops: {
        la1: troop("leon", 1, 9),
        gd1: troop("grulla", 2),
        gd2: troop("grulla", 2),
        gd4: troop("grulla", 2),
      },
      armies: { Gd3: ["gd1", "gd2"] },
      personalities: { la2: { owner: "leon", station: 1 } },
      turns: [{ orders, decisions: [["losses", "Gd3", "gd1, gd2"]] }],
    }),
  );
  const { report } = viewFor(chronicled(outcome, events(outcome.before)), player);
  return report.filter((line) => line.section === section).map(({ text }) => text.split("\n")[0]);
}

test("the troops lost in a battle share a line, under that battle", () => {
  expect(reportFor("grulla", "battles", { la1: [{ move: "1-2" }, { attack: "grulla" }] })).toEqual([
    "Batalla en 2.",
    "Las tropas gd1 y gd2 quedan destruidas en 2.",
    "Batalla en 2.",
    "La tropa gd4 queda destruida en 2.",
  ]);
});

test("a march is told before the block that ends it", () => {
  expect(reportFor("leon", "orders", { gd4: "checkpoint", la1: { move: "1-2-3" } })).toEqual([
    "la1 va de 1 a 2. Un bloqueo le impide seguir.",
    "gd4 corta el paso a la1 en 2.",
  ]);
});

test("an envoy who meets nobody says whom he sought", () => {
  expect(reportFor("leon", "mishaps", { la2: { ally: "GRULLA" } })).toEqual([
    expect.stringContaining("no encuentra a ninguna personalidad de los grulla"),
  ]);
});
