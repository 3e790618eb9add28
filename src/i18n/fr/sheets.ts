import type { Texts } from "../languages";

export const sheets: Texts["sheets"] = {
  empty: ["Le classeur est vide.", "Ouvrez celui que le maître de jeu vous a envoyé."],
  foreign: [
    "Ce classeur n’est pas un classeur de Conquista Rokugan.",
    "Ouvrez celui que le maître de jeu vous a envoyé, sans en retirer la première feuille.",
  ],
  newer: (format) => [
    `Ce classeur est au format ${format}, plus récent que ce programme.`,
    "Mettez Conquista Rokugan à jour, puis rouvrez-le.",
  ],
  problems: {
    missingSheet: ({ sheet }) => [
      `La feuille ${sheet} manque.`,
      "Rendez-lui son nom ou copiez-la depuis le fichier d’origine.",
    ],
    missingHeader: ({ sheet, header }) => [
      `L’en-tête « ${header} » manque dans la feuille ${sheet}.`,
      "Ressaisissez-le ou copiez-le depuis le fichier d’origine.",
    ],
    repeatedHeader: ({ header }) => [
      `L’en-tête « ${header} » figure deux fois.`,
      "Renommez celui que vous avez ajouté.",
    ],
    blank: ({ header }) => [
      `« ${header} » est vide.`,
      "Remplissez la cellule, ou videz toute la ligne si elle est de trop.",
    ],
    errorValue: ({ error }) => [
      `La cellule affiche l’erreur ${error}.`,
      "Saisissez la valeur à la place de la formule.",
    ],
    uncalculated: () => [
      "La cellule contient une formule jamais calculée.",
      "Saisissez la valeur, ou ouvrez le fichier et enregistrez-le de nouveau.",
    ],
    merged: () => [
      "La cellule est fusionnée avec celle du dessus : on ne sait pas si sa valeur vaut pour cette ligne.",
      "Séparez les cellules et remplissez chaque ligne.",
    ],
    valuesApart: () => [
      "Les valeurs ne sont plus à côté de leurs noms, et les formules risquent de les manquer.",
      "Remettez-les dans la colonne qui suit les noms.",
    ],
    copiedSheet: ({ sheet }) => [
      `Cette copie de la feuille ${sheet} n’est pas lue.`,
      `Si c’est elle qui compte, reportez-la dans la feuille ${sheet}.`,
    ],
    respell: ({ text, spelling, isNumber }) => [
      isNumber
        ? `« ${text} » est stocké comme du texte : les formules risquent de l’ignorer.`
        : `Les formules risquent de ne pas reconnaître « ${text} ».`,
      isNumber ? "Ressaisissez le nombre, sans guillemets ni espaces." : `Écrivez-le ainsi : ${spelling}`,
    ],
    notANumber: ({ text }) => [
      `« ${text} » n’est pas compris comme un nombre.`,
      "Saisissez le nombre seul, comme 3 ou 2,5, sans séparateur de milliers.",
    ],
    notWhole: ({ text }) => [
      `${text} n’est pas un nombre entier.`,
      "Saisissez-le sans décimales ni pourcentage.",
    ],
    outOfRange: ({ text, least, most }) => [
      `${text} est hors limites.`,
      `Saisissez un nombre de ${least} à ${most}.`,
    ],
    notNumbers: ({ text }) => [
      `« ${text} » n’est pas une liste de nombres ; le tableur en a peut-être fait une date ou un décimal.`,
      "Mettez la cellule au format texte et saisissez 1-2-3.",
    ],
    unknownWord: ({ text, choices, nearest }) => [
      `« ${text} » ne fait pas partie des choix.`,
      nearest ? `Vouliez-vous dire « ${nearest} » ?` : `Choisissez parmi : ${choices.join(", ")}.`,
    ],
  },
};
