import type { Texts } from "../languages";

export const pane: Texts["pane"] = {
  motto: "Strategy by mail",
  family: (name) => `${name} family`,
  master: (campaign) => `Master · ${campaign}`,
  date: (turn, month, year) => `Turn ${turn} · ${month}, year ${year}`,
  language: "Language",
  lightTheme: "Light theme",
  darkTheme: "Dark theme",
  sections: "Sections",
  steps: "Steps",
  deadline: "Deadline for the sheets",
  noDeadline: "Leave it blank for no deadline.",
  timeZone: "Time zone",
  loading: "Loading…",
  save: "Save",
  unsaved: "Unsaved changes",
  closeFile: "Close the file",
  dismiss: "Dismiss the message",
  retry: "Try again",
  reload: "Reload",
  password: "Password",
  unexpected: (detail) => [
    "Something went wrong.",
    `What you typed is still there. Check your connection and try again. (${detail})`,
  ],
};

export const start: Texts["start"] = {
  read: "Read the workbook",
  ownFile: "Open your sheet",
  dropHere: "Drop your turn sheet, the master's workbook or the campaign's zip here.",
  choose: "Choose a file",
  privacy: "An .xlsx, .ods or .xls will do. The file never leaves this browser.",
  drafts: "Pick up where you left off",
  resume: "Continue",
  discard: "Discard",
  reallyDiscard: "Yes, lose the changes",
  sample: "Try the sample campaign",
  sampleIs:
    "Eight clans contend for an invented map. Give one family's orders, or see the whole game as the one who runs it.",
  asPlayer: "As a player",
  asMaster: "As the master",
  fillsThis: "It is made in this workbook, which is blank.",
  opensApart: "It opens in another window: this workbook is left alone.",
  ownCampaign: "Run your own campaign",
  ownCampaignIs: "Choose the families and the map, take the bids and send out the first turn.",
  setUp: "Set up a campaign",
  gotASheet: "Have your sheet already?",
  openItInExcel:
    "Save the master's attachment, open it in Excel, click “Enable Editing” and open this pane there.",
};

export const check: Texts["check"] = {
  validate: "Validate now",
  live: "Grey cells are checked as you type. Click a finding to go to its cell.",
  findings: "Errors and warnings",
  clean: "All in order",
  ordersClean: "There are no errors in your orders.",
  dataClean: "There are no errors in the data.",
  tally: (errors, warnings) =>
    [
      errors && `${errors} ${errors === 1 ? "error" : "errors"}`,
      warnings && `${warnings} ${warnings === 1 ? "warning" : "warnings"}`,
    ]
      .filter(Boolean)
      .join(" and "),
  ordersVoid: "An order with an error is not carried out. Mend it before you send the turn.",
  dataWrong: "Mend the errors before the game goes on.",
  onlyWarnings: "A warning voids nothing, but is worth a look.",
  more: (count) => `Show more (${count} left)`,
  staleFunctions: "Excel's copy of the functions is out of date",
  staleFunctionsWhy: "Red cells may disagree with the pane. Save the workbook, close it and open it again.",
  inactive: "The workbook is not activated",
  inactiveWhy: "Red cells do not compute until it is.",
  activate: "Activate",
  damaged: (count) => (count === 1 ? "1 damaged red formula" : `${count} damaged red formulas`),
  damagedWhy: "Repairing touches no grey cell.",
  repair: "Repair",
  unlocked: "Some sheets are unlocked",
  unlockedWhy: "Meanwhile the red formulas can be typed over.",
  lock: "Lock again",
};

export const accounts: Texts["accounts"] = {
  title: "The year's accounts",
  family: "Family",
  figures: { koku: "Treasury", income: "Income", upkeep: "Upkeep", balance: "Balance" },
  upkeepInShort: "Upkeep",
  calendar:
    "In koku. Income arrives with the harvest, in the month of the Rooster; upkeep is paid in that of the Dog.",
  unsound: "Some cells cannot be understood. Mend them under “Check” to see the accounts.",
  recalculate: "Recalculate",
};

export const tools: Texts["tools"] = {
  playersFiles: "The players' files",
  playersFilesAre:
    "If you have changed any data, issue this turn's files again: one zip, with a workbook for each player.",
  issue: "Issue the files",
  noDownload:
    "Nothing downloads? That can happen in Excel for Mac. Save this workbook and drop it on the web page.",
  openWebPage: "Open the web page",
  spareRows: "Spare rows",
  spareRowsAre: "When a list runs out of room, add grey rows at its end.",
  sheet: "Sheet",
  rows: "Rows",
  addRows: "Add rows",
  redZones: "Red zones",
  redZonesAre:
    "Restores any missing formula and locks all but the grey cells. What you typed is not touched.",
  activate: "Activate and repair",
  locks: "Locks",
  locksAre:
    "Locks prevent accidents; they keep no secrets. If you set a password, write it down: it cannot be recovered.",
  unlock: "Unlock",
  newPassword: "Password (optional)",
  lock: "Lock",
};

export const grid: Texts["grid"] = {
  sheets: "Sheets of the workbook",
  choices: "Choices",
  keys: "Type in a grey cell, or press Enter to edit it. The arrow keys move the selection.",
  red: "A red cell: it computes itself.",
  locked: (cell) => [
    `${cell} is locked.`,
    "Only grey cells can be typed in. If you need more rows, add them under “Workbook”.",
  ],
};
