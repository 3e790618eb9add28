/** A player's workbook as it comes back. Only its grey cells count. */
import { standingOrders } from "../../game/check";
import type { Orders } from "../../game/state/orders";
import type { View } from "../../game/view";
import { fold } from "../../rules/words";
import { cellName, type Address } from "../address";
import { cellAt, isBlank, isErrorCell, pageNamed, type Book, type Cell, type Value } from "../book";
import { isStored, keyOf, valueOf, zoneOf, type Design } from "../description";
import { addressOf, columnsOf } from "../layout";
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

export type Returned =
  | Unusable
  | { readonly kind: "master" | "companion" }
  | (Slip & { readonly kind: "player"; readonly reading: Reading<Slip>; readonly sound: boolean });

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

const NEEDED = new Set([SLIP.phrases.cover, ...SLIP.sheets.map(({ name }) => name)].map(fold));

/** The sheets that `readReturned` looks at. */
export const isOrderSheet = (name: string): boolean => NEEDED.has(fold(name));

export function readReturned(book: Book): Returned {
  const found = identify(book);
  if (!("design" in found)) return found;
  if (found.kind !== "player") return { kind: found.kind };
  const reading = readBook(SLIP, book);
  return { kind: "player", ...reading.content, reading, sound: reading.misreads.length === 0 };
}

export interface ChangedCell extends Address {
  readonly cell: string;
  readonly issued: Value;
  readonly found: Value;
}

/** An .xls gives its errors as text. */
const showsNoResult = (cell: Cell): boolean =>
  isErrorCell(cell) || isBlank(cell) || String(cell).startsWith("#");

const isSame = (a: Value, b: Value): boolean =>
  typeof a === "number" && typeof b === "number"
    ? Math.abs(a - b) < 1e-6
    : fold(String(a ?? "")) === fold(String(b ?? ""));

/**
 * The red and issued cells that no longer show what was issued, in the sheets that the book has. Rows are
 * paired by their first cell, so sorting changes nothing; nor does a red cell that shows an error or nothing.
 */
export function changedCells(book: Book, view: View): ChangedCell[] {
  const content = { view, orders: standingOrders(view) };
  const facts = PLAYER_BOOK.derive(content);
  const { layouts, lists } = readBook(PLAYER_BOOK, book);
  return PLAYER_BOOK.sheets.flatMap((sheet) => {
    const layout = layouts.get(sheet.name);
    const page = layout && pageNamed(book, layout.name);
    if (!page) return [];
    const columns = columnsOf(layout).filter(
      (column) => zoneOf(sheet, column) !== "grey" && !("live" in column),
    );
    const differences = (row: object | undefined, line: number): ChangedCell[] =>
      (row ? columns : columns.filter(isStored).slice(0, 1)).flatMap((column) => {
        const address = addressOf(layout, column.header, line);
        const cell = cellAt(page, address.row, address.column);
        if (zoneOf(sheet, column) === "red" && showsNoResult(cell)) return [];
        const [issued, found] = [
          row ? valueOf(column, row, facts) : null,
          isErrorCell(cell) ? cell.error : cell,
        ];
        return isSame(issued, found) ? [] : [{ ...address, cell: cellName(address), issued, found }];
      });
    const keyText = (row: object) => (sheet.form ? "" : fold(String(valueOf(keyOf(sheet), row, facts))));
    const issued = sheet.rows(content);
    const issuedRows = new Map<string, object[]>();
    for (const row of issued) issuedRows.set(keyText(row), [...(issuedRows.get(keyText(row)) ?? []), row]);
    return layout.lines.flatMap((line, i) => {
      if (issued[i] && differences(issued[i], line).length === 0) return [];
      const rows = issuedRows.get(keyText(lists[sheet.list]?.[i] ?? {})) ?? [undefined];
      return rows.map((row) => differences(row, line)).reduce((a, b) => (b.length < a.length ? b : a));
    });
  });
}
