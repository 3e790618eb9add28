import { autoplay } from "../../src/game/autoplay";
import { checkOrders } from "../../src/game/check";
import { isError } from "../../src/game/findings";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { viewFor } from "../../src/game/view";
import { crowdedCampaign, mercies, reckless } from "../game/reckless";
import { played } from "./played";

const errorsOf = (view) => checkOrders(view, autoplay(view)).filter(isError);
const viewsIn = (turns) =>
  turns.flatMap(({ before, orders }) => Object.keys(orders).map((id) => viewFor(before, id)));

describe.each([
  ["the sample campaign", { seed: "sample", shadowlands: true }],
  ["a generated campaign", { seed: "g2", players: 14, troops: 14, shadowlands: true }],
])("two years of %s", (_, wishes) => {
  const turns = played(newCampaign(wishes), 24);
  const events = turns.flatMap((turn) => turn.events);

  test.each([
    ["marches", "marched"],
    ["forms armies", "armyFormed"],
    ["closes a siege", "siegeHolds"],
    ["fights", "battle"],
    ["conquers", "conquest"],
    ["resupplies", "resupplyBegun"],
    ["trains", "trained"],
    ["spends experience", "improved"],
    ["duels", "duel"],
    ["writes letters that arrive", "letterRead"],
    ["plays cards", "cardPlayed"],
    ["takes up missions", "missionAnswered"],
  ])("it %s", (_, code) => expect(events.filter((event) => event.code === code).length).toBeGreaterThan(0));

  test("the Shadowlands attack, with Daigotsu at their head", () => {
    const { players, personalities } = turns[0].before;
    const { id, daimyo } = players.find(({ rank }) => rank === "shadowlands");
    expect(personalities.find(({ code }) => code === daimyo).name).toBe("Daigotsu");
    expect(events.some((event) => event.code === "battle" && event.attacker.owner === id)).toBe(true);
  });

  test("it gives no order that the checker refuses", () => {
    expect(viewsIn(turns).flatMap(errorsOf)).toEqual([]);
  });

  test("it needs nothing but the view, and leaves the view as it was", () => {
    const { before, orders } = turns[11];
    for (const id of Object.keys(orders)) {
      const view = JSON.parse(JSON.stringify(viewFor(before, id)));
      expect(autoplay(view)).toEqual(orders[id]);
      expect(view).toEqual(viewFor(before, id));
    }
  });
});

test.each(["s8", "s26"])("Shadowlands that are overrun early still strike back (%s)", (seed) => {
  const turns = played(newCampaign({ seed, players: 14, troops: 14, shadowlands: true }), 16);
  const attackers = turns.flatMap(({ events }) =>
    events.flatMap((event) => (event.code === "battle" ? event.attacker.owner : [])),
  );
  expect(attackers).toContain("sombras");
});

test.each(["a", "b", "c"])("it takes over legally from a reckless player (%s)", (seed) => {
  expect(viewsIn(played(crowdedCampaign(seed), 10, reckless, mercies)).flatMap(errorsOf)).toEqual([]);
});
