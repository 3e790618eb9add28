/** An order with a cell that could not be read is void. Played with that cell blank, it might mean something else. */
import type { GameEvent } from "../../game/events";
import { groupBy } from "../../game/grouping";
import type { Orders } from "../../game/state/orders";
import type { PlayerId } from "../../game/state/players";
import { quote } from "../../game/turn/sheet";
import { cellName } from "../address";
import { isStored } from "../description";
import type { Misread } from "../misreads";
import { rowAt, type Reading } from "../reading";
import { ORDER_SHEETS, ordersIn } from "./player";

type Row = Record<string, string>;

/** The fields of a row that stand or fall together. In the other lists a row is one order. */
const PARTS: Readonly<Record<string, readonly (readonly string[])[]>> = {
  units: [
    ["action1", "target1", "detail1"],
    ["action2", "target2", "detail2"],
    ["rank"],
    ["experience"],
    ["cards"],
    ["duels"],
  ],
  settlements: [["action", "target"], ["cards"]],
  answers: [["answer"]],
};

function fieldAt({ layouts }: Reading, { sheet, column }: Misread): string | undefined {
  const layout = [...layouts.values()].find(({ name }) => name === sheet);
  return layout?.sheet.columns.filter(isStored).find(({ header }) => layout.offsets.get(header) === column)
    ?.field;
}

/** The orders that can be played, and an event that tells the player of each of the others. */
export function withoutUnread(reading: Reading, player: PlayerId): { orders: Orders; unread: GameEvent[] } {
  const lists = Object.fromEntries(
    ORDER_SHEETS.map(({ list }) => [list, (reading.lists[list] ?? []).map((row): Row => ({ ...row }))]),
  );
  const faults = reading.misreads.flatMap((misread) => {
    const { list = "", index = 0 } = rowAt(reading, misread) ?? {};
    const row = lists[list]?.[index];
    if (!row) return [];
    const field = fieldAt(reading, misread) ?? "";
    const part = PARTS[list]?.find((fields) => fields.includes(field));
    return [{ row, part, order: `${list} ${index} ${part}`, cell: `${misread.sheet}!${cellName(misread)}` }];
  });

  const unread = [...groupBy(faults, ({ order }) => order).values()].flatMap((cells) =>
    cells.slice(0, 1).map(({ row, part, cell }): GameEvent => {
      const unit = row.unit ?? row.station ?? "";
      const fields = part ?? Object.keys(row);
      const typed = quote(...fields.filter((field) => field !== "rank").map((field) => row[field] ?? ""));
      for (const field of fields) row[field] = "";
      const slot = ([1, 2] as const).find((number) => part?.includes(`action${number}`)) ?? null;
      const problem = { code: "unreadableCell", cell } as const;
      return {
        code: "orderVoid",
        section: "orders",
        readers: [player],
        step: 0,
        player,
        unit,
        slot,
        typed,
        problem,
      };
    }),
  );
  return { orders: ordersIn(lists), unread };
}
