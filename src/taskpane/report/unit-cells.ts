import { codeKey } from "../../game/codes";
import type { Code } from "../../game/state/units";
import type { Address } from "../../sheets/address";
import { locate } from "../../sheets/reading";
import type { OpenRokugan } from "../store";

function rowsOf(opened: OpenRokugan) {
  if (opened.kind === "player") {
    return opened.orders.units.map(({ unit }, index) => ({
      code: unit,
      list: "units",
      index,
      field: "action1",
    }));
  }
  return (["personalities", "troops", "armies"] as const).flatMap((list) =>
    opened.campaign[list].map(({ code }, index) => ({ code, list, index, field: "code" })),
  );
}

/** Finds a unit's row: on a player's turn sheet, or in the master's lists. A dead or foreign one has none. */
export function unitCells(opened: OpenRokugan): (unit: Code | null) => Address | undefined {
  const rows = new Map(rowsOf(opened).map((row) => [codeKey(row.code), row]));
  return (unit) => {
    const row = unit === null ? undefined : rows.get(codeKey(unit));
    return row && locate(opened.reading, row);
  };
}
