import { autoplay } from "../../src/game/autoplay";
import { pieceCalled } from "../../src/game/board/board";
import { openBoard } from "../../src/game/board/open";
import { troopsOf, unitOf } from "../../src/game/board/pieces";
import { standingOrders } from "../../src/game/standing-orders";
import { fieldAfter, forecastBattle, otherRole } from "../../src/game/forecast/battle";
import { bestArmies } from "../../src/game/forecast/best-army";
import { looseEnds } from "../../src/game/forecast/loose-ends";
import { treasuryForecast } from "../../src/game/forecast/treasury";
import { lotFor } from "../../src/game/lots";
import { musterOffer } from "../../src/game/muster-offers";
import { resolve } from "../../src/game/resolve";
import { amended } from "../../src/game/row-offers";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { viewFor } from "../../src/game/view";
import { reckon } from "../../src/rules/combat";
import { played } from "../autoplay/played";

const start = newCampaign({ seed: "forecast" });
const turns = played(start, 14);

test("the forecast of a battle, given the enemy's totals, is the battle that the turn fights", () => {
  const results = [];
  for (const { before, orders, events, campaign } of turns) {
    const battles = events.filter(({ code }) => code === "battle");
    for (const battle of battles) {
      for (const role of ["attacker", "defender"]) {
        const { unit, owner, attack, defence } = battle[role];
        const view = viewFor(before, owner);
        const field = fieldAfter(view, orders[owner]);
        const piece = pieceCalled(field.setOut(), unit);
        // A forecast cannot know of another's spell, of a second battle, or of a march cut short.
        const troops = piece ? troopsOf(piece).map(({ code }) => code) : [];
        const fights = events.filter(
          (it) =>
            it.code === "battleWorking" &&
            [it.attacker, it.defender].some((side) => side.troops.includes(troops[0])),
        );
        const isStruck = events.some(({ code, readers }) => code === "cardStruck" && readers.includes(owner));
        if (fights.length !== 1 || isStruck || troopsOf(piece)[0].station !== battle.station) continue;

        const forecast = forecastBattle(field, unit, role, battle[otherRole(role)]);
        expect(forecast.strength.totals).toEqual({ attack, defence });
        expect(forecast).toMatchObject({ winner: battle.winner, lost: battle.lost });
        const left = campaign.troops.filter(({ code }) => troops.includes(code));
        expect(forecast.quarters.had - forecast.quarters.lost).toBe(
          left.reduce((sum, it) => sum + it.strength / 25, 0),
        );
        results.push(forecast.result);
      }
    }
  }
  expect(results.length).toBeGreaterThan(40);
  expect(new Set(results)).toEqual(new Set(["win", "draw", "loss"]));
});

test.each([0, 5, 7, 9])("the treasury forecast is what twelve quiet turns leave, from turn %i + 1", (at) => {
  const { before } = turns[at];
  for (const { id } of before.players.filter(({ eliminated }) => !eliminated).slice(0, 3)) {
    const view = viewFor(before, id);
    const blank = standingOrders(view);
    const orders = { ...blank, settlements: autoplay(view).settlements };
    let campaign = before;
    const left = Array.from({ length: 12 }, (_, month) => {
      campaign = resolve(campaign, month === 0 ? { [id]: orders } : {}).campaign;
      return campaign.players.find((player) => player.id === id).koku;
    });
    expect(treasuryForecast(view, orders).map(({ koku }) => koku)).toEqual(left);
  }
});

describe("the best army", () => {
  const model = { ...start.troops[0], army: null, strength: 100 };
  function musters(values) {
    const troops = values.map(([at, def], number) => ({ ...model, code: `zz${number + 1}`, at, def }));
    const board = openBoard({ ...start, troops, armies: [], personalities: [], cards: [] });
    return bestArmies(board, pieceCalled(board, "zz1"));
  }

  test("leaves out a troop that lowers the total", () => {
    expect(
      musters([
        [9, 5],
        [9, 5],
        [1, 5],
      ]),
    ).toMatchObject({
      attack: { troops: ["zz1", "zz2"], attack: 11 },
      defence: { troops: ["zz1", "zz2", "zz3"], defence: 8 },
    });
  });

  test("is formed by the orders offered for it, in the real turn", () => {
    let formed = 0;
    for (const { id } of start.players) {
      const view = viewFor(start, id);
      const [blank, board] = [standingOrders(view), openBoard(view)];
      const { troops } = bestArmies(board, pieceCalled(board, view.armies[0].code)).attack;
      const orders = musterOffer(view, blank, troops)?.reduce(amended, blank);
      if (!orders) continue;
      expect(musterOffer(view, orders, troops)).toEqual([]);
      const next = openBoard(resolve(start, { [id]: orders }).campaign);
      const army = troopsOf(unitOf(pieceCalled(next, troops[0])));
      expect(army.map(({ code }) => code).sort()).toEqual(troops.toSorted());
      if (orders === blank) continue;
      formed += 1;
      const busy = {
        ...blank,
        units: blank.units.map((row) => ({ ...row, action1: "Acción libre", target1: "Rezar" })),
      };
      expect(musterOffer(view, busy, troops)).toBeUndefined();
    }
    expect(formed).toBeGreaterThan(2);
  });

  test("is as good as the best of all the armies that could be formed", () => {
    const lot = lotFor("armies");
    for (let trial = 0; trial < 50; trial++) {
      const values = Array.from({ length: lot(2, 7) }, () => [lot(0, 10), lot(0, 10)]);
      const subsets = values
        .reduce((sets, value) => [...sets, ...sets.map((set) => [...set, value])], [[]])
        .slice(1);
      const best = (stat) =>
        Math.max(
          ...subsets.map(
            (set) =>
              reckon(
                set.map((it) => it[stat]),
                0,
                "exact",
              ).total,
          ),
        );
      const { attack, defence } = musters(values);
      expect([attack.attack, defence.defence]).toEqual([best(0), best(1)]);
    }
  });
});

test("the last check names idle units and unspent experience until they are seen to", () => {
  const { id } = start.players[0];
  const lone = start.troops.find(({ owner, army }) => owner === id && !army);
  const member = start.troops.find(({ owner, army }) => owner === id && army);
  const view = viewFor(
    { ...start, troops: start.troops.map((it) => (it === lone ? { ...it, xp: 2 } : it)) },
    id,
  );
  const blank = standingOrders(view);
  const before = looseEnds(view, blank);
  expect(before.idle).toEqual(expect.arrayContaining([lone.code, member.army]));
  expect(before.idle).not.toContain(member.code);
  expect(before).toMatchObject({ unspent: [{ unit: lone.code, xp: 2 }], lacksObjective: true });

  const index = blank.units.findIndex(({ unit }) => unit === lone.code);
  const after = looseEnds(
    view,
    amended(blank, { list: "units", index, cells: { action1: "Poner control", experience: "Diplo" } }),
  );
  expect(after.idle).toEqual(before.idle.filter((code) => code !== lone.code));
  expect(after.unspent).toEqual([{ unit: lone.code, xp: 1 }]);
});
