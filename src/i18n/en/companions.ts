import type { Texts } from "../languages";

export const companions: Texts["companions"] = {
  others: "Other games",
  othersAre: "Workbooks for three tabletop games, apart from Conquista Rokugan.",
  tongues: { es: "In Spanish", fr: "In French" },
  creating: "Making the workbook…",
  games: {
    "mass-combat": { title: "L5R mass combat", subtitle: "A battle log, with its heroic opportunities" },
    "test-of-honour": { title: "Test of Honour campaign", subtitle: "Clans, battles, wounds and standings" },
    impetus: {
      title: "Impetus amendments",
      subtitle: "A referee for charges, cohesion, shooting and movement",
    },
  },
};
