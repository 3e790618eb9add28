import { drawWorkbook } from "../../src/excel/draw";
import { addRows } from "../../src/excel/grow";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { planGrowth } from "../../src/sheets/growth";
import { startExcel } from "../host/node";
import {
  activate,
  activated,
  clearWithSpaces,
  currentPlan,
  DRAWERS,
  expectRedCellsRight,
  open,
  SAMPLE,
} from "./games";

const leons = (list) => list.filter(({ owner }) => owner === "leon");
const changing = (list, changes: Map<object, object>) =>
  list.map((item) => ({ ...item, ...changes.get(item) }));

/** León's troops, unequal and some of them weakened, in one army of 2 and one of 50. */
function withArmiesOf2And50() {
  const campaign = newCampaign({ seed: "excel", players: 2, troops: 52 });
  const [small, large] = leons(campaign.armies);
  const { station } = leons(campaign.troops)[0];
  const changes = leons(campaign.troops).map((troop, at) => [
    troop,
    {
      army: (at < 2 ? small : large).code,
      station,
      at: 1 + (at % 7),
      def: 2 + (at % 5),
      strength: 100 - 25 * (at % 4),
    },
  ]);
  const armies = campaign.armies.filter((army) => army.owner !== "leon" || [small, large].includes(army));
  return { ...campaign, armies, troops: changing(campaign.troops, new Map(changes)) };
}

function withSiegesAndTemple() {
  const changes = [
    { siegeTurns: 0, cuts: 2 },
    { siegeTurns: 7, cuts: 3 },
    { type: "temple", income: 12 },
    { type: "temple", income: 0 },
  ];
  const settlements = SAMPLE.settlements.map((settlement, at) =>
    changes[at] ? { ...settlement, owner: "leon", ...changes[at] } : settlement,
  );
  return { ...SAMPLE, turn: 10, settlements };
}

function withSettlement(change) {
  const [settlement] = leons(SAMPLE.settlements);
  return { ...SAMPLE, settlements: changing(SAMPLE.settlements, new Map([[settlement, change]])) };
}

/** An army inside its own castle, led and carrying cards of every kind that counts. */
function withEveryBonus() {
  const [settlement] = leons(SAMPLE.settlements);
  const [army] = leons(SAMPLE.armies);
  const troops = SAMPLE.troops.filter((troop) => troop.army === army.code);
  const [leader] = leons(SAMPLE.personalities).filter(({ leads }) => !leads);
  const place = { station: settlement.station, inCastle: true };
  const blank = { kind: "object", range: "personal", minDiplo: 0, unique: false, value: 1, text: "" };
  const designs = [
    { ...blank, name: "Lanza de prueba", effect: "attack", amount: 2, lasting: true },
    { ...blank, name: "Muro de prueba", effect: "defence", amount: 3, lasting: true },
    { ...blank, name: "Sandalias de prueba", effect: "movement", amount: 1, lasting: true },
    { ...blank, name: "Grito de prueba", effect: "attack", amount: 9, lasting: false },
  ];
  const holders = [army, troops[0], leader].map(({ code }) => ({ unit: code, settlement: null }));
  const cards = [
    ...holders.flatMap((holder) => designs.map(({ name }) => ({ name, owner: "leon", ...holder }))),
    { name: "Muro de prueba", owner: "leon", unit: null, settlement: settlement.station },
  ];
  const leading = { ...place, leads: troops[0].code, leadAt: 2, leadDef: 1 };
  const others = SAMPLE.personalities.filter(({ leads }) => leads === troops[0].code);
  return {
    ...withSettlement({ castle: true, castleDefence: 4, castleUpkeep: 3, defence: 2 }),
    troops: changing(SAMPLE.troops, new Map(troops.map((troop) => [troop, { ...place, strength: 75 }]))),
    personalities: changing(
      SAMPLE.personalities,
      new Map([[leader, leading], ...others.map((other) => [other, { leads: null }])]),
    ),
    deck: [...SAMPLE.deck, ...designs],
    cards,
  };
}

describe.each(["player", "master"])(
  "the red cells of the %s's workbook equal the engine's values",
  (role) => {
    test.each([
      ["armies of 2 and of 50", withArmiesOf2And50],
      ["a lifted siege, a running one and a temple, in winter", withSiegesAndTemple],
      ["cards, a leader and a castle", withEveryBonus],
    ])("with %s", async (_, campaign) => {
      await expectRedCellsRight(await activated(DRAWERS[role](campaign())));
    });

    test("in the sample, whether it is drawn through Excel or opened from a file", async () => {
      const drawing = DRAWERS[role](SAMPLE);
      const fromFile = await activated(drawing);
      const drawn = await startExcel();
      await drawWorkbook(drawing);
      await activate();

      await expectRedCellsRight(drawn);
      expect(drawn.sheetNames).toEqual(fromFile.sheetNames);
      for (const name of drawn.sheetNames) expect(drawn.values(name)).toEqual(fromFile.values(name));
    });
  },
);

describe("the player", () => {
  test.each([0, null, ""])(
    "tries a battle, with blanks passed as %j (office-js 4702, 1951, 1503)",
    async (blank) => {
      const excel = await activated(DRAWERS.player(SAMPLE), { blankArgument: blank });
      const field = (name) =>
        `Calculadora!B${excel.values("Calculadora").findIndex(([it]) => it === name) + 1}`;
      expect(excel.value(field("Vence"))).toBe("");

      excel.user.type(field("Unidad del atacante"), leons(SAMPLE.armies)[0].code);
      excel.user.type(field("At del defensor"), "3");
      excel.user.type(field("Def del defensor"), "1");
      expect(excel.value(field("Vence"))).toBe("atacante");
      await expectRedCellsRight(excel);
    },
  );
});

describe("the master", () => {
  const [army] = leons(SAMPLE.armies);
  const troop = SAMPLE.troops.find((it) => it.army === army.code);

  test("changes a troop's At and sees its army's total follow", async () => {
    const excel = await activated(DRAWERS.master(SAMPLE));
    const total = excel.cell("Ejércitos", "Ataque total", army.code);
    const before = excel.value(total);

    excel.user.type(excel.cell("Tropas", "At", troop.code), String(troop.at + 6));
    expect(excel.value(total)).toBeGreaterThan(before);
    await expectRedCellsRight(excel);
  });

  async function pasteTroops(excel, from: number, count: number) {
    const { layouts } = (await open()).reading;
    const stored = layouts.get("Tropas").sheet.columns.filter((column) => "field" in column);
    for (const { header } of stored) {
      const model = excel.value(excel.cell("Tropas", header, troop.code));
      const column = Array.from({ length: count }, (_, at) => [
        header === "N°" ? `la${500 + from + at}` : model,
      ]);
      excel.user.paste(excel.cell("Tropas", header, from), column);
    }
  }

  test("pastes in 200 troops, asks for more rows and pastes 200 more", async () => {
    const excel = await activated(DRAWERS.master(SAMPLE));
    await pasteTroops(excel, SAMPLE.troops.length + 1, 200);
    await expectRedCellsRight(excel);

    await addRows(planGrowth((await open()).reading, "Tropas", 200));
    await activate();
    await pasteTroops(excel, SAMPLE.troops.length + 201, 200);
    expect((await open()).campaign.troops).toHaveLength(SAMPLE.troops.length + 400);
    await expectRedCellsRight(excel);
    expect((await currentPlan()).damaged).toEqual([]);
  });
});

test.each(Object.keys(DRAWERS))("the %s's cells may be cleared with the space bar", async (whose) => {
  const excel = await activated(DRAWERS[whose](withEveryBonus()));
  await clearWithSpaces(excel);
  await expectRedCellsRight(excel);
});
