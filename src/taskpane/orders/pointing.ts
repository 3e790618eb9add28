/** What the player can order by pressing the map, for the unit or the letter in focus. */
import { useMemo, useState } from "react";
import { letterRoute, letterRoutes } from "../../game/letter-offers";
import { type Offer, onwardFrom } from "../../game/offers";
import type { ActionSlot } from "../../game/orders/order";
import { COURIERS, REST, UNIT_VERBS } from "../../game/orders/verbs";
import { endOf, routeIn, writeRoute } from "../../game/roads";
import { actionOffers, type RowOffer, swapOffer } from "../../game/row-offers";
import type { StationId } from "../../game/state/land";
import type { LetterOrders, UnitOrders } from "../../game/state/orders";
import { cellsOf } from "../../game/turn/actions";
import { readWord } from "../../rules/words";
import type { OpenPlayer } from "../../sheets/open";
import { amend } from "./amend";
import { keepLetterDraft, useLetterDraft } from "./letter-draft";
import { SLOTS } from "./wording";

export const verbIn = (row: UnitOrders, slot: ActionSlot) => readWord(UNIT_VERBS, cellsOf(row, slot).action);

/** The route written in a row, legal or not. */
export function marchIn(row: UnitOrders): { slot: ActionSlot; route: StationId[] } | undefined {
  const slot = SLOTS.find((one) => verbIn(row, one) === "move");
  return slot && { slot, route: routeIn(cellsOf(row, slot).target) ?? [] };
}

const isMove = ({ subject }: RowOffer<Offer>) => subject.verb === "move";

export type Ordering = NonNullable<ReturnType<typeof useOrdering>>;

export function useOrdering({ view, orders }: OpenPlayer, index: number) {
  const row = orders.units[index];
  const offers = useMemo(() => {
    if (!row) return undefined;
    const march = marchIn(row);
    const onward =
      march && march.route.length > 1
        ? actionOffers(view, orders, index, march.slot, onwardFrom(march.route))
        : [];
    return {
      1: actionOffers(view, orders, index, 1),
      2: actionOffers(view, orders, index, 2),
      onward,
      swap: swapOffer(view, orders, index),
    };
  }, [view, orders, index, row]);
  // Both lapse as soon as the row changes.
  const [wish, setWish] = useState<{ of: string; slot?: ActionSlot; onward?: boolean }>();
  if (!row || !offers) return undefined;

  const of = JSON.stringify(row);
  const { slot: asked, onward = false } = wish?.of === of ? wish : {};
  const free = SLOTS.filter((slot) => readWord(REST, cellsOf(row, slot).action) && offers[slot].length > 0);
  const canMove = (slot: ActionSlot | undefined) => slot !== undefined && offers[slot].some(isMove);
  const open = asked ?? free.find(canMove) ?? free[0];
  const marchSlot = marchIn(row)?.slot ?? [open, ...free].find(canMove);
  return {
    index,
    row,
    offers,
    /** The slot whose choices are shown. */
    open,
    /** The marches that the map offers. */
    moves: onward ? offers.onward : marchSlot ? offers[marchSlot].filter(isMove) : [],
    onward,
    openSlot: (slot: ActionSlot) => setWish({ of, slot }),
    goOnward: (wanted: boolean) => setWish({ of, onward: wanted }),
  };
}

export type Writing = NonNullable<ReturnType<typeof useWriting>>;

export function useWriting({ view, orders }: OpenPlayer, wanted: number | undefined) {
  const draft = useLetterDraft(view);
  if (wanted === undefined) return undefined;
  const index = Math.min(wanted, orders.letters.length);
  const isNew = index === orders.letters.length;
  const letter = orders.letters[index] ?? draft;
  const courier = readWord(COURIERS, letter.by);
  const post = courier === "personality" ? undefined : courier;
  const route = (post && routeIn(letter.route)) ?? [];

  function change(cells: Partial<LetterOrders>) {
    if (isNew) keepLetterDraft(view, { ...letter, ...cells });
    else void amend({ list: "letters", index, cells });
  }

  return {
    index,
    isNew,
    letter,
    courier,
    route,
    routes: post ? letterRoutes(view, letter.to, post) : [],
    change,
    passThrough(via: StationId) {
      const detour = post && route.length > 0 && letterRoute(view, post, endOf(route), via);
      if (detour) change({ route: writeRoute(detour) });
    },
    dropDraft: () => keepLetterDraft(view, undefined),
  };
}
