import type { Texts } from "../languages";

export const tabs: Texts["tabs"] = {
  start: "Start",
  sheets: "Sheets",
  check: "Check",
  map: "Map",
  report: "Report",
  battle: "Battle",
  court: "Court",
  week: "Week",
  setup: "Set up",
  accounts: "Accounts",
  workbook: "Workbook",
};
