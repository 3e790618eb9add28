/** Changing what a player may not know changes nothing that the player gets. */
import { CASE } from "../../scripts/cases/format";
import { outcomesOf } from "../../scripts/cases/play";
import { writeXlsx } from "../../src/files/write";
import { chronicled } from "../../src/game/chronicle";
import { resolve } from "../../src/game/resolve";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { viewFor } from "../../src/game/view";
import { events } from "../../src/i18n/es/events";
import { drawPlayer } from "../../src/sheets/rokugan/player";
import { played } from "../autoplay/played";

const issued = (turn) => chronicled(turn, events(turn.before));
const fileOf = async (campaign, id) => Buffer.from(await writeXlsx(drawPlayer(viewFor(campaign, id))));

async function expectSameFor(id, one, other) {
  expect(other).not.toEqual(one);
  expect(viewFor(other, id)).toEqual(viewFor(one, id));
  expect((await fileOf(other, id)).equals(await fileOf(one, id))).toBe(true);
}

describe("in a campaign under way", () => {
  const turns = played(newCampaign({ seed: "secrets", shadowlands: true }), 9);
  const campaign = issued(turns[8]);
  const [me, rival, third] = campaign.players.map(({ id }) => id);
  const theirs = (list, change) => ({
    [list]: campaign[list].map((row) => ((row.owner ?? row.id) === me ? row : { ...row, ...change })),
  });
  const without = (list, isSecret) => ({ [list]: campaign[list].filter((row) => !isSecret(row)) });
  const more = (list, row) => ({ [list]: [...campaign[list], row] });
  const foreign = ({ owner }) => owner !== me;
  const between = { from: rival, to: third };

  test.each(
    Object.entries({
      "the seed": { seed: "another" },
      "the others' koku, addresses, objectives and points": theirs("players", {
        ...{ koku: 7, email: "x@example.org", objective: 4, points: 9, missedTurns: 1 },
        ...{ lastNumber: 99, seal: "luna", daimyo: null, conquered: [1] },
      }),
      "their troops": theirs("troops", { at: 9, strength: 25, station: 1, xp: 3, rank: 1 }),
      "their personalities": theirs("personalities", {
        name: "Nadie",
        glory: 0,
        station: 1,
        duels: "refuse",
      }),
      "their settlements": theirs("settlements", { owner: rival, defence: 9, cuts: 2, wealth: "rich" }),
      "their cards": without("cards", foreign),
      "their missions": without("missions", foreign),
      "their recruits": more("trainings", { station: 1, owner: rival, design: "x", turnsLeft: 1 }),
      "a falcon": more("hazards", { kind: "falcon", station: 1, owner: rival, until: null }),
      "a pact of theirs": more("pacts", { kind: "enmity", ...between, turn: 1 }),
      "an offer of theirs": more("proposals", {
        ...between,
        number: 1,
        kind: "sale",
        subject: "Ninja",
        koku: 1,
      }),
      "a letter on its way to the player": more("carriedLetters", { from: rival, to: me, text: "pronto" }),
      "what they saw": without("sightings", ({ viewer }) => viewer !== me),
      "their reports": without("chronicle", ({ readers }) => !readers.includes(me)),
      "the master's decisions": more("decisions", { kind: "excuse", subject: rival, value: "" }),
    }),
  )("%s", (_, change) => expectSameFor(me, campaign, { ...campaign, ...change }));

  test("but the player's own treasury does change the file", async () => {
    const players = campaign.players.map((player) => ({ ...player, koku: 7 }));
    expect((await fileOf({ ...campaign, players }, me)).equals(await fileOf(campaign, me))).toBe(false);
  });

  test("a turn shows no third party what two others wrote, chose or had in the treasury", () => {
    for (const turn of turns) {
      const { before, orders } = turn;
      const players = before.players.map((p) => (p.id === rival ? { ...p, koku: p.koku + 50 } : p));
      const { station } = before.personalities.find(({ owner }) => owner === rival);
      const letter = { to: third, by: "paloma", route: String(station), text: "secreto", gift: "" };
      const court = [{ action: "Dar papeles", target: third, detail: "" }, ...orders[rival].court];
      const sheet = { ...orders[rival], court, letters: [letter, ...orders[rival].letters] };
      const other = { before, ...resolve({ ...before, players }, { ...orders, [rival]: sheet }) };
      const watching = before.hazards.map(({ owner }) => owner);
      for (const { id } of before.players.filter((p) => ![rival, third, ...watching].includes(p.id))) {
        expect(viewFor(issued(other), id)).toEqual(viewFor(issued(turn), id));
      }
    }
  });
});

describe("in the turn", () => {
  const POSITION = {
    name: "",
    roads: ["1-2-3"],
    players: ["leon", "grulla", "fenix", "dragon"],
    settlements: { 1: { owner: "leon" }, 3: { owner: "grulla" } },
    troops: { gd1: { owner: "grulla", station: 3 }, dm2: { owner: "dragon", station: 2 } },
    personalities: {
      fi1: { owner: "fenix", station: 8, type: "shugenja" },
      dm1: { owner: "dragon", station: 9, type: "shugenja" },
      gd2: { owner: "grulla", station: 3 },
    },
    deck: {
      Rayo: { kind: "magic", effect: "strength", amount: -1, range: "empire" },
      Maho: { kind: "magic", effect: "murder", amount: 5, range: "empire" },
    },
  };
  const after = (turn, changes = {}) => {
    const [{ outcome }] = outcomesOf(CASE.parse({ ...POSITION, ...changes, turns: [turn] }));
    return issued(outcome);
  };
  const spell = (verb, card, detail) => (caster) =>
    after({ orders: { [caster]: { [verb]: card, detail } } }, { cards: { fi1: card, dm1: card } });
  const letter = (by, text = "al alba") => ({
    letters: { from: "leon", to: "grulla", by, route: "1-2-3", text },
  });

  test.each([
    ["Rayo", "gd1"],
    ["Maho", "gd2"],
  ])("the victim of %s cast in secret cannot tell who cast it", (card, victim) =>
    expectSameFor("grulla", ...["fi1", "dm1"].map(spell("cast", card, victim))),
  );

  test("but can when it is cast openly", () => {
    const [one, other] = ["fi1", "dm1"].map(spell("play", "Rayo", "gd1"));
    expect(viewFor(one, "grulla")).not.toEqual(viewFor(other, "grulla"));
  });

  test("the sender of a pigeon cannot tell that a falcon took it", () =>
    expectSameFor("leon", after(letter("pigeon")), after(letter("pigeon"), { falcons: { 2: "fenix" } })));

  test("the sender of a messenger cannot tell that a checkpoint kept him", () =>
    expectSameFor(
      "leon",
      after(letter("messenger")),
      after({ ...letter("messenger"), orders: { dm2: "checkpoint" } }),
    ));

  test("the addressee of an intercepted letter cannot tell that it was written", () => {
    const falcon = { falcons: { 2: "fenix" } };
    return expectSameFor("grulla", after({}, falcon), after(letter("pigeon"), falcon));
  });

  test("an order at a unit out of sight ends alike whether it is far away or there is none", () => {
    const orders = { gd1: { attack: "dm7" }, gd2: { duel: "dm8" } };
    const hidden = {
      troops: { ...POSITION.troops, dm7: { owner: "dragon", station: 9 } },
      personalities: { ...POSITION.personalities, dm8: { owner: "dragon", station: 9 } },
    };
    return expectSameFor("grulla", after({ orders }), after({ orders }, hidden));
  });

  test("a third party cannot tell which castle the Emerald Champion was given", () => {
    const empire = {
      houses: { leon: { titles: "emperor" }, grulla: { glory: 9 } },
      settlements: { ...POSITION.settlements, 20: { owner: "leon" }, 21: { owner: "leon" } },
    };
    const naming = (detail) => after({ court: { leon: { nameEmerald: "grulla", detail } } }, empire);
    expect(viewFor(naming(20), "grulla").titles).toContainEqual(expect.objectContaining({ seat: 20 }));
    return expectSameFor("fenix", naming(20), naming(21));
  });

  test("a family that shares its letters cannot tell that the other has raised a troop", () => {
    const kin = { houses: { leon: { letters: "gd" } }, catalogue: { Lanceros: {} } };
    return expectSameFor("grulla", after({}, kin), after({ settlements: { 1: { train: "Lanceros" } } }, kin));
  });

  test("a commander sees the cards that add to a kinsman's troop, and not those that it holds to play", () => {
    const holding = (card) =>
      after(
        {},
        {
          houses: { dragon: { clan: "grulla" } },
          troops: { gd1: { owner: "grulla", station: 3 }, dm2: { owner: "dragon", station: 3 } },
          armies: { Gd3: ["gd1", "dm2"] },
          deck: { ...POSITION.deck, Lanza: { effect: "attack", amount: 1, lasting: true } },
          cards: { dm2: card },
        },
      );
    expect(viewFor(holding("Lanza"), "grulla").cards).toHaveLength(1);
    return expectSameFor("grulla", holding("Rayo"), holding("Maho"));
  });

  test("a turn that draws no lot shows nothing of the seed", () =>
    expectSameFor("leon", after(letter("pigeon")), after(letter("pigeon"), { seed: "another" })));
});
