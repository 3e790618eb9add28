/** What a player did to the cells that were not his to fill. It changes nothing, and the master is told. */
import { standingOrders } from "../../game/standing-orders";
import { groupBy } from "../../game/grouping";
import type { View } from "../../game/view";
import { fold } from "../../rules/words";
import { cellName, type Address } from "../address";
import { cellAt, isBlank, isErrorCell, pageNamed, shown, type Book, type Cell, type Value } from "../book";
import { isStored, keyOf, valueOf, zoneOf } from "../description";
import { addressOf, columnsOf } from "../layout";
import { findTables } from "../reading";
import { PLAYER_BOOK } from "./player";

export interface ChangedCell extends Address {
  readonly cell: string;
  readonly issued: Value;
  readonly found: Value;
  /** The whole row is gone: `issued` is its code, and the cell is the header above the codes. */
  readonly isDeleted?: true;
}

/** An error that was pasted as a value is text. */
const showsNoResult = (cell: Cell): boolean =>
  isErrorCell(cell) || isBlank(cell) || String(cell).startsWith("#");

const isSame = (a: Value, b: Value): boolean =>
  a === b ||
  (typeof a === "number" && typeof b === "number"
    ? Math.abs(a - b) < 1e-6
    : fold(String(a ?? "")) === fold(String(b ?? "")));

/**
 * The red and issued cells that no longer show what was issued, in the sheets that the book has. Rows are
 * paired by their first cell, so sorting changes nothing; nor does a red cell that shows an error or nothing.
 */
export function changedCells(book: Book, view: View): ChangedCell[] {
  const content = { view, orders: standingOrders(view) };
  const facts = PLAYER_BOOK.derive(content);
  const { layouts } = findTables(PLAYER_BOOK, book);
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
        const issued = row ? valueOf(column, row, facts) : null;
        const found = shown(cell);
        return isSame(issued, found) ? [] : [{ ...address, cell: cellName(address), issued, found }];
      });

    const key = keyOf(sheet);
    const keyText = (cell: Cell) => (sheet.form ? "" : fold(String(shown(cell))));
    const keyOn = (line: number) => keyText(cellAt(page, line, layout.offsets.get(key.header) ?? -1));
    const issued = sheet.rows(content);
    const issuedRows = groupBy(issued, (row) => keyText(valueOf(key, row, facts)));
    const foundRows = groupBy(layout.lines, keyOn);
    const changed = layout.lines.flatMap((line, i) => {
      if (issued[i] && differences(issued[i], line).length === 0) return [];
      const rows = issuedRows.get(keyOn(line)) ?? [undefined];
      return rows.map((row) => differences(row, line)).reduce((a, b) => (b.length < a.length ? b : a));
    });
    const header = addressOf(layout, key.header, layout.first - 1);
    const deleted = [...issuedRows]
      .flatMap(([text, rows]) => rows.slice(foundRows.get(text)?.length ?? 0))
      .map((row): ChangedCell => ({
        ...header,
        cell: cellName(header),
        issued: valueOf(key, row, facts),
        found: null,
        isDeleted: true,
      }));
    return [...changed, ...deleted];
  });
}
