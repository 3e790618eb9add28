import type { Plan, SheetPlan } from "../sheets/plan";
import { changeLockedSheets, openOnly } from "./protection";
import { enqueue } from "./queue";
import { enterRows } from "./ranges";
import type { Command } from "./requests";

/** Activates or repairs the workbook, and leaves its sheets locked with `password`, if they have one. */
export function applyPlan({ sheets }: Plan, password?: string): Promise<void> {
  const names = sheets.map(({ sheet }) => sheet);
  return enqueue(() => changeLockedSheets(names, password, sheets.flatMap(commandsFor)));
}

const commandsFor = ({ sheet, writes, unlocked }: SheetPlan): Command[] => [
  ...writes.flatMap(({ area, formulas }) => enterRows({ sheet, ...area }, formulas)),
  ...openOnly(sheet, unlocked),
];
