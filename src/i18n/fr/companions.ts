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
    "mass-combat": {
      title: "Combat de masse de L5R",
      subtitle: "Journal de bataille et opportunités héroïques",
    },
    "test-of-honour": {
      title: "Campagne de Test of Honour",
      subtitle: "Clans, batailles, blessures et classement",
    },
    impetus: {
      title: "Amendements d’Impetus",
      subtitle: "Arbitre des charges, de la cohésion, du tir et du mouvement",
    },
  },
};
