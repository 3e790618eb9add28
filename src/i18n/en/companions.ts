import type { Texts } from "../languages";

export const companions: Texts["companions"] = {
  others: "Other games",
  othersAre: "Workbooks for three tabletop games, apart from Conquista Rokugan.",
  tongues: { es: "In Spanish", fr: "In French" },
  creating: "Making the workbook…",
  games: {
    "mass-combat": { title: "Mass combat", subtitle: "An L5R battle log" },
    "test-of-honour": { title: "Test of Honour", subtitle: "A campaign ledger" },
    impetus: { title: "Impetus", subtitle: "The amendments’ referee" },
  },
};
