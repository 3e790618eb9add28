import type { Texts } from "../languages";

export const pane: Texts["pane"] = {
  motto: "Stratégie par courrier",
  family: (name) => `Famille ${name}`,
  master: (campaign) => `Maître · ${campaign}`,
  date: (turn, month, year) => `Tour ${turn} · ${month}, an ${year}`,
  language: "Langue",
  lightTheme: "Thème clair",
  darkTheme: "Thème sombre",
  sections: "Sections",
  steps: "Étapes",
  deadline: "Date limite d’envoi des fiches",
  noDeadline: "Laissez vide s’il n’y en a pas.",
  timeZone: "Fuseau horaire",
  loading: "Chargement…",
  save: "Enregistrer",
  unsaved: "Modifications non enregistrées",
  closeFile: "Fermer le fichier",
  dismiss: "Fermer le message",
  retry: "Réessayer",
  reload: "Recharger",
  password: "Mot de passe",
  unexpected: (detail) => [
    "Un problème est survenu.",
    `Votre saisie est intacte. Vérifiez la connexion et réessayez. (${detail})`,
  ],
};

export const start: Texts["start"] = {
  read: "Lire le classeur",
  ownFile: "Ouvrez votre fiche",
  dropHere: "Déposez ici votre fiche de tour, le classeur du maître ou le zip de la campagne.",
  choose: "Choisir un fichier",
  privacy: "Un .xlsx, un .ods ou un .xls convient. Le fichier ne quitte pas ce navigateur.",
  drafts: "Reprenez où vous en étiez",
  resume: "Continuer",
  discard: "Abandonner",
  reallyDiscard: "Oui, perdre les modifications",
  sample: "Essayez la campagne d’exemple",
  sampleIs:
    "Huit clans se disputent une carte inventée. Donnez les ordres d’une famille, ou voyez toute la partie comme celui qui la mène.",
  asPlayer: "Comme joueur",
  asMaster: "Comme maître",
  fillsThis: "Elle est créée dans ce classeur, qui est vierge.",
  opensApart: "Elle s’ouvre dans une autre fenêtre : ce classeur reste intact.",
  ownCampaign: "Menez votre propre campagne",
  ownCampaignIs: "Choisissez les familles et la carte, recueillez les enchères et envoyez le premier tour.",
  setUp: "Créer une campagne",
  gotASheet: "Vous avez déjà votre fiche ?",
  openItInExcel:
    "Enregistrez la pièce jointe du maître, ouvrez-la dans Excel, cliquez sur « Activer la modification » et ouvrez-y ce volet.",
};

export const check: Texts["check"] = {
  validate: "Valider maintenant",
  live: "Les cellules grises sont vérifiées à mesure. Cliquez sur un résultat pour aller à sa cellule.",
  findings: "Erreurs et avertissements",
  clean: "Tout est en ordre",
  ordersClean: "Vos ordres ne contiennent aucune erreur.",
  dataClean: "Les données ne contiennent aucune erreur.",
  tally: (errors, warnings) =>
    [
      errors && `${errors} ${errors === 1 ? "erreur" : "erreurs"}`,
      warnings && `${warnings} ${warnings === 1 ? "avertissement" : "avertissements"}`,
    ]
      .filter(Boolean)
      .join(" et "),
  ordersVoid: "Un ordre erroné n’est pas exécuté. Corrigez-le avant d’envoyer le tour.",
  dataWrong: "Corrigez les erreurs avant de poursuivre la partie.",
  onlyWarnings: "Un avertissement n’annule rien, mais mérite un coup d’œil.",
  more: (count) => `Voir la suite (encore ${count})`,
  staleFunctions: "Les fonctions d’Excel ne sont pas à jour",
  staleFunctionsWhy:
    "Les cellules rouges peuvent différer du volet. Enregistrez le classeur, fermez-le et rouvrez-le.",
  inactive: "Le classeur n’est pas activé",
  inactiveWhy: "Les cellules rouges ne calculent pas tant qu’il ne l’est pas.",
  activate: "Activer",
  damaged: (count) => (count === 1 ? "1 formule rouge abîmée" : `${count} formules rouges abîmées`),
  damagedWhy: "La réparation ne touche aucune cellule grise.",
  repair: "Réparer",
  unlocked: "Des feuilles sont déverrouillées",
  unlockedWhy: "En attendant, les formules rouges peuvent être écrasées.",
  lock: "Reverrouiller",
};

export const accounts: Texts["accounts"] = {
  title: "Comptes de l’année",
  family: "Famille",
  figures: { koku: "Trésor", income: "Revenus", upkeep: "Entretien", balance: "Solde" },
  upkeepInShort: "Entr.",
  calendar:
    "En koku. Les revenus arrivent avec la récolte, au mois du Coq ; l’entretien se paie à celui du Chien.",
  unsound: "Certaines cellules sont incomprises. Corrigez-les dans « Vérifier » pour voir les comptes.",
  recalculate: "Recalculer",
};

export const tools: Texts["tools"] = {
  playersFiles: "Fiches des joueurs",
  playersFilesAre:
    "Si vous avez changé des données, rééditez les fiches de ce tour : un zip, avec un classeur par joueur.",
  issue: "Éditer les fiches",
  noDownload:
    "Rien ne se télécharge ? Cela arrive dans Excel pour Mac. Enregistrez ce classeur et déposez-le sur la page web.",
  openWebPage: "Ouvrir la page web",
  spareRows: "Lignes libres",
  spareRowsAre: "Quand une liste est pleine, ajoutez-lui des lignes grises à la fin.",
  sheet: "Feuille",
  rows: "Lignes",
  addRows: "Ajouter des lignes",
  redZones: "Zones rouges",
  redZonesAre:
    "Rétablit les formules manquantes et verrouille tout sauf les cellules grises. Votre saisie reste intacte.",
  activate: "Activer et réparer",
  locks: "Verrouillage",
  locksAre:
    "Le verrouillage évite les accidents ; il ne garde aucun secret. Si vous mettez un mot de passe, notez-le : il est irrécupérable.",
  unlock: "Déverrouiller",
  newPassword: "Mot de passe (facultatif)",
  lock: "Verrouiller",
};

export const grid: Texts["grid"] = {
  sheets: "Feuilles du classeur",
  choices: "Choix",
  keys: "Tapez dans une cellule grise, ou appuyez sur Entrée pour la modifier. Les flèches déplacent la sélection.",
  red: "Cellule rouge : elle se calcule seule.",
  locked: (cell) => [
    `${cell} est verrouillée.`,
    "Seules les cellules grises se modifient. S’il manque des lignes, ajoutez-en dans « Classeur ».",
  ],
};
