import type { Texts } from "../languages";

const TRIM = "Remove its pictures and added sheets, and save it again.";

export const files: Texts["files"] = {
  empty: () => ["The file is empty.", "Save it, or ask for it, again."],
  truncated: () => ["The file is incomplete or damaged.", "Download it, or ask for it, again."],
  encrypted: () => ["The file is encrypted with a password.", "Save a copy that opens without one."],
  foreign: () => ["The file is not a spreadsheet.", "Use an .xlsx, .ods or .xls file."],
  notXlsx: () => ["Only an .xlsx file can be recalculated.", "Save it as .xlsx."],
  chartSheet: () => [
    "It has a chart on a tab of its own, which recalculating would lose.",
    "Move the chart to a sheet with cells.",
  ],
  tooLarge: ({ megabytes }) => [`The file is over the limit of ${megabytes} MB.`, TRIM],
  tooLargeUnpacked: ({ megabytes }) => [`Unpacked, the file is over the limit of ${megabytes} MB.`, TRIM],
  tooManyRows: ({ rows }) => [
    `A sheet is over the limit of ${rows} rows.`,
    "Delete the needless rows at its end.",
  ],
  tooManyCells: ({ cells }) => [
    `The workbook is over the limit of ${cells} cells.`,
    "Delete the needless rows and columns at its end.",
  ],
  tooManyTexts: ({ texts }) => [`The workbook is over the limit of ${texts} different texts.`, TRIM],
  tooManyFiles: ({ files }) => [
    `The file holds more than ${files} files.`,
    "Take only the sheets out of it.",
  ],
  tooDeep: () => ["There are too many messages or zips inside one another.", "Take the sheets out of them."],
  manyOversized: () => [
    "It holds several files that are too large, and nothing in it was used.",
    "Take the sheets out of it.",
  ],
  outlookMessage: () => [
    "It is an Outlook .msg message, which cannot be read.",
    "Save its attachment, or the message as .eml.",
  ],
  noAttachment: () => [
    "The message has no attachment.",
    "If it should have brought a sheet, ask for it again.",
  ],
};
