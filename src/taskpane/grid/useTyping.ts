import { useRef } from "react";
import { cellName, type Position } from "../../sheets/address";
import { type Cell, isErrorCell } from "../../sheets/book";
import type { DrawnSheet } from "../../sheets/drawing";
import { goTo, write } from "../commands";
import { usePane } from "../store";
import type { Entry } from "../workbook/open-workbook";
import { entriesOf } from "../workbook/patch";
import { isOpen, styleAt, textOf, valueOf } from "./cells";

/** Enters text in a sheet's grey cells, and takes it back. */
export function useTyping(sheet: DrawnSheet, valueAt: (row: number, column: number) => Cell) {
  const undone = useRef<Entry[][]>([]);

  /** A block that reaches a locked cell is refused whole, as in Excel. */
  function enter(corner: Position, rows: readonly (readonly string[])[]) {
    const typed = entriesOf({ ...corner, sheet: sheet.name }, rows);
    const locked = typed.find((entry) => !isOpen(sheet, entry));
    usePane.setState(({ texts }) => ({
      notice: locked && { kind: "failed", advice: texts.grid.locked(cellName(locked)), asksPassword: false },
    }));
    if (locked) return;
    undone.current.push(
      typed.map((entry) => {
        const before = valueAt(entry.row, entry.column);
        return { ...entry, value: isErrorCell(before) ? before.error : before };
      }),
    );
    write(typed.map((entry) => ({ ...entry, value: valueOf(textOf(entry.value), styleAt(sheet, entry)) })));
  }

  function undo() {
    const entries = undone.current.pop();
    if (!entries?.[0]) return;
    write(entries);
    goTo(entries[0]);
  }

  return { enter, undo };
}
