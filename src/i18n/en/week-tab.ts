import type { Texts } from "../languages";
import { phrasing } from "../phrasing";

const { list } = phrasing("en");

export const weekTab: Texts["weekTab"] = {
  steps: { sheets: "Sheets", preview: "Preview", confirm: "Resolve" },
  next: { sheets: "See the sheets", preview: "See how the turn goes", confirm: "Accept the turn" },
  mendFirst: "Mend them before you resolve the turn. The sheets received are kept.",
  resolving: "Working out the turn…",

  sheetsOf: (turn) => `Sheets for turn ${turn}`,
  dropHere: "Drop what you were sent here: workbooks, saved mail (.eml) or a zip.",
  choose: "Choose files",
  deadline: (moment, zone) => `Deadline: ${moment} (${zone}).`,
  tally: (sent, families) => `Sheets ready: ${sent} of ${families}`,
  waitingFor: (families) =>
    families.length > 4 ? `${families.length} families are pending.` : `Pending: ${list(families)}.`,
  strays: "Files that are not used",
  families: "Families",
  files: "Files received",
  remove: "Remove",
  sent: (moment, isLate) => `sent ${moment}${isLate ? ", late" : ""}`,
  errors: (count) => (count === 1 ? "1 error" : `${count} errors`),
  changes: (count) => (count === 1 ? "1 locked cell changed" : `${count} locked cells changed`),
  playThis: "Play this sheet",
  absence: { missed: "Missed turn", excused: "Excused" },
  autoplay: "Automatic orders",
  autoplayAll: (families) => `Automatic orders for the ${families} without a sheet`,

  previewOf: (turn) => `How turn ${turn} would go`,
  previewIs: "Nothing has been written yet. If you change something, the turn is worked out again.",
  map: "The turn on the map",
  headings: { questions: "Questions for you", fallen: "The fallen" },
  treasuries: "Treasuries",
  treasuryHeaders: ["Family", "Before", "After"],
  rewrite: "Mend the order",
  action: "Action",
  target: "Target",
  detail: "Detail",
  apply: "Apply",
  voidIt: "Void the order",
  losses: (force) => `Choose the losses of ${force}`,
  lossesAre: "Press the troops in the order in which they fall. The rest go by lot.",
  fates: { death: "Dies", escape: "Escapes", capture: "Is captured" },
  retreat: (force) => `Change the retreat of ${force}`,
  route: "Route",
  routeIs: "From the battlefield. With that station alone, it stays.",
  verdicts: { accept: "There was cause", refuse: "There was no cause" },
  answer: "Your answer",
  answerIs: "It goes in their report. If it changes any data, do that in the next turn's workbook.",
  yourDecisions: "Your decisions",
  noDecisions: "You have changed nothing.",
  kinds: {
    order: "Order",
    losses: "Losses",
    fate: "Fate",
    retreat: "Retreat",
    answer: "Answer",
    excuse: "Excuse",
    sheet: "Sheet",
    award: "Award",
  },
  voided: "Void",
  undo: "Undo",
  unused:
    "This decision does not apply: the case no longer arises, or it is not understood. Mend it or undo it.",
  anyOrder: "Change any order",
  unit: "Unit",
  slot: "Action 1 or 2",
  awards: "Judge an objective or a mission achieved",
  objective: "their objective",

  incomplete: "Some sheets are pending",
  incompleteWhy: (names) =>
    `${names.length > 0 ? `Undecided: ${list(names)}. ` : ""}Whoever has no sheet ready rests, and the turn counts as missed.`,
  goAnyway: "Resolve anyway",
  unanswered: (count) => (count === 1 ? "1 question unanswered" : `${count} questions unanswered`),
  unansweredWhy: "You can answer in the preview. Otherwise the report says that you did not.",
  leftBehind: "This does not pass to the next turn's workbook",
  leftBehindWhy: (names) =>
    `${list(names)}. It stays in this turn's. The Notas sheet and the notes columns do pass.`,
  confirmOf: (turn) => `Resolve turn ${turn}`,
  confirmIs:
    "You get a zip of this turn and the next: your new workbook, and each player's sheet and mail. This workbook does not change.",
  nextDeadline: "Next turn's deadline",
  commit: "Resolve and download",
  noDownload:
    "No download? That can happen in Excel for Mac. Save this workbook and do the week on the web page.",
  resolved: (turn) => `Turn ${turn} resolved`,
  keepYours:
    "The zip has a copy of this workbook, with values only. Save yours and, if asked, do not replace it.",
  back: "Back to this turn",
};
