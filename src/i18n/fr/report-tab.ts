import type { Texts } from "../languages";

export const reportTab: Texts["reportTab"] = {
  title: (turn) => `Rapport du tour ${turn}`,
  none: "Pas encore de rapport",
  noneYet: "Le premier arrive quand le tour 1 est résolu.",
  seenBy: "Ce que lit",
  master: "Le maître : tout",
  search: "Rechercher",
  nothingFound: "Aucune ligne ne correspond.",
  goTo: (unit) => `Aller à la ligne de ${unit}`,
  sections: {
    mishaps: "Incidents",
    sightings: "Observations",
    orders: "Ordres",
    battles: "Batailles",
    land: "Terres",
    people: "Personnalités",
    cards: "Cartes",
    letters: "Messages",
    court: "Cour",
    accounts: "Comptes",
  },
};
