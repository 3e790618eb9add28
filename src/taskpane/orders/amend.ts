/** Writes orders into the grey cells of a player's workbook. */
import type { Amendment } from "../../game/row-offers";
import type { Orders } from "../../game/state/orders";
import type { Layout } from "../../sheets/layout";
import type { OpenPlayer } from "../../sheets/open";
import { locate } from "../../sheets/reading";
import { addRows, write } from "../commands";
import { usePane } from "../store";

const MORE_ROWS = 10;

const openSheet = () => usePane.getState().opened as OpenPlayer;

const layoutOf = (list: keyof Orders) =>
  [...openSheet().reading.layouts.values()].find(({ sheet }) => sheet.list === list) as Layout;

function freeRow(list: keyof Orders): number | undefined {
  const { first, last, lines } = layoutOf(list);
  for (let row = first; row <= last; row++) if (!lines.includes(row)) return row;
  return undefined;
}

/** An index that the list does not have adds a row to it. */
export async function amend({ list, index, cells }: Amendment): Promise<void> {
  const find = () => layoutOf(list).lines[index] ?? freeRow(list);
  if (find() === undefined) await addRows(layoutOf(list).name, MORE_ROWS);
  const row = find();
  if (row === undefined) return;
  const { reading } = openSheet();
  write(
    Object.entries(cells).map(([field, value]) => ({
      ...locate(reading, { list, index: 0, field }),
      row,
      value: value || null,
    })),
  );
}
