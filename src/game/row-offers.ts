/** What can be added to a row of the turn sheet without voiding any order, in that row or in another. */
import { type Attribute, ATTRIBUTES } from "../rules/units";
import { fold, meanings, readWord, spell } from "../rules/words";
import { checkOrders } from "./check";
import { isCode } from "./codes";
import { isError } from "./findings";
import { type Candidates, inSlot, type Offer, offersFor } from "./offers";
import { UNIT_ORDERS } from "./orders";
import type { ActionSlot } from "./orders/order";
import { splitList } from "./orders/reading";
import { ANYONE, SETTLEMENT_VERBS, UNIT_VERBS } from "./orders/verbs";
import { type Card, type CardDesign, suits } from "./state/cards";
import type { Orders } from "./state/orders";
import type { House, PlayerId } from "./state/players";
import type { TroopDesign } from "./state/units";
import { cellsOf } from "./turn/actions";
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

/** Those of the offers that are legal, and void nothing that was. */
export function harmless<Subject>(
  view: View,
  orders: Orders,
  offers: RowOffer<Subject>[],
): RowOffer<Subject>[] {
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

/** R21: whether any order is carried out after the marches, and so may depend on where one ends. */
const hasLateActions = ({ units }: Orders) =>
  units.some(({ action2 }) => {
    const verb = readWord(UNIT_VERBS, action2);
    return verb && !UNIT_ORDERS[verb].announced;
  });

/** Offers with the same footprint void the same orders, so checking one of them is enough. */
function footprints(view: View, orders: Orders): (offer: RowOffer<Offer>) => string {
  const routesMatter = hasLateActions(orders);
  const foreign = new Set(view.sightings.map(({ code }) => code));
  const isOwnUnit = (aim: string) => isCode(aim) && !foreign.has(aim);
  return ({ subject: { verb, target, detail } }) => {
    if (verb === "move") return routesMatter ? target : verb;
    if (verb === "give" || verb === "sell") return `${verb} ${detail}`;
    if (verb === "play" || verb === "cast") return `card ${target} ${isOwnUnit(detail) ? detail : ""}`;
    return verb === "join" ? `${verb} ${target}` : verb;
  };
}

/** `offersFor`, less what would void another order: spending its card, say, or marching away from its siege. */
export function actionOffers(
  view: View,
  orders: Orders,
  index: number,
  slot: ActionSlot,
  candidates?: Candidates,
): RowOffer<Offer>[] {
  const offers = offersFor(view, orders, orders.units[index]?.unit ?? "", slot, candidates).map(
    (subject): RowOffer<Offer> => ({
      subject,
      amendment: { list: "units", index, cells: inSlot(slot, subject) },
    }),
  );
  const footprintOf = footprints(view, orders);
  const samples = [...new Map(offers.map((offer) => [footprintOf(offer), offer])).values()];
  const safe = new Set(harmless(view, orders, samples).map(footprintOf));
  return offers.filter((offer) => safe.has(footprintOf(offer)));
}

/** A unit's two actions the other way round: what was done after the march is then done before it (R21). */
export function swapOffer(view: View, orders: Orders, index: number): Amendment | undefined {
  const row = orders.units[index];
  if (!row || (!row.action1 && !row.action2)) return undefined;
  const cells = { ...inSlot(1, cellsOf(row, 2)), ...inSlot(2, cellsOf(row, 1)) };
  return harmless(view, orders, [{ subject: row, amendment: { list: "units", index, cells } }])[0]?.amendment;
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

/** A card that a unit or a settlement could take and use, from the hand or from a holder on its station. */
export function cardOffers(
  view: View,
  orders: Orders,
  list: "units" | "settlements",
  index: number,
): RowOffer<Card & CardDesign>[] {
  const row = orders[list][index];
  const holder = list === "units" ? individualOn(view, orders, index) : undefined;
  const isHeld = ({ unit, settlement }: Card) =>
    row && ("unit" in row ? unit === row.unit : String(settlement) === row.station);
  const given = [...orders.units, ...orders.settlements].flatMap(({ cards }) => splitList(cards));
  const written = row?.cards ?? "";
  const offers = view.deck.flatMap((design) => {
    const { name } = design;
    const copies = view.cards.filter((card) => card.name === name && card.owner === view.player.id);
    const inHandFirst = copies.sort((a, b) => Number(isPlaced(a)) - Number(isPlaced(b)));
    const next = inHandFirst[given.filter((other) => other === name).length];
    if (!next || copies.some(isHeld) || splitList(written).includes(name)) return [];
    if (holder && !suits(design, holder)) return [];
    return [
      {
        subject: { ...design, ...next },
        amendment: { list, index, cells: { cards: appended(written, name) } },
      },
    ];
  });
  return harmless(view, orders, offers);
}

const isPlaced = ({ unit, settlement }: Card) => unit !== null || settlement !== null;

/** Takes one item out of a cell that holds a list. A settlement with nothing to train has no action. */
export function withoutItem(
  orders: Orders,
  list: "units" | "settlements",
  index: number,
  field: "experience" | "cards" | "target",
  place: number,
): Amendment {
  const row: Partial<Record<typeof field, string>> = orders[list][index] ?? {};
  const rest = splitList(row[field] ?? "")
    .toSpliced(place, 1)
    .join(", ");
  return { list, index, cells: { [field]: rest, ...(field === "target" && !rest && { action: "" }) } };
}

/** Those of `houses` that a block's cell lets pass. It may have been typed, with families, clans or "todos". */
export function passingIn(houses: readonly House[], typed: string): PlayerId[] {
  const named = splitList(typed).map(fold);
  const isNamed = ({ id, family, clan }: House) =>
    [id, family, clan].some((name) => named.includes(fold(name)));
  return (readWord(ANYONE, typed) ? houses : houses.filter(isNamed)).map(({ id }) => id);
}
