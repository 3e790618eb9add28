import type { Texts } from "../languages";

export const tabs: Texts["tabs"] = {
  start: "Accueil",
  sheets: "Feuilles",
  check: "Vérifier",
  accounts: "Comptes",
  workbook: "Classeur",
};
