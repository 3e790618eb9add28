import { checkCampaign } from "../../src/game/audit";
import { dealCards } from "../../src/game/setup/deal";
import { DECK } from "../../src/game/setup/deck";
import { MISSION_LIST } from "../../src/game/setup/mission-list";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { CARD_KINDS, EFFECTS, RANGES } from "../../src/rules/cards";
import { cardQuota } from "../../src/rules/clans";

const campaign = newCampaign({ seed: "cards", players: 12 });
const design = (name) => DECK.find((card) => card.name === name);
const dealt = campaign.cards.map((card) => ({ ...design(card.name), ...card }));
const bearer = ({ unit }) =>
  [...campaign.personalities, ...campaign.troops].find(({ code }) => code === unit);

describe("the deck", () => {
  test.each([
    ["Travesía fuera de camino", { effect: "offRoad" }],
    ["Halcón", { effect: "falcon", kind: "diplomacy" }],
    ["Tormenta de nieve", { effect: "snowstorm", kind: "event" }],
    ["Tormenta de mar", { effect: "seaStorm", kind: "event" }],
    ["Ninja", { effect: "murder", kind: "diplomacy" }],
    ["Veneno", { effect: "murder", kind: "diplomacy" }],
    ["Pista falsa", { effect: "falseTrail", kind: "diplomacy" }],
  ])("has the book's %s", (name, traits) => expect(design(name)).toMatchObject(traits));

  test("uses every kind, effect and range of spell", () => {
    const all = (cards, field) => new Set(cards.map((card) => card[field]));
    expect(all(DECK, "kind")).toEqual(new Set(Object.keys(CARD_KINDS)));
    expect(all(DECK, "effect")).toEqual(new Set([null, ...Object.keys(EFFECTS)]));
    expect(
      all(
        DECK.filter(({ kind }) => kind === "magic"),
        "range",
      ),
    ).toEqual(new Set(Object.keys(RANGES)));
  });

  test("each bonus says in its text what it adds", () => {
    for (const { effect, amount, text } of DECK) {
      if (["attack", "defence", "movement"].includes(effect))
        expect(text).toContain(amount < 0 ? `−${-amount}` : `+${amount}`);
    }
  });
});

describe("R37", () => {
  test.each(campaign.players)("$id is dealt the quota of its clan, with no card twice", ({ id, clan }) => {
    const hand = dealt.filter(({ owner }) => owner === id);
    const counts = Object.keys(CARD_KINDS).map((kind) => [
      kind,
      hand.filter((card) => card.kind === kind).length,
    ]);
    expect(Object.fromEntries(counts)).toEqual(cardQuota(clan));
    expect(new Set(hand.map(({ name }) => name)).size).toBe(hand.length);
  });

  test("cards go to those who can use them, and events stay in the hand", () => {
    const held = dealt.filter(({ unit }) => unit !== null);
    expect(new Set(held.map(({ kind }) => kind))).toEqual(
      new Set(["magic", "object", "attack", "defence", "diplomacy"]),
    );
    expect(held.filter((card) => card.kind === "magic" && bearer(card).type !== "shugenja")).toEqual([]);
    expect(held.filter((card) => bearer(card).diplo < card.minDiplo)).toEqual([]);
    expect(new Set(dealt.filter(({ settlement }) => settlement !== null).map(({ name }) => name))).toEqual(
      new Set(["Empalizada", "Torres de vigía", "Foso inundado"]),
    );
  });

  test("the master can deal more than the deck or the slots hold, and earlier cards stay put", () => {
    const richer = dealCards(campaign, [{ player: "leon", cards: { defence: 60, magic: 20 } }]);
    const lions = ({ cards }) => cards.filter(({ owner }) => owner === "leon");
    expect(richer.cards).toHaveLength(campaign.cards.length + 80);
    expect(lions(richer).slice(0, lions(campaign).length)).toEqual(lions(campaign));
    expect(checkCampaign(richer)).toEqual([]);
  });
});

describe("missions", () => {
  test("the book's example is on the list", () => {
    expect(MISSION_LIST).toContainEqual(
      expect.objectContaining({
        goal: "alliances",
        amount: 5,
        turns: 18,
        glory: 1,
        xp: 2,
        penalty: 1,
        points: 1,
      }),
    );
  });

  test("each family is offered one for its rank", () => {
    const isMinor = (name) => MISSION_LIST.find((mission) => mission.name === name).minor;
    expect(campaign.missions.map(({ owner, state, name }) => [owner, state, isMinor(name)])).toEqual(
      campaign.players.map(({ id, rank }) => [id, "offered", rank === "minor"]),
    );
  });
});
