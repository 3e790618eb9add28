import type { Texts } from "../languages";

export const excel: Texts["excel"] = {
  editing: ["A cell is still being edited.", "Click the sheet, press Enter and try again."],
  passwordNeeded: [
    "Excel will not unlock the sheets.",
    "If they have a password, type it. If not, use Review > Unprotect Sheet and try again.",
  ],
  wrongPassword: ["That password is not the right one.", "Check the capitals and type it again."],
  locked: [
    "Excel will not write there: the cell or the workbook is locked.",
    "If you see “Enable Editing”, press it. If it is a grey cell, repair the workbook from the pane.",
  ],
  stillUnlocked: [
    "The operation stopped halfway, and some sheets may be unlocked.",
    "What you typed is still there. Activate the workbook again to lock them.",
  ],
  notEmpty: ["This workbook already holds data.", "Open a blank workbook and try again there."],
  sheetMissing: [
    "A sheet is missing, or has been renamed.",
    "Validate the workbook to see which, and give it back its name.",
  ],
  tooLarge: [
    "There are more cells than Excel can hand to the pane.",
    "Press Ctrl+End on each sheet and delete whatever lies far from the tables.",
  ],
  unexpected: [
    "Excel could not finish the operation.",
    "What you typed is still there. Try again; if it happens again, save the workbook and reopen it.",
  ],
};
