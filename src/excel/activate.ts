import type { Plan } from "../sheets/plan";
import { changeLockedSheets, openOnly } from "./protection";
import { enqueue } from "./queue";
import { enterRows } from "./ranges";

/** Activates or repairs the workbook, and leaves its sheets locked with `password`, if they have one. */
export function applyPlan({ sheets }: Plan, password?: string): Promise<void> {
  const names = sheets.map(({ sheet }) => sheet);
  const locks = sheets.flatMap(({ sheet, unlocked }) => openOnly(sheet, unlocked));
  const formulas = sheets.flatMap(({ sheet, writes }) =>
    writes.flatMap((write) => enterRows({ sheet, ...write.area }, write.formulas)),
  );
  return enqueue(() => changeLockedSheets(names, password, [...locks, ...formulas]));
}
