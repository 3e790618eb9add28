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
    "[options]": "[options]",
    "[command]": "[commande]",
  },
  commands: {
    new: "crée une campagne prête pour le tour 1",
    check: "valide des classeurs de joueur ou de meneur, comme le volet",
    recalc: "actualise les cellules rouges d’un .xlsx et laisse une sauvegarde à côté",
    issue: "réécrit les fiches du dernier tour à partir du classeur du meneur",
    state: "affiche en JSON le contenu d’un classeur",
    autoplay: "écrit dans recibidas une fiche plausible pour chaque joueur qui n’en a envoyé aucune",
    resolve: "résout le dernier tour et écrit le dossier du suivant",
    replay: "résout de nouveau chaque tour enregistré et signale les différences",
    companion: (games) =>
      `crée le classeur d’un autre jeu : ${games.join(", ")} ; en français avec --lang fr`,
  },
  options: {
    json: "donne le résultat en JSON",
    lang: "langue des messages (es par défaut)",
    version: "affiche la version",
    help: "affiche l’aide",
    players: "génère une campagne avec ce nombre de joueurs, au lieu de l’exemple",
    troops: "génère une campagne avec ce nombre de troupes par joueur",
    seed: "graine des tirages ; à défaut, une graine secrète prise au hasard",
    preview: "affiche le résultat sans rien écrire",
    missingOk: "continue même s’il manque des fiches : ces joueurs se reposent",
    decisions: "fichier YAML ou JSON des décisions du meneur",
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
  unknownGame: (game, games) => [
    `Il n’y a pas de classeur pour « ${game} ».`,
    `Choisissez parmi : ${games.join(", ")}.`,
  ],
  blankSeed: ["La graine est vide.", "Donnez un texte, ou retirez --seed pour en tirer une au hasard."],

  system: {
    ENOENT: ["Introuvable.", "Vérifiez le chemin."],
    EEXIST: ["Il existe déjà, et n’a pas été touché.", "Choisissez un autre nom."],
    EACCES: denied,
    EPERM: denied,
    EBUSY: denied,
    EISDIR: ["Ce n’est pas un fichier.", "Indiquez un classeur .xlsx, .ods ou .xls."],
    ENOTDIR: ["Le chemin passe par un fichier là où il faut un dossier.", "Indiquez un autre chemin."],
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
  noMaster: [
    "Le classeur du meneur de ce tour manque.",
    "Remettez-le à sa place. Si le dossier du tour n’a été copié qu’à moitié, retirez-le et résolvez de nouveau le tour précédent.",
  ],
  twoMasters: (other) => [
    `${other} se trouve à côté, et ils diffèrent.`,
    "Ne gardez dans le dossier que le bon.",
  ],
  notMaster: ["Ce n’est pas un classeur de meneur.", "Remplacez-le par le classeur du meneur de ce tour."],
  otherTurn: (found, expected) => [
    `C’est le classeur du tour ${found}, dans le dossier du tour ${expected}.`,
    "Remplacez-le par le classeur de ce tour, ou corrigez sa cellule Turno.",
  ],

  tally: (errors, warnings) => `${counted(errors, "erreur")}, ${counted(warnings, "avertissement")}.`,
  nothingWritten: "Rien n’a été écrit. Corrigez les erreurs et relancez la commande.",
  created: (players) => `Campagne créée, avec ${counted(players, "joueur")}.`,
  whereIs: (master, issued, mail) => [
    `  Classeur du meneur (secret) : ${master}`,
    `  Fiches : ${issued}`,
    `  Courriels prêts à envoyer : ${mail}`,
  ],
  companionCreated: (file) => `Classeur créé : ${file}. Ouvrez-le avec le volet, dans Excel ou en page web.`,
  recalculated: (file, backup) => `${file} : recalculé. La version précédente est ${backup}`,
  issued: (files, turn, folder) => `${counted(files, "fiche")} du tour ${turn} dans ${folder}`,
  autoplayed: (files, folder) =>
    files > 0 ? `${counted(files, "fiche")} dans ${folder}` : "Il ne manque aucune fiche.",

  week: {
    sheets: (turn) => `Fiches du tour ${turn}`,
    strays: "Autres fichiers",
    sent: (moment, isLate) => `envoyée le ${moment}${isLate ? ", hors délai" : ""}`,
    actions: (count) => (count === 0 ? "aucune action" : counted(count, "action")),
    mark: (mark) => `marque ${mark}`,
    played: "c’est elle qui est jouée",
    questionKey: (key) => `On y répond par une décision « answer » portant sur « ${key} ».`,
    leftBehind: (names) => `Ne passent pas dans le classeur du tour suivant : ${names.join(", ")}.`,
    incomplete: (inbox) => [
      `Le tour attend ce qui est marqué « ! ». Ajoutez ou retirez des fichiers dans ${inbox}`,
      "Pour continuer en l’état, ajoutez --missing-ok : qui n’a pas de fiche valable se repose.",
    ],
    choose: (player, mark) =>
      `Pour jouer l’une de ces fiches, donnez à --decisions un fichier qui dit : - { kind: sheet, subject: ${player}, value: ${mark} }`,
    unusedDecisions: "Des décisions ne s’appliquent à rien. Corrigez-les ou retirez-les.",
    unwritten: "Rien n’a été écrit.",
    resolved: (turn) => `Le tour ${turn} est résolu.`,
  },
  alreadyResolved: [
    "Une autre commande vient d’écrire ce tour ; il n’a pas été modifié.",
    "Inutile de la relancer.",
  ],
  badDecisions: (line) => [
    `La ligne ${line} ne se lit pas comme une décision.`,
    'Écrivez, en UTF-8, une liste ainsi : - { kind: excuse, subject: leon, value: "" }',
  ],
  unknownDecision: (line, kind, kinds) => [
    `Ligne ${line} : il n’y a pas de décision du genre « ${kind} ».`,
    `Choisissez parmi : ${kinds.join(", ")}.`,
  ],

  replay: {
    nothing: "Aucun tour n’a encore été résolu.",
    same: (turn) => `Tour ${turn} : même résultat.`,
    edited: (turn, edits) =>
      `Tour ${turn} : même résultat, puis ${counted(edits, "modification")} du meneur.`,
    differs: (turn) => `Tour ${turn} : le résultat enregistré N’EST PAS celui que donnent ses fichiers.`,
    unplayable: (turn) =>
      `Tour ${turn} : impossible à rejouer, à cause d’erreurs dans un classeur du meneur.`,
    rowAdded: "ligne ajoutée",
    rowRemoved: "ligne retirée",
  },
};
