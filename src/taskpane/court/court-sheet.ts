/** Reads and writes the rows of a player's court sheet. */
import { COURT_VERBS, type CourtVerb } from "../../game/orders/verbs";
import { BLANK_COURT_ORDERS, type CourtOrders } from "../../game/state/orders";
import { readWord, spell } from "../../rules/words";
import type { Layout } from "../../sheets/layout";
import type { OpenPlayer } from "../../sheets/open";
import { orderCell } from "../../sheets/rokugan/player";
import { addRows, write } from "../commands";
import { usePane } from "../store";

const FIELDS = Object.keys(BLANK_COURT_ORDERS) as (keyof CourtOrders)[];
const MORE_ROWS = 10;

export const verbOf = ({ action }: CourtOrders): CourtVerb | undefined => readWord(COURT_VERBS, action);

function fill(sheet: OpenPlayer, row: number, cells: CourtOrders): void {
  write(
    FIELDS.map((field) => ({ ...orderCell(sheet, "court", 0, field), row, value: cells[field] || null })),
  );
}

const layoutOf = ({ reading }: OpenPlayer) =>
  [...reading.layouts.values()].find(({ sheet }) => sheet.list === "court") as Layout;

function freeRow(sheet: OpenPlayer): number | undefined {
  const { first, last, lines } = layoutOf(sheet);
  for (let row = first; row <= last; row++) if (!lines.includes(row)) return row;
  return undefined;
}

export interface Decree {
  readonly verb: CourtVerb;
  readonly target: string;
  readonly detail?: string;
}

/** Writes over the order at `index`, or in a free row if that is -1. With no decree it clears the row. */
export async function setDecree(sheet: OpenPlayer, index: number, decree: Decree | undefined): Promise<void> {
  const cells = decree
    ? { action: spell(COURT_VERBS, decree.verb), target: decree.target, detail: decree.detail ?? "" }
    : BLANK_COURT_ORDERS;
  const row = layoutOf(sheet).lines[index] ?? freeRow(sheet);
  if (row !== undefined) return fill(sheet, row, cells);
  await addRows(layoutOf(sheet).name, MORE_ROWS);
  const grown = usePane.getState().opened as OpenPlayer;
  const added = freeRow(grown);
  if (added !== undefined) fill(grown, added, cells);
}
