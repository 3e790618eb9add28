/** What can be added to a row of the turn sheet without voiding any order, in that row or in another. */
import { type Attribute, ATTRIBUTES } from "../rules/units";
import { meanings, spell } from "../rules/words";
import { checkOrders } from "./check";
import { isError } from "./findings";
import { inSlot, type Offer, offersFor } from "./offers";
import type { ActionSlot } from "./orders/order";
import { splitList } from "./orders/reading";
import { SETTLEMENT_VERBS } from "./orders/verbs";
import { type CardDesign, suits } from "./state/cards";
import type { Orders } from "./state/orders";
import type { TroopDesign } from "./state/units";
import type { View } from "./view";

/** New words for some cells of one row. */
export interface Amendment<List extends keyof Orders = keyof Orders> {
  readonly list: List;
  readonly index: number;
  readonly cells: Partial<Orders[List][number]>;
}

export function amended(orders: Orders, { list, index, cells }: Amendment): Orders {
  const rows: object[] = [...orders[list]];
  rows[index] = { ...rows[index], ...cells };
  return { ...orders, [list]: rows };
}

export interface RowOffer<Subject> {
  readonly subject: Subject;
  readonly amendment: Amendment;
}

function harmless<Subject>(view: View, orders: Orders, offers: RowOffer<Subject>[]): RowOffer<Subject>[] {
  const errorsIn = (tried: Orders) =>
    checkOrders(view, tried)
      .filter(isError)
      .map(({ list, index, field }) => ({ list, index, field, key: `${list}/${index}/${field}` }));
  const known = new Set(offers.length > 0 ? errorsIn(orders).map(({ key }) => key) : []);
  return offers.filter(({ amendment }) =>
    errorsIn(amended(orders, amendment)).every(
      ({ list, index, field, key }) =>
        known.has(key) && !(list === amendment.list && index === amendment.index && field in amendment.cells),
    ),
  );
}

const appended = (typed: string, item: string) => [...splitList(typed), item].join(", ");

/** `offersFor`, less the joining and leaving that would void another unit's orders. */
export function actionOffers(view: View, orders: Orders, index: number, slot: ActionSlot): RowOffer<Offer>[] {
  const offers = offersFor(view, orders, orders.units[index]?.unit ?? "", slot).map(
    (subject): RowOffer<Offer> => ({
      subject,
      amendment: { list: "units", index, cells: inSlot(slot, subject) },
    }),
  );
  const regroups = ({ subject: { verb } }: RowOffer<Offer>) => verb === "join" || verb === "leave";
  const safe = new Set(harmless(view, orders, offers.filter(regroups)));
  return offers.filter((offer) => !regroups(offer) || safe.has(offer));
}

/** One more troop for a settlement to train. */
export function trainingOffers(view: View, orders: Orders, index: number): RowOffer<TroopDesign>[] {
  const action = spell(SETTLEMENT_VERBS, "train");
  const written = orders.settlements[index]?.target ?? "";
  return harmless(
    view,
    orders,
    view.catalogue.map((subject) => ({
      subject,
      amendment: { list: "settlements", index, cells: { action, target: appended(written, subject.name) } },
    })),
  );
}

const individualOn = (view: View, orders: Orders, index: number) =>
  [...view.personalities, ...view.troops].find(({ code }) => code === orders.units[index]?.unit);

/** One more point of experience for a unit to spend. */
export function experienceOffers(view: View, orders: Orders, index: number): RowOffer<Attribute>[] {
  if (!individualOn(view, orders, index)?.xp) return [];
  const written = orders.units[index]?.experience ?? "";
  return harmless(
    view,
    orders,
    meanings(ATTRIBUTES).map((subject) => ({
      subject,
      amendment: {
        list: "units",
        index,
        cells: { experience: appended(written, spell(ATTRIBUTES, subject)) },
      },
    })),
  );
}

/** A card still in the hand that a unit or a settlement could take, and use. */
export function cardOffers(
  view: View,
  orders: Orders,
  list: "units" | "settlements",
  index: number,
): RowOffer<CardDesign>[] {
  const given = [...orders.units, ...orders.settlements].flatMap(({ cards }) => splitList(cards));
  const count = (names: readonly string[], name: string) => names.filter((other) => other === name).length;
  const hand = view.cards.filter(({ unit, settlement }) => !unit && !settlement).map(({ name }) => name);
  const holder = list === "units" ? individualOn(view, orders, index) : undefined;
  const written = orders[list][index]?.cards ?? "";
  return harmless(
    view,
    orders,
    view.deck
      .filter(({ name }) => count(hand, name) > count(given, name) && !splitList(written).includes(name))
      .filter((card) => !holder || suits(card, holder))
      .map((subject) => ({
        subject,
        amendment: { list, index, cells: { cards: appended(written, subject.name) } },
      })),
  );
}
