import type { Texts } from "../languages";
import { phrasing } from "../phrasing";

const { count, list, number } = phrasing("fr");

const amounts = (...terms: [number, string][]) =>
  list(terms.filter(([amount]) => amount !== 0).map(([amount, of]) => `${number(amount)} ${of}`));

const cession = ([station, heir]: string[]) =>
  `Exige votre localité ${station}${heir ? `, pour ${heir}` : ""}.`;

export const courtTab: Texts["courtTab"] = {
  unsound: "Des cellules ne sont pas comprises. Corrigez-les dans « Vérifier » pour voir la cour.",
  standings: "Classement",
  standingColumns: ["Famille", "Objectif", "Points"],
  courtOf: "Cour de la famille",

  proposals: "Offres et exigences",
  asks: {
    alliance: () => "Vous propose une alliance.",
    sale: ({ subject, koku }) => `Vous vend « ${subject} » pour ${number(koku)} koku.`,
    callToArms: ({ subject }) =>
      subject ? `Vous appelle aux armes : « ${subject} »` : "Vous appelle aux armes.",
    champion: ({ subject }) => `Exige que vous cédiez le titre de champion à ${subject}.`,
    tribute: ({ subject, koku }) => `Exige un tribut de ${number(koku)} koku pour votre localité ${subject}.`,
    land: ({ subject }) => cession(subject.split(", ")),
    seppuku: ({ subject }) =>
      `Exige le seppuku de votre daimyo, ${subject ? `pour ce motif : « ${subject} »` : "sans juste motif."}`,
    levy: ({ subject }) => `Exige votre troupe ${subject}.`,
    command: ({ subject }) => `Vous ordonne : « ${subject} »`,
  },
  refusalCosts: (glory, honour) =>
    `Si vous refusez, votre daimyo perd ${amounts([glory, "en gloire"], [honour, "en honneur"])}.`,
  answers: { accept: "Accepter", refuse: "Refuser" },

  objective: "Objectif",
  points: (points) => count(points, "point de réussite", "points de réussite"),
  worth: (points) => (points ? `${number(points)} points` : "Points fixés par le maître"),
  met: (turn) => `Atteint au tour ${turn}`,
  noObjective: "Aucun objectif choisi pour l’instant.",
  chooseObjective: "Choisissez votre objectif",
  notYet: "Pas encore",
  objectiveIs: "Il est secret, et ne peut plus changer une fois le tour envoyé.",
  objectives: [
    ["Devenir Empereur", "Renversez la famille régnante, avec 10 en gloire."],
    ["Devenir champion de clan", "Obtenez le titre, avec 9 en gloire."],
    ["Devenir un clan majeur", "Faites élever votre clan par l’Empereur, avec 8 en gloire et 5 localités."],
    ["Détruire l’Outremonde", "Venez à bout de Daigotsu et de tous les siens."],
    ["Détruire vos ennemis", "Déclarez 3 familles ennemies et éliminez-les."],
    ["Nouer des alliances", "Réunissez 10 alliances avec des daimyos d’autres clans."],
    ["Vaincre dix champions", "Tuez en duel 10 champions de clan."],
    ["Devenir Champion d’Émeraude", "Obtenez le titre, avec 9 en gloire."],
    ["Devenir conquérant", "Conquérez 30 localités différentes."],
    ["Fonder un clan", "Faites-le reconnaître par l’Empereur, avec 9 en gloire et 8 localités."],
  ],

  missions: "Missions",
  missionStates: { offered: "Proposée", accepted: "En cours", refused: "Refusée" },
  missionTerms: ({ points, glory, xp, turns, penalty }, until) =>
    [
      `Récompense : ${amounts([points, points === 1 ? "point" : "points"], [glory, "en gloire"], [xp, "en expérience"]) || "aucune"}.`,
      until !== null
        ? `Jusqu’au tour ${until}.`
        : turns > 0
          ? `Délai : ${count(turns, "tour", "tours")}.`
          : "Sans délai.",
      turns > 0 && penalty > 0 ? `Échouer coûte ${penalty} en gloire.` : "",
    ].join(" "),
  progress: (done, needed) => `${number(done)} sur ${number(needed)}`,

  letters: "Messages",
  letterTo: (family) => `Pour ${family}`,
  carriedBy: (unit) => `Porté par ${unit}`,
  leavesNow: "Part ce tour-ci",

  household: "Gloire et honneur",
  householdColumns: ["Personnalité", "Gloire", "Honneur", "Duels"],
  daimyo: "daimyo",
  captiveOf: (family) => `aux mains de ${family}`,
  acceptsDuels: (name) => `${name} accepte les duels`,
  duelsAre: "Case cochée, les défis sont acceptés. En refuser un coûte 1 en gloire et 1 en honneur.",

  cards: "Cartes",
  cardsAre:
    "Une unité porte une carte par emplacement. Attribuez-les dans la colonne « Cartas » de la feuille Turno.",
  hand: "En main",
  slots: { attack: "attaque", defence: "défense", movement: "mouvement", diplomacy: "diplomatie" },
  inSlot: (slot) => `emplacement ${slot}`,
  freeSlots: (slots) => (slots.length > 0 ? `Libre : ${list(slots)}` : "Aucun emplacement libre"),
  cardKinds: {
    magic: "Magie",
    object: "Objet",
    attack: "Attaque",
    defence: "Défense",
    diplomacy: "Diplomatie",
    event: "Événement",
  },
  lasting: "permanente",
  singleUse: "usage unique",
  ranges: {
    personal: "portée personnelle",
    region: "porte sur la région",
    empire: "porte sur tout l’empire",
  },
  hazards: { falcon: "Faucon", snowstorm: "Tempête de neige", seaStorm: "Tempête en mer" },

  treaties: "Traités et papiers",
  pacts: {
    alliance: {
      given: (family) => `Alliance avec ${family}`,
      received: (family) => `Alliance avec ${family}`,
    },
    papers: {
      given: (family) => `Papiers donnés à ${family}`,
      received: (family) => `Papiers pour les terres de ${family}`,
    },
    imperialPapers: {
      given: (family) => `Papiers impériaux donnés à ${family}`,
      received: (family) => `Papiers impériaux, de ${family}`,
    },
    enmity: {
      given: (family) => `Inimitié déclarée à ${family}`,
      received: (family) => `Inimitié déclarée par ${family}`,
    },
  },
  since: (turn) => `depuis le tour ${turn}`,
  until: (turn) => `jusqu’au tour ${turn}`,
  titles: "Titres",
  offices: {
    emperor: "Empereur",
    heir: "Héritier",
    emerald: "Champion d’Émeraude",
    champion: "Champion de clan",
  },

  decrees: "Ordres du daimyo",
  decreesAre: "Ils s’écrivent sur la feuille Corte et ne coûtent aucune action.",
  decree: "Ordre",
  family: "Famille",
  verbs: {
    objective: "Choisir un objectif",
    enemy: "Déclarer un ennemi",
    acceptMission: "Accepter une mission",
    refuseMission: "Refuser une mission",
    papers: "Donner des papiers",
    revokePapers: "Retirer des papiers",
    breakAlliance: "Rompre une alliance",
    release: "Libérer un captif",
    seal: "Changer de sceau",
    audience: "Demander audience",
    imperialPapers: "Donner des papiers impériaux",
    callToArms: "Appeler aux armes",
    nameEmerald: "Nommer le Champion d’Émeraude",
    dismissEmerald: "Démettre le Champion d’Émeraude",
    nameChampion: "Nommer un champion de clan",
    nameHeir: "Nommer un héritier",
    raise: "Élever en clan majeur",
    lower: "Abaisser en clan mineur",
    newClan: "Reconnaître un nouveau clan",
    winterCourt: "Convoquer la cour d’hiver",
    tribute: "Exiger un tribut",
    land: "Exiger une localité",
    seppuku: "Exiger le seppuku",
    levy: "Exiger une troupe",
    command: "Commander un vassal",
  },
  blanks: {
    captive: "Code du captif",
    seal: "Texte du sceau",
    settlement: "Numéro de la localité",
    matter: "Objet",
    castle: "Numéro de son château (facultatif)",
    troop: "Code de la troupe",
    cause: "Motif",
    clan: "Nom du clan (facultatif)",
  },
  add: "Ajouter l’ordre",
  remove: "Retirer",
};
