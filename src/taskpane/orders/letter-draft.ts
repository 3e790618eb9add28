/** A new letter waits here until it is added to the sheet. It outlives the tab and a reload. */
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import { COURIERS } from "../../game/orders/verbs";
import { BLANK_LETTER_ORDERS, type LetterOrders } from "../../game/state/orders";
import type { View } from "../../game/view";
import { spell } from "../../rules/words";

const NEW_LETTER = { ...BLANK_LETTER_ORDERS, by: spell(COURIERS, "messenger") };

const useDrafts = create<Partial<Record<string, LetterOrders>>>()(
  persist(() => ({}), { name: "rokugan-letters", storage: createJSONStorage(() => sessionStorage) }),
);

const keyOf = ({ id, player, turn }: View) => `${id}/${player.id}/${turn}`;

export const useLetterDraft = (view: View): LetterOrders =>
  useDrafts((drafts) => drafts[keyOf(view)] ?? NEW_LETTER);

export const keepLetterDraft = (view: View, letter: LetterOrders | undefined): void =>
  void useDrafts.setState({ [keyOf(view)]: letter });
