import type { Texts } from "../languages";

export const sheets: Texts["sheets"] = {
  empty: ["The workbook is empty.", "Open the one that the master sent you."],
  foreign: [
    "This is not a Conquista Rokugan workbook.",
    "Open the one that the master sent you, and keep its Inicio sheet.",
  ],
  newer: (format) => [
    `This workbook has format ${format}, which is newer than this program.`,
    "Update Conquista Rokugan and open it again.",
  ],
  problems: {
    missingSheet: ({ sheet }) => [
      `The ${sheet} sheet is missing.`,
      "Give it back its name, or copy it from the original file.",
    ],
    missingHeader: ({ sheet, header }) => [
      `The ${sheet} sheet lacks the header “${header}”.`,
      "Type it again, or copy it from the original file.",
    ],
    repeatedHeader: ({ header }) => [
      `The header “${header}” appears twice.`,
      "Rename the one that you added.",
    ],
    blank: ({ header }) => [
      `“${header}” is blank.`,
      "Fill in the cell, or empty the whole row if it is not needed.",
    ],
    errorValue: ({ error }) => [
      `The cell shows the error ${error}.`,
      "Type the value in place of the formula.",
    ],
    uncalculated: () => [
      "The cell has a formula that was never calculated.",
      "Type the value, or open the file and save it again.",
    ],
    merged: () => [
      "The cell is merged with the one above, whose value may or may not be meant for this row.",
      "Unmerge the cells and fill in each row.",
    ],
    valuesApart: () => [
      "The values are no longer beside their names, and formulas may miss them.",
      "Put them back in the column after the names.",
    ],
    copiedSheet: ({ sheet }) => [
      `This copy of the ${sheet} sheet is not read.`,
      `If what counts is here, move it to the ${sheet} sheet.`,
    ],
    respell: ({ text, spelling, isNumber }) => [
      isNumber
        ? `“${text}” is stored as text, and the formulas may leave it out.`
        : `The formulas may not recognise “${text}”.`,
      isNumber ? "Type the figure again, with no quotes or spaces." : `Type it like this: ${spelling}`,
    ],
    notANumber: ({ text }) => [
      `“${text}” is not understood as a number.`,
      "Type only the figure, such as 3 or 2.5, with no thousands separator.",
    ],
    notWhole: ({ text }) => [
      `${text} is not a whole number.`,
      "Type it with no decimals and no per cent sign.",
    ],
    outOfRange: ({ text, least, most }) => [
      `${text} is out of range.`,
      `Type a number from ${least} to ${most}.`,
    ],
    notNumbers: ({ text }) => [
      `“${text}” is not a list of stations; the spreadsheet may have made it a date or a decimal.`,
      "Format the cell as text and type it as 1-2-3.",
    ],
    unknownWord: ({ text, choices, nearest }) => [
      `“${text}” is not one of the choices.`,
      nearest ? `Did you mean “${nearest}”?` : `Choose from: ${choices.join(", ")}.`,
    ],
  },
};
