import type { Texts } from "../languages";
import { phrasing } from "../phrasing";

const { list } = phrasing("fr");

export const weekTab: Texts["weekTab"] = {
  steps: { sheets: "Fiches", preview: "Aperçu", confirm: "Résoudre" },
  next: { sheets: "Voir les fiches", preview: "Voir l’issue du tour", confirm: "Accepter le tour" },
  mendFirst: "Corrigez-les avant de résoudre le tour. Les fiches reçues sont conservées.",
  resolving: "Calcul du tour…",

  sheetsOf: (turn) => `Fiches du tour ${turn}`,
  dropHere: "Déposez ici ce que vous avez reçu : classeurs, courriels enregistrés (.eml) ou un zip.",
  choose: "Choisir des fichiers",
  deadline: (moment, zone) => `Échéance : ${moment} (${zone}).`,
  tally: (sent, families) => `Fiches prêtes : ${sent} sur ${families}`,
  waitingFor: (families) =>
    families.length > 4 ? `${families.length} familles sont en attente.` : `En attente : ${list(families)}.`,
  strays: "Fichiers non utilisés",
  families: "Familles",
  files: "Fichiers reçus",
  remove: "Retirer",
  sent: (moment, isLate) => `envoyée le ${moment}${isLate ? ", en retard" : ""}`,
  errors: (count) => (count === 1 ? "1 erreur" : `${count} erreurs`),
  changes: (count) =>
    count === 1 ? "1 cellule verrouillée modifiée" : `${count} cellules verrouillées modifiées`,
  playThis: "Jouer cette fiche",
  absence: { missed: "Absence", excused: "Absence excusée" },
  rest: "La mettre au repos",
  autoplay: "Ordres automatiques",
  autoplayAll: (families) => `Ordres automatiques pour les ${families} sans fiche`,

  previewOf: (turn) => `Ce que donnerait le tour ${turn}`,
  previewIs: "Rien n’est encore écrit. Si vous changez quelque chose, le tour est recalculé.",
  map: "Le tour sur la carte",
  headings: { questions: "Questions pour vous", fallen: "Personnalités tombées" },
  treasuries: "Trésors",
  treasuryHeaders: ["Famille", "Avant", "Après"],
  rewrite: "Corriger l’ordre",
  action: "Action",
  target: "Cible",
  detail: "Détail",
  apply: "Appliquer",
  voidIt: "Annuler l’ordre",
  losses: (force) => `Choisir les pertes de ${force}`,
  lossesAre: "Cliquez sur les troupes dans l’ordre où elles tombent. Les autres sont tirées au sort.",
  fates: { death: "Meurt", escape: "S’échappe", capture: "Est capturé" },
  retreat: (force) => `Changer la retraite de ${force}`,
  route: "Itinéraire",
  routeIs: "Depuis le champ de bataille. Avec cette seule étape, l’unité reste.",
  verdicts: { accept: "C’était justifié", refuse: "C’était injustifié" },
  answer: "Votre réponse",
  answerIs:
    "Elle figure dans son rapport. Si elle change des données, faites-le dans le classeur du tour suivant.",
  yourDecisions: "Vos décisions",
  noDecisions: "Vous n’avez rien changé.",
  kinds: {
    order: "Ordre",
    losses: "Pertes",
    fate: "Sort",
    retreat: "Retraite",
    answer: "Réponse",
    excuse: "Excuse",
    sheet: "Fiche",
    award: "Réussite",
  },
  voided: "Annulé",
  undo: "Défaire",
  unused:
    "Cette décision ne s’applique pas : le cas ne se présente plus, ou elle est illisible. Corrigez-la ou défaites-la.",
  anyOrder: "Changer n’importe quel ordre",
  unit: "Unité",
  slot: "Action 1 ou 2",
  awards: "Juger atteint un objectif ou une mission",
  objective: "son objectif",

  incomplete: "Des fiches sont en attente",
  incompleteWhy: (names) =>
    `${names.length > 0 ? `Sans décision : ${list(names)}. ` : ""}Qui n’a pas de fiche prête se repose, et son absence est comptée.`,
  goAnyway: "Résoudre quand même",
  unanswered: (count) => (count === 1 ? "1 question sans réponse" : `${count} questions sans réponse`),
  unansweredWhy: "Vous pouvez répondre dans l’aperçu. Sinon, le rapport dira que vous n’avez pas répondu.",
  leftBehind: "Ceci ne passe pas dans le classeur du tour suivant",
  leftBehindWhy: (names) =>
    `${list(names)}. Cela reste dans celui de ce tour. La feuille Notas et les colonnes de notes, elles, suivent.`,
  confirmOf: (turn) => `Résoudre le tour ${turn}`,
  confirmIs:
    "Vous recevez un zip de ce tour et du suivant : votre nouveau classeur, la fiche et le courriel de chaque joueur. Ce classeur ne change pas.",
  nextDeadline: "Échéance du tour suivant",
  commit: "Résoudre et télécharger",
  noDownload:
    "Aucun téléchargement ? Cela arrive dans Excel pour Mac. Enregistrez ce classeur et faites la semaine sur la page web.",
  resolved: (turn) => `Tour ${turn} résolu`,
  keepYours:
    "Le zip contient une copie de ce classeur, valeurs seules. Enregistrez le vôtre et, si on vous le demande, ne le remplacez pas.",
  back: "Revenir à ce tour",
};
