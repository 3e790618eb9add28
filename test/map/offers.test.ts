import { checkOrders } from "../../src/game/check";
import { standingOrders } from "../../src/game/standing-orders";
import { isError } from "../../src/game/findings";
import { groupBy } from "../../src/game/grouping";
import { giftOffers, letterRoute, letterRoutes } from "../../src/game/letter-offers";
import { lotFor, shuffled } from "../../src/game/lots";
import { onwardFrom } from "../../src/game/offers";
import { COURIERS, UNIT_VERBS } from "../../src/game/orders/verbs";
import { resolve } from "../../src/game/resolve";
import { endOf, routeIn, writeRoute } from "../../src/game/roads";
import {
  actionOffers,
  amended,
  cardOffers,
  experienceOffers,
  swapOffer,
  trainingOffers,
  withoutItem,
} from "../../src/game/row-offers";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { BLANK_LETTER_ORDERS } from "../../src/game/state/orders";
import { viewFor } from "../../src/game/view";
import { meanings, spell } from "../../src/rules/words";
import { played } from "../autoplay/played";

const turns = played(newCampaign({ seed: "offers" }), 12);
const errorsIn = (view, orders) => checkOrders(view, orders).filter(isError);

/** One family in each month of a year. */
const positions = turns.map(({ before, orders }, at) => {
  const ids = Object.keys(orders);
  return { before, view: viewFor(before, ids[at % ids.length]) };
});

/** Everything on offer for a row's cells that are still empty. */
function offersOn(view, orders, index) {
  const slots = [1, 2].filter((slot) => !orders.units[index][`action${slot}`]);
  return [
    ...slots.flatMap((slot) => actionOffers(view, orders, index, slot)),
    ...experienceOffers(view, orders, index),
    ...cardOffers(view, orders, "units", index),
  ];
}

test("every order offered passes the checker, and every verb is offered somewhere", () => {
  const [{ view: opening }] = positions;
  const port = opening.roads.find(({ medium }) => medium === "sea").from;
  const [sailor, veteran] = opening.troops.filter(({ army }) => !army);
  const altered = new Map([
    [sailor, { ...sailor, station: port, aboard: true, inCastle: false }],
    [veteran, { ...veteran, station: opening.settlements[0].station, strength: 50 }],
  ]);
  const blocks = [{ force: veteran.code, besieging: null, pass: [] }];
  const staged = { ...opening, blocks, troops: opening.troops.map((troop) => altered.get(troop) ?? troop) };

  const lot = lotFor("every offer");
  const verbs = new Set();
  for (const view of [staged, ...positions.filter((_, at) => at % 3 === 2).map((it) => it.view)]) {
    const orders = standingOrders(view);
    const rows = [
      ...orders.units.map((_, index) => offersOn(view, orders, index)),
      ...orders.settlements.map((_, index) => [
        ...trainingOffers(view, orders, index),
        ...cardOffers(view, orders, "settlements", index),
      ]),
    ];
    // A row has hundreds, so a few of each verb are drawn.
    const drawn = rows.flatMap((offers) =>
      [...groupBy(shuffled(offers, lot), ({ subject }) => subject.verb).values()].flatMap((own) =>
        own.slice(0, 3),
      ),
    );
    expect(drawn.filter(({ amendment }) => errorsIn(view, amended(orders, amendment)).length > 0)).toEqual(
      [],
    );
    for (const { subject } of drawn) verbs.add(subject.verb);
  }
  expect(meanings(UNIT_VERBS).filter((verb) => !verbs.has(verb))).toEqual([]);
});

test.each(positions.map((position, at) => [at + 1, position]))(
  "a sheet filled with offers at random has no error, and the turn voids nothing (turn %i)",
  (turn, { before, view }) => {
    const lot = lotFor("fill", turn);
    const pick = (items) => items[lot(0, items.length - 1)];
    let orders = standingOrders(view);
    for (let round = 0; round < 2 * orders.units.length; round++) {
      const offers =
        round % 10 === 0 && orders.settlements.length > 0
          ? trainingOffers(view, orders, lot(0, orders.settlements.length - 1))
          : offersOn(view, orders, lot(0, orders.units.length - 1));
      // By verb first, or nearly every pick would be a march.
      const verb = pick([...new Set(offers.map(({ subject }) => subject.verb)), undefined]);
      const offer = pick([...offers.filter(({ subject }) => subject.verb === verb), undefined]);
      if (offer) orders = amended(orders, offer.amendment);
      expect([offer, errorsIn(view, orders)]).toEqual([offer, []]);
    }
    expect(orders).not.toEqual(standingOrders(view));
    const { events } = resolve(before, { [view.player.id]: orders });
    expect(events.filter(({ code }) => code === "orderVoid")).toEqual([]);
  },
);

describe("a march", () => {
  const [{ view }] = positions;
  const blank = standingOrders(view);
  const moves = (orders, index, candidates?) =>
    actionOffers(view, orders, index, 1, candidates).filter(({ subject }) => subject.verb === "move");
  const index = blank.units.findIndex((_, at) => moves(blank, at).length > 8);
  const routes = moves(blank, index).map(({ subject }) => routeIn(subject.target));

  test("is offered to every station that the checker would let it reach", () => {
    const walks = (route) =>
      view.roads
        .flatMap(({ from, to }) => (from === endOf(route) ? [to] : to === endOf(route) ? [from] : []))
        .map((next) => [...route, next])
        .filter((longer) => {
          const cells = { action1: "Mover", target1: writeRoute(longer) };
          return errorsIn(view, amended(blank, { list: "units", index, cells })).length === 0;
        })
        .flatMap((longer) => [longer, ...walks(longer)]);
    const [start] = routes[0];
    const reachable = new Set(walks([start]).map(endOf));
    reachable.delete(start);
    expect(new Set(routes.map(endOf))).toEqual(reachable);
  });

  test("can go on from its end, as far as its Mov allows", () => {
    const longest = routes.at(-1);
    const onward = moves(blank, index, onwardFrom(routes[0]));
    expect(onward.length).toBeGreaterThan(0);
    for (const { subject, amendment } of onward) {
      expect(subject.target.startsWith(`${writeRoute(routes[0])}-`)).toBe(true);
      expect(errorsIn(view, amended(blank, amendment))).toEqual([]);
    }
    expect(moves(blank, index, onwardFrom(longest))).toEqual([]);
  });
});

test("a spell is not offered against an own unit whose march it would cut short", () => {
  const [{ before, view: dealt }] = positions;
  const mud = before.deck.find(({ effect, amount }) => effect === "movement" && amount < 0);
  const caster = dealt.personalities.find(({ type, leads }) => type === "shugenja" && leads);
  const { army } = dealt.troops.find(({ code }) => code === caster.leads);
  const card = { name: mud.name, owner: caster.owner, unit: caster.code, settlement: null };
  const view = { ...dealt, deck: [mud], cards: [card] };
  const blank = standingOrders(view);
  const offersOf = (orders, code, verb) =>
    actionOffers(
      view,
      orders,
      orders.units.findIndex(({ unit }) => unit === code),
      1,
    ).filter(({ subject }) => subject.verb === verb);
  const aims = (orders) => offersOf(orders, caster.code, "play").map(({ subject }) => subject.detail);
  const marching = amended(blank, offersOf(blank, army, "move").at(-1).amendment);
  expect(aims(blank)).toContain(army);
  expect(aims(marching)).not.toContain(army);
  expect(aims(marching)).toContain(caster.code);
});

test("actions change places only where they stay legal", () => {
  const [{ view }] = positions;
  const blank = standingOrders(view);
  const index = blank.units.findIndex((_, at) =>
    actionOffers(view, blank, at, 1).some(({ subject }) => subject.verb === "enterCastle"),
  );
  const march = actionOffers(view, blank, index, 1).find(({ subject }) => subject.verb === "move");
  const marching = amended(blank, march.amendment);
  const swapped = amended(marching, swapOffer(view, marching, index)).units[index];
  expect(swapped).toMatchObject({
    action1: "",
    target1: "",
    action2: "Mover",
    target2: march.subject.target,
  });

  const inside = {
    ...view,
    troops: view.troops.map((it) => ({ ...it, inCastle: true })),
    personalities: view.personalities.map((it) => ({ ...it, inCastle: true })),
  };
  const cells = { action1: "Salir del castillo", action2: "Mover", target2: march.subject.target };
  const sally = amended(blank, { list: "units", index, cells });
  expect([errorsIn(inside, sally), swapOffer(inside, sally, index)]).toEqual([[], undefined]);
});

test("taking back the last troop to train leaves the row blank", () => {
  const [{ view }] = positions;
  const blank = standingOrders(view);
  const index = blank.settlements.findIndex((_, at) => trainingOffers(view, blank, at).length > 0);
  const orders = amended(blank, trainingOffers(view, blank, index)[0].amendment);
  expect(amended(orders, withoutItem(orders, "settlements", index, "target", 0))).toEqual(blank);
});

test.each(["pigeon", "messenger"])("every route offered to a %s passes the checker, detours too", (by) => {
  let tried = 0;
  for (const { view } of positions) {
    for (const { id: to } of view.houses.filter(
      ({ id, eliminated }) => id !== view.player.id && !eliminated,
    )) {
      const via = view.stations[tried % view.stations.length].id;
      const direct = letterRoutes(view, to, by);
      const detours = direct
        .slice(0, 1)
        .flatMap((route) => [letterRoute(view, by, endOf(route), via) ?? route]);
      const letters = [...direct, ...detours].map((route) => {
        return {
          ...BLANK_LETTER_ORDERS,
          to,
          by: spell(COURIERS, by),
          route: writeRoute(route),
          text: "Salud",
        };
      });
      const found = checkOrders(view, { ...standingOrders(view), letters });
      expect(found.filter(({ list }) => list === "letters")).toEqual([]);
      tried += letters.length;
    }
  }
  expect(tried).toBeGreaterThan(200);
});

test("a messenger is offered the objects at hand, and a pigeon none", () => {
  const { view } = positions.find((it) => it.view.turn === 1);
  const { id: to } = view.houses.find(({ id }) => id !== view.player.id);
  const gifts = (by) => {
    const route = writeRoute(letterRoutes(view, to, by)[0]);
    const letters = [{ ...BLANK_LETTER_ORDERS, to, by: spell(COURIERS, by), route, text: "Salud" }];
    return giftOffers(view, { ...standingOrders(view), letters }, 0).map(({ subject }) => subject.kind);
  };
  expect([new Set(gifts("messenger")), gifts("pigeon")]).toEqual([new Set(["object"]), []]);
});
