/** A player's workbook as it comes back. Only its grey cells count. */
import type { Orders } from "../../game/state/orders";
import type { View } from "../../game/view";
import type { FirstTexts } from "../../i18n/languages";
import { fold } from "../../rules/words";
import { originalName, type Book } from "../book";
import type { Design } from "../description";
import { findingsOf, type CellFinding } from "../findings";
import { identify, type Unusable } from "../open";
import { readBook, type Reading } from "../reading";
import { ORDER_SHEETS, ordersIn, PLAYER_BOOK } from "./player";
import { CAMPAIGN_ID, PLAYER_ID, TURN } from "./tables/general";

interface Slip {
  readonly campaignId: string;
  readonly player: string;
  readonly turn: number;
  readonly orders: Orders;
}

export interface ReturnedSheet extends Slip {
  readonly kind: "player";
  readonly reading: Reading<Slip>;
  readonly sound: boolean;
}

export type Returned = Unusable | { readonly kind: "master" | "companion" } | ReturnedSheet;

const SLIP: Design<Slip> = {
  ...(PLAYER_BOOK as Design),
  sheets: [
    ...ORDER_SHEETS,
    {
      name: "General",
      about: "",
      form: true,
      list: "sender",
      zone: "plain",
      columns: [CAMPAIGN_ID, PLAYER_ID, TURN],
      rows: () => [],
    },
  ] as Design["sheets"],
  assemble(lists) {
    const { id, player, turn } = lists.sender?.[0] as { id: string; player: string; turn: number };
    return { campaignId: id, player, turn, orders: ordersIn(lists) };
  },
};

const MAP_SHEETS = new Set(PLAYER_BOOK.sheets.filter(({ bare }) => bare).map(({ name }) => fold(name)));
const OWN_SHEETS = new Set([SLIP.phrases.cover, ...PLAYER_BOOK.sheets.map(({ name }) => name)].map(fold));

/** The map is most of a workbook's cells, and says nothing of its player. */
export const isWorthReading = (name: string): boolean =>
  OWN_SHEETS.has(originalName(name) ?? fold(name)) && !MAP_SHEETS.has(fold(name));

export function readReturned(book: Book): Returned {
  const found = identify(book);
  if (!("design" in found)) return found;
  if (found.kind !== "player") return { kind: found.kind };
  const reading = readBook(SLIP, book);
  return { kind: "player", ...reading.content, reading, sound: reading.misreads.length === 0 };
}

/**
 * What `rokugan check` would say, judged by the master's view and not by what the workbook says is known.
 * He is shown no warnings, but must hear of a copied sheet, since the orders may be in it.
 */
export const returnedFindings = (
  { reading, orders }: ReturnedSheet,
  view: View,
  texts: FirstTexts,
): CellFinding[] =>
  findingsOf({ reading: { ...reading, design: PLAYER_BOOK, content: { view, orders } } }, texts).map(
    (finding) => (finding.code === "copiedSheet" ? { ...finding, gravity: "unclear" } : finding),
  );
