import type { Advice } from "../catalogue";
import type { Texts } from "../languages";

const counted = (count: number, noun: string) => `${count} ${noun}${count > 1 ? "s" : ""}`;

const denied: Advice = [
  "L’accès est refusé, ou un autre programme l’a ouvert.",
  "Fermez les classeurs ouverts, vérifiez les droits et relancez la commande.",
];

export const cli: Texts["cli"] = {
  about: "Gère une campagne de Conquista Rokugan : un dossier de classeurs Excel.",
  titles: {
    "Usage:": "Usage :",
    "Options:": "Options :",
    "Global Options:": "Options générales :",
    "Commands:": "Commandes :",
  },
  commands: {
    new: "crée une campagne prête pour le tour 1",
    check: "valide des classeurs de joueur ou de meneur, comme le volet",
    recalc: "actualise les cellules rouges d’un .xlsx et laisse une sauvegarde à côté",
    issue: "réécrit les fiches du dernier tour à partir du classeur du meneur",
    state: "affiche en JSON le contenu d’un classeur",
  },
  options: {
    json: "donne le résultat en JSON",
    lang: "langue des messages (es par défaut)",
    version: "affiche la version",
    help: "affiche l’aide",
    players: "génère une campagne avec ce nombre de joueurs, au lieu de l’exemple",
    troops: "génère une campagne avec ce nombre de troupes par joueur",
    seed: "graine des tirages ; à défaut, une graine secrète prise au hasard",
  },

  calls: {
    help: () => "Il manque la commande.",
    unknownCommand: (name) => `La commande « ${name} » n’existe pas.`,
    unknownOption: (name) => `L’option « ${name} » n’existe pas.`,
    missingArgument: (name) => `Il manque l’argument ${name}.`,
    excessArguments: (command) =>
      `Trop d’arguments pour « ${command} ». Un chemin avec des espaces se met entre guillemets.`,
    optionMissingArgument: (option) => `Il manque la valeur de ${option}.`,
    invalidArgument: (option) => `La valeur de ${option} n’est pas valide.`,
  },
  seeHelp: "Tapez « rokugan --help --lang fr » pour voir les commandes.",
  notACount: (option, typed) => `${option} attend un nombre entier, pas « ${typed} ».`,
  blankSeed: ["La graine est vide.", "Donnez un texte, ou retirez --seed pour en tirer une au hasard."],

  system: {
    ENOENT: ["Introuvable.", "Vérifiez le chemin."],
    EACCES: denied,
    EPERM: denied,
    EBUSY: denied,
    EISDIR: ["Ce n’est pas un fichier.", "Indiquez un classeur .xlsx, .ods ou .xls."],
    ENOTDIR: ["Le chemin passe par un fichier là où il faut un dossier.", "Indiquez un autre chemin."],
    ENOTEMPTY: ["Existe déjà, et n’a pas été modifié.", "Vérifiez qu’aucune autre commande n’est en cours."],
    ENOSPC: ["Le disque est plein.", "Libérez de la place et relancez la commande."],
  },
  otherSystem: (message) => [`Le système refuse : ${message}`, "Vérifiez le chemin et le disque."],
  unexpected: (message) => [
    `Erreur du programme : ${message}`,
    "Prévenez la personne qui maintient le complément, avec la commande et le classeur.",
  ],

  campaignExists: [
    "Il y a déjà une campagne ici ; elle n’a pas été modifiée.",
    "Choisissez un autre dossier.",
  ],
  noCampaign: ["Il n’y a pas de campagne ici.", "Indiquez le dossier qui contient turno-001."],
  notMaster: ["Ce n’est pas un classeur de meneur.", "Remplacez-le par le classeur du meneur de ce tour."],
  otherTurn: (found, expected) => [
    `C’est le classeur du tour ${found}, dans le dossier du tour ${expected}.`,
    "Remplacez-le par le classeur de ce tour, ou corrigez sa cellule Turno.",
  ],

  tally: (errors, warnings) => `${counted(errors, "erreur")}, ${counted(warnings, "avertissement")}.`,
  nothingWritten: "Rien n’a été écrit. Corrigez les erreurs et relancez la commande.",
  created: (players, master, issued) => [
    `Campagne créée, avec ${counted(players, "joueur")}.`,
    `  Classeur du meneur (secret) : ${master}`,
    `  Fiches à envoyer : ${issued}`,
  ],
  recalculated: (file, backup) => `${file} : recalculé. La version précédente est ${backup}`,
  issued: (files, turn, folder) => `${counted(files, "fiche")} du tour ${turn} dans ${folder}`,
};
