import type { Texts } from "../languages";

export const work: Texts["work"] = {
  opening: "Ouverture du classeur…",
  preparingSample: "Préparation de la campagne d’exemple…",
  openedApart: "Le classeur s’est ouvert dans une autre fenêtre. Ouvrez-y ce volet pour l’activer.",
  validating: "Validation…",
  validated: "Validation terminée.",
  activating: "Activation du classeur…",
  activated: "Classeur activé : formules en place et feuilles verrouillées.",
  repaired: (count) => (count === 1 ? "1 formule réparée." : `${count} formules réparées.`),
  recalculating: "Recalcul…",
  recalculated: "Les feuilles sont à jour.",
  addingRows: "Ajout des lignes…",
  rowsAdded: (count, sheet) => `${count} lignes ajoutées à ${sheet}.`,
  unlocking: "Déverrouillage…",
  unlocked: "Feuilles déverrouillées.",
  locking: "Verrouillage…",
  locked: "Feuilles verrouillées, sans mot de passe.",
  lockedWithPassword: "Feuilles verrouillées avec le mot de passe.",
  saving: "Préparation du fichier…",
  issuing: "Écriture des fiches…",
  downloaded: (name) => `Cherchez ${name} dans vos téléchargements.`,
  unsound: [
    "Les données de la campagne contiennent des erreurs.",
    "Corrigez-les dans « Vérifier » et réessayez.",
  ],
  noStorage: [
    "Ce navigateur refuse de conserver le brouillon.",
    "Vous pouvez continuer, mais enregistrez le fichier avant de fermer ou de recharger la page.",
  ],
  receiving: "Réception des fichiers…",
  autoplaying: "Écriture des ordres…",
  committing: "Écriture du tour suivant…",
  changedSincePreview: [
    "Le classeur a changé depuis l’aperçu, et rien n’a été écrit.",
    "Regardez ce que donne le tour à présent, puis résolvez-le de nouveau.",
  ],
  weekNotKept: [
    "Ce navigateur ne conserve ni les fiches ni vos décisions.",
    "Vous pouvez continuer, mais résolvez le tour avant de fermer le volet.",
  ],
  notReady: [
    "La campagne ne peut pas encore être créée.",
    "Corrigez ce qui est marqué en rouge et réessayez.",
  ],
};
