import { holdBid } from "../../src/game/setup/bid";
import { someFamilies } from "../../src/game/setup/families";
import { foundCampaign } from "../../src/game/setup/found";
import { SAMPLE_MAP } from "../../src/game/setup/sample-map";

const founded = foundCampaign({ seed: "bid", entrants: someFamilies(4), map: SAMPLE_MAP, troops: 0 });

/** Everyone has 10 koku besides the purse. */
function bid(bids, changes = {}) {
  const players = founded.players.map((player) => ({ ...player, koku: 10 }));
  const { campaign, ...rest } = holdBid({ ...founded, players, ...changes }, new Map(Object.entries(bids)));
  const ranked = campaign.players.toSorted((a, b) => a.initiative - b.initiative);
  return {
    ...rest,
    order: ranked.map(({ id }) => id),
    koku: Object.fromEntries(ranked.map(({ id, koku }) => [id, koku])),
  };
}

describe("R26", () => {
  test("the highest bid acts first; everyone pays and keeps the rest", () => {
    expect(bid({ leon: [5], grulla: [30], dragon: [12.5] })).toEqual({
      problems: [],
      ties: [],
      rounds: new Map(["leon", "grulla", "dragon", "cangrejo"].map((id) => [id, 1])),
      order: ["grulla", "dragon", "leon", "cangrejo"],
      koku: { grulla: 10, dragon: 27.5, leon: 35, cangrejo: 40 },
    });
  });

  test("tied players must bid again, but not those who bid nothing", () => {
    expect(bid({ leon: [5], dragon: [5] }).ties).toEqual([{ players: ["leon", "dragon"], round: 1 }]);
  });

  test("a second bid orders only the tied group, and only they pay it", () => {
    const { order, ties, koku } = bid({ leon: [5, 1], dragon: [5, 20], grulla: [6, 9] });
    expect(order).toEqual(["grulla", "dragon", "leon", "cangrejo"]);
    expect(ties).toEqual([]);
    expect(koku).toMatchObject({ leon: 34, dragon: 15, grulla: 34 });
  });

  test("those who tie again bid a third time", () => {
    const { ties, order } = bid({ leon: [5, 2], dragon: [5, 2], grulla: [5, 3] });
    expect(ties).toEqual([{ players: ["leon", "dragon"], round: 2 }]);
    expect(order[0]).toBe("grulla");
  });

  test("once the purse is spent, a tie draws on the treasury, as far as it goes", () => {
    const { koku, problems } = bid({ leon: [30, 10], dragon: [30, 11] });
    expect(koku.leon).toBe(0);
    expect(problems).toEqual([{ code: "badBid", player: "dragon", round: 1, most: 10 }]);
  });

  test.each([31, -1, NaN])("a first bid of %s is refused and not charged", (amount) => {
    const { problems, koku } = bid({ leon: [amount] });
    expect(problems).toEqual([{ code: "badBid", player: "leon", round: 0, most: 30 }]);
    expect(koku.leon).toBe(40);
  });

  test("the purse is the campaign's setting", () => {
    const { koku } = bid({ leon: [40] }, { settings: { ...founded.settings, purse: 40 } });
    expect(koku).toMatchObject({ leon: 10, grulla: 50 });
  });

  test("a lasting tie goes by the seed's lot, whatever the order of the rows", () => {
    const stuck = { leon: [5, 0], dragon: [5, 0] };
    expect(bid(stuck).ties).toEqual([]);
    expect(bid(stuck, { players: founded.players.toReversed() }).order).toEqual(bid(stuck).order);
    const winners = [..."abcdefgh"].map((seed) => bid(stuck, { seed }).order[0]);
    expect(new Set(winners)).toEqual(new Set(["leon", "dragon"]));
  });
});
