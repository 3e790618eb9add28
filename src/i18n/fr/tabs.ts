import type { Texts } from "../languages";

export const tabs: Texts["tabs"] = {
  start: "Accueil",
  sheets: "Feuilles",
  check: "Vérifier",
  map: "Carte",
  report: "Rapport",
  battle: "Combat",
  court: "Cour",
  week: "Semaine",
  setup: "Créer",
  accounts: "Comptes",
  workbook: "Classeur",
};
