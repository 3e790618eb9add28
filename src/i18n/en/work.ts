import type { Texts } from "../languages";

export const work: Texts["work"] = {
  opening: "Opening the workbook…",
  preparingSample: "Preparing the sample campaign…",
  openedApart: "The workbook has opened in another window. Open this pane there to activate it.",
  validating: "Validating…",
  validated: "Validation finished.",
  activating: "Activating the workbook…",
  activated: "Workbook activated: formulas in place and sheets locked.",
  repaired: (count) => (count === 1 ? "1 formula repaired." : `${count} formulas repaired.`),
  recalculating: "Recalculating…",
  recalculated: "The sheets are up to date.",
  addingRows: "Adding rows…",
  rowsAdded: (count, sheet) => `${count} rows added to ${sheet}.`,
  unlocking: "Unlocking…",
  unlocked: "Sheets unlocked.",
  locking: "Locking…",
  locked: "Sheets locked, with no password.",
  lockedWithPassword: "Sheets locked with the password.",
  saving: "Preparing the file…",
  issuing: "Writing the players' files…",
  downloaded: (name) => `Look for ${name} in your downloads.`,
  unsound: ["The campaign's data has errors.", "Mend them under “Check” and try again."],
  noStorage: [
    "This browser will not keep the draft.",
    "You can go on, but save the file before you close or reload the page.",
  ],
};
