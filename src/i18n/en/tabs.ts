import type { Texts } from "../languages";

export const tabs: Texts["tabs"] = {
  start: "Start",
  sheets: "Sheets",
  check: "Check",
  accounts: "Accounts",
  workbook: "Workbook",
};
