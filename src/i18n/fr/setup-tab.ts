import type { Texts } from "../languages";
import { phrasing } from "../phrasing";

const { count, list } = phrasing("fr");

export const setupTab: Texts["setupTab"] = {
  steps: { families: "Familles", lands: "Carte", bids: "Enchère", issue: "Émettre" },
  next: (step) => `Suite : ${step}`,
  mendIn: (step) => `Corriger dans « ${step} »`,

  whoPlays: "Qui joue ?",
  familiesAre:
    "Chaque joueur mène une famille ; la première de chaque clan est à sa tête. Avec son courriel, le message de chaque tour est déjà adressé. Ce que vous saisissez reste dans ce navigateur.",
  takePlayers: "Copier les joueurs de ce classeur",
  player: (number) => `Joueur ${number}`,
  fields: {
    clan: "Clan",
    family: "Famille",
    email: "Courriel (facultatif)",
    id: "Nom court",
    letters: "Lettres de ses codes",
    rank: "Rang du clan",
    unowned: "Sans joueur : elle joue seule",
  },
  ranks: { great: "Majeur", minor: "Mineur", imperial: "Impérial", shadowlands: "Outremonde" },
  moreOf: (id, letters) => `Plus : « ${id} », codes ${letters}1, ${letters}2…`,
  remove: "Retirer",
  addFamily: "Ajouter un joueur",
  shadowlands: "Inclure l’Outremonde",
  shadowlandsAre: "La horde de Daigotsu. Vous la menez, ou elle joue seule.",

  map: "Carte",
  sources: { sample: "Celle de l’exemple", generated: "Une carte générée", own: "Mes propres tables" },
  sourcesAre: {
    sample: "Une carte inventée de 120 stations, avec côtes, îles et montagnes. Prévue pour huit familles.",
    generated:
      "Une province de 15 stations par famille, toutes aussi riches. Elle convient à tout nombre de joueurs.",
    own: "Reprend d’un classeur de maître les stations, les routes, les localités, le catalogue, les cartes et les missions. Les localités d’un même propriétaire vont ensemble à une famille. Pour faire le vôtre, ouvrez l’exemple comme maître et modifiez-le.",
  },
  fromOpenBook: "Utiliser ce classeur",
  fromFile: "Choisir un classeur de maître",
  noTablesYet: "Tant qu’aucun classeur n’est choisi, la carte cochée auparavant sert.",
  tablesHold: (stations, settlements) =>
    `${count(stations, "station", "stations")} et ${count(settlements, "localité", "localités")}.`,
  notTables: [
    "Ce fichier n’est pas un classeur de maître, ou il contient des erreurs.",
    "Ouvrez-le avec le volet, corrigez ce qu’indique « Vérifier » et choisissez-le de nouveau.",
  ],
  forces: "Forces de départ",
  troops: "Troupes par famille",
  troopsAre: "Chaque famille reçoit aussi 11 personnalités et ses cartes.",

  bid: "Enchère pour l’initiative",
  bidIs:
    "Le plus offrant agit en premier. Chacun paie sa mise et garde le reste de la bourse. Le sort départage ceux qui ne misent rien.",
  purse: "Bourse de chaque joueur, en koku",
  tie: (round) => `Départage ${round}`,
  tieIs:
    "Ce qu’ajoute chaque joueur à égalité, sur son trésor si la bourse est vide. Seul leur ordre entre eux change.",
  tied: (families) => `${list(families)} sont à égalité.`,
  tiedMeans: "Demandez-leur une autre mise. Si vous émettez le tour ainsi, le sort décide.",
  initiative: "Ordre d’initiative",
  columns: ["Famille", "Lettres", "Trésor"],

  campaign: "La campagne",
  name: "Nom de la campagne",
  masterEmail: "Votre courriel (facultatif)",
  masterEmailIs: "Les joueurs y enverront leurs fiches.",
  issueIs: (families) =>
    `Vous recevrez un zip avec votre classeur de maître, ${count(families, "fiche", "fiches")} et les courriels pour les envoyer.`,
  issue: "Émettre le tour 1",
  founded: "La campagne est créée.",
  noDownload:
    "Rien ne se télécharge ? Cela arrive dans Excel pour Mac. Passez au tour 1, enregistrez ce classeur et déposez-le sur la page web : « Classeur » émet les fiches.",
  backToForm: "Revenir et en créer une autre",
};

export const delivery: Texts["delivery"] = {
  whatNow: "Et maintenant ?",
  steps: (master) => [
    "Décompressez le zip dans le dossier de la campagne.",
    "Ouvrez et envoyez chaque message de « correo », qui porte déjà sa fiche. Ou joignez vous-même celles de « fichas ».",
    `N’envoyez à personne ${master} ni le zip : ils contiennent tous les secrets.`,
  ],
  publish: (page) => `L’année est finie : ${page} est le classement public, prêt pour le blog.`,
  goOn: (turn) => `Passer au tour ${turn}`,
  again: "Télécharger de nouveau",
  nextTime: "À votre retour, déposez ce même zip sur la page pour continuer.",
};
