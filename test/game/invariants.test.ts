/** What holds in every turn, tried on seeded campaigns: some on autoplay, and some crowded and reckless. */
import { checkCampaign } from "../../src/game/audit";
import { checkOrders } from "../../src/game/check";
import { chronicled } from "../../src/game/chronicle";
import { isError } from "../../src/game/findings";
import { groupBy } from "../../src/game/grouping";
import { lotFor, shuffled } from "../../src/game/lots";
import { resolve } from "../../src/game/resolve";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { viewFor } from "../../src/game/view";
import { events as english } from "../../src/i18n/en/events";
import { events as spanish } from "../../src/i18n/es/events";
import { events as french } from "../../src/i18n/fr/events";
import { played } from "../autoplay/played";
import { crowdedCampaign, mercies, reckless } from "./reckless";

const SEEDS = Array.from({ length: 4 }, (_, index) => `seed ${index}`);

const GAMES = [
  ["autoplay, sample", () => played(newCampaign({ seed: "a", shadowlands: true }), 14)],
  ["autoplay, generated", () => played(newCampaign({ seed: "b", players: 14, troops: 8 }), 9)],
  ...SEEDS.map((seed) => [`reckless, ${seed}`, () => played(crowdedCampaign(seed), 13, reckless, mercies)]),
];

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const codes = (units) => units.map(({ code }) => code);
const only = (events, code) => events.filter((event) => event.code === code);

/** What an event says came into a player's treasury. */
function kokuFrom(event, id, { before, events }) {
  const own = event.readers.includes(id);
  const moved = (from, to, koku) => koku * (Number(to === id) - Number(from === id));
  switch (event.code) {
    case "harvest":
      return own ? event.koku : 0;
    case "upkeep":
      return own ? -event.koku : 0;
    case "trainingBegun":
    case "resupplyBegun":
      return own ? -event.cost : 0;
    case "gift":
      return moved(event.from, event.to, event.koku);
    case "answered": {
      const { from, to, koku } = event.proposal;
      const lapsed = only(events, "proposalLapsed").some(({ proposal }) => proposal === event.proposal);
      return event.answer === "accept" && !lapsed ? moved(to, from, koku) : 0;
    }
    case "cardPlayed": {
      const { effect, amount } = before.deck.find(({ name }) => name === event.card);
      return own && effect === "koku" ? amount : 0;
    }
    default:
      return 0;
  }
}

/** Whatever comes of meeting others, or of their cards and demands, which no player can foresee. */
const SURPRISES = [
  "battle",
  "stopped",
  "held",
  "cardStruck",
  "duel",
  "targetAbsent",
  "noMeeting",
  "titleLost",
];
const isSurprise = ({ code, readers }) =>
  SURPRISES.includes(code) ||
  (readers.length > 1 && ["joined", "armyFormed", "left", "answered"].includes(code));

describe.each(GAMES)("%s", (_, play) => {
  let turns;
  beforeAll(() => {
    turns = play();
  });

  test("every turn leaves a campaign that can be played again", () => {
    for (const { campaign } of turns) expect(checkCampaign(campaign).filter(isError)).toEqual([]);
  });

  test("every koku that comes or goes is accounted for", () => {
    for (const turn of turns) {
      turn.before.players.forEach(({ id, koku }, index) => {
        const change = sum(turn.events.map((event) => kokuFrom(event, id, turn)));
        expect(turn.campaign.players[index].koku).toBeCloseTo(koku + change, 5);
      });
    }
  });

  test("troops come only from training, and go or weaken only as reported", () => {
    for (const { before, campaign, events } of turns) {
      const strengths = new Map(before.troops.map(({ code, strength }) => [code, strength]));
      for (const event of events) {
        if (event.code === "trained") expect(strengths.has(event.unit)).toBe(false);
        if (event.code === "trained") strengths.set(event.unit, 100);
        if (event.code === "troopDestroyed") expect(strengths.delete(event.unit)).toBe(true);
        if (["troopWeakened", "resupplied"].includes(event.code)) strengths.set(event.unit, event.strength);
      }
      const out = only(events, "eliminated").map(({ player }) => player);
      const disbanded = [...before.troops, ...only(events, "trained")].filter((t) => out.includes(t.owner));
      const alive = new Set(codes(campaign.troops));
      for (const { code, unit = code } of disbanded) if (!alive.has(unit)) strengths.delete(unit);
      expect(new Map(campaign.troops.map(({ code, strength }) => [code, strength]))).toEqual(strengths);
    }
  });

  test("personalities are never made, and die only as reported", () => {
    for (const { before, campaign, events } of turns) {
      const dead = only(events, "personalityFell").flatMap(({ fate, unit }) =>
        fate === "death" ? unit : [],
      );
      expect([...codes(campaign.personalities), ...dead].sort()).toEqual(codes(before.personalities).sort());
    }
  });

  test("the order of the sheets, and of the units' rows in them, changes nothing", () => {
    for (const { before, orders, campaign } of turns) {
      const lot = lotFor("shuffle", before.turn);
      // Cards are assigned as they are written, so the rows that assign one keep their order.
      const mixed = ({ units, ...sheet }) => ({
        ...sheet,
        units: [
          ...shuffled(
            units.filter(({ cards }) => !cards),
            lot,
          ),
          ...units.filter(({ cards }) => cards),
        ],
      });
      const sheets = shuffled(Object.entries(orders), lot).map(([id, sheet]) => [id, mixed(sheet)]);
      expect(resolve(before, Object.fromEntries(sheets), campaign.decisions).campaign).toEqual(campaign);
    }
  });

  test("the turn voids what the checker refuses, and fails an order only after a surprise", () => {
    for (const { before, orders, events } of turns) {
      const told = groupBy(
        events.flatMap((event) => event.readers.map((id) => [id, event])),
        ([id]) => id,
      );
      for (const [id, sheet] of Object.entries(orders)) {
        const own = told.get(id).map(([, event]) => event);
        const refused = checkOrders(viewFor(before, id), sheet).filter(isError);
        const unforeseen = own.filter(({ code }) => code === "orderVoid" || code === "orderFailed");
        for (const { problem } of refused) {
          const index = unforeseen.findIndex((e) => JSON.stringify(e.problem) === JSON.stringify(problem));
          expect(unforeseen.splice(index, index < 0 ? 0 : 1)).toMatchObject([{ code: "orderVoid" }]);
        }
        expect(unforeseen.filter((event) => !own.slice(0, own.indexOf(event)).some(isSurprise))).toEqual([]);
      }
    }
  });

  test("every event has its words in each language", () => {
    for (const turn of turns) {
      for (const narrator of [spanish, english, french]) {
        const lines = chronicled(turn, narrator(turn.before)).chronicle.map(({ text }) => text);
        expect(lines.filter((text) => /undefined|NaN|\bnull\b|\[object/.test(text))).toEqual([]);
      }
    }
  });
});
