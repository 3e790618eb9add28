import { areaName } from "../sheets/address";
import type { Plan } from "../sheets/plan";
import type { Echo } from "./events";
import { changeLockedSheets, openOnly } from "./protection";
import { enqueue } from "./queue";
import { enterRows } from "./ranges";

/**
 * Activates or repairs the workbook, and leaves its sheets locked with `password`, if they have one. Resolves
 * to the edits that Excel will report. `locked`, from a reading just made, saves a round trip.
 */
export async function applyPlan(
  { sheets }: Plan,
  password?: string,
  locked?: readonly string[],
): Promise<Echo[]> {
  const names = sheets.map(({ sheet }) => sheet);
  const locks = sheets.flatMap(({ sheet, unlocked }) => openOnly(sheet, unlocked));
  const formulas = sheets.flatMap(({ sheet, writes }) =>
    writes
      .flatMap((write) => enterRows({ sheet, ...write.area }, write.formulas))
      .map((band) => ({ ...band, sheet })),
  );
  await enqueue(() => changeLockedSheets(names, password, [...locks, ...formulas], locked));
  return formulas.map(({ sheet, area }) => ({ sheet, address: areaName(area) }));
}
