import type { Texts } from "../languages";

/** The first step on the cover of each of these workbooks. */
export const OPEN_THE_PANE =
  "Ouvrez ce classeur avec le volet Conquista Rokugan, dans Excel ou en page web : il ouvre les cellules grises et calcule les rouges.";

export const companions: Texts["companions"] = {
  others: "Autres jeux",
  othersAre: "Des classeurs pour trois jeux de table, sans rapport avec Conquista Rokugan.",
  tongues: { es: "En espagnol", fr: "En français" },
  creating: "Création du classeur…",
  games: {
    "mass-combat": { title: "Combat de masse", subtitle: "Journal de bataille de L5R" },
    "test-of-honour": { title: "Test of Honour", subtitle: "Registre de campagne" },
    impetus: { title: "Impetus", subtitle: "Arbitre des amendements" },
  },
};
