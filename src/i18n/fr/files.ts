import type { Texts } from "../languages";

const TRIM = "Retirez-en les images et les feuilles ajoutées, puis enregistrez-le de nouveau.";

export const files: Texts["files"] = {
  empty: () => ["Le fichier est vide.", "Enregistrez-le ou demandez-le de nouveau."],
  truncated: () => ["Le fichier est incomplet ou endommagé.", "Téléchargez-le ou demandez-le de nouveau."],
  encrypted: () => [
    "Le fichier est chiffré par un mot de passe.",
    "Enregistrez une copie sans mot de passe d’ouverture.",
  ],
  foreign: () => ["Le fichier n’est pas un classeur.", "Utilisez un fichier .xlsx, .ods ou .xls."],
  notXlsx: () => ["Seul un fichier .xlsx peut être recalculé.", "Enregistrez-le au format .xlsx."],
  chartSheet: () => [
    "Il contient un graphique dans un onglet à part, que le recalcul ferait perdre.",
    "Déplacez le graphique dans une feuille de cellules.",
  ],
  tooLarge: ({ megabytes }) => [`Le fichier dépasse la limite de ${megabytes} Mo.`, TRIM],
  tooLargeUnpacked: ({ megabytes }) => [
    `Décompressé, le fichier dépasse la limite de ${megabytes} Mo.`,
    TRIM,
  ],
  tooManyRows: ({ rows }) => [
    `Une feuille dépasse la limite de ${rows} lignes.`,
    "Supprimez les lignes en trop à la fin.",
  ],
  tooManyCells: ({ cells }) => [
    `Le classeur dépasse la limite de ${cells} cellules.`,
    "Supprimez les lignes et colonnes en trop à la fin.",
  ],
  tooManyTexts: ({ texts }) => [`Le classeur dépasse la limite de ${texts} textes différents.`, TRIM],
  tooManyFiles: ({ files }) => [
    `Le fichier contient plus de ${files} fichiers.`,
    "N’en sortez que les fiches.",
  ],
  tooDeep: () => ["Il y a trop de messages ou de zips imbriqués.", "Sortez-en les fiches."],
  manyOversized: () => [
    "Il contient plusieurs fichiers trop volumineux, et rien n’en a été utilisé.",
    "Sortez-en les fiches.",
  ],
  outlookMessage: () => [
    "C’est un message .msg d’Outlook, qui ne peut pas être lu.",
    "Enregistrez sa pièce jointe, ou le message au format .eml.",
  ],
  noAttachment: () => [
    "Le message n’a aucune pièce jointe.",
    "S’il devait apporter une fiche, redemandez-la.",
  ],
};
