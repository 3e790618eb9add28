import type { Texts } from "../languages";
import { phrasing } from "../phrasing";

const { count, list, number } = phrasing("en");

const amounts = (...terms: [number, string][]) =>
  list(terms.filter(([amount]) => amount !== 0).map(([amount, of]) => `${number(amount)} ${of}`));

const cession = ([station, heir]: string[]) =>
  `Demands your settlement ${station}${heir ? `, for ${heir}` : ""}.`;

export const courtTab: Texts["courtTab"] = {
  unsound: "Some cells are not understood. Mend them under “Check” to see the court.",
  standings: "Standings",
  standingColumns: ["Family", "Objective", "Points"],
  courtOf: "Court of the family",

  proposals: "Offers and demands",
  asks: {
    alliance: () => "Proposes an alliance.",
    sale: ({ subject, koku }) => `Offers you “${subject}” for ${number(koku)} koku.`,
    callToArms: ({ subject }) => (subject ? `Calls you to arms: “${subject}”` : "Calls you to arms."),
    champion: ({ subject }) => `Demands that you hand the champion's title to ${subject}.`,
    tribute: ({ subject, koku }) =>
      `Demands a tribute of ${number(koku)} koku for your settlement ${subject}.`,
    land: ({ subject }) => cession(subject.split(", ")),
    seppuku: ({ subject }) =>
      `Demands your daimyo's seppuku, ${subject ? `for this cause: “${subject}”` : "with no just cause."}`,
    levy: ({ subject }) => `Demands your troop ${subject}.`,
    command: ({ subject }) => `Commands you: “${subject}”`,
  },
  refusalCosts: (glory, honour) =>
    `If you refuse, your daimyo loses ${amounts([glory, "glory"], [honour, "honour"])}.`,
  answers: { accept: "Accept", refuse: "Refuse" },

  objective: "Objective",
  points: (points) => count(points, "success point", "success points"),
  worth: (points) => (points ? `${number(points)} points` : "The master sets its points"),
  met: (turn) => `Achieved in turn ${turn}`,
  noObjective: "No objective chosen yet.",
  chooseObjective: "Choose your objective",
  notYet: "Not yet",
  objectiveIs: "It is secret, and cannot be changed once the turn is sent.",
  objectives: [
    ["Become Emperor", "Overthrow the reigning family, with 10 glory."],
    ["Become clan champion", "Gain the title, with 9 glory."],
    ["Become a great clan", "Have the Emperor raise your clan, with 8 glory and 5 settlements."],
    ["Destroy the Shadowlands", "Put an end to Daigotsu and all who follow him."],
    ["Destroy your enemies", "Declare 3 families your enemies and eliminate them."],
    ["Forge alliances", "Hold 10 alliances with daimyos of other clans."],
    ["Defeat ten champions", "Kill 10 clan champions in duels."],
    ["Become Emerald Champion", "Gain the title, with 9 glory."],
    ["Become a conqueror", "Conquer 30 different settlements."],
    ["Found a clan", "Have the Emperor recognise it, with 9 glory and 8 settlements."],
  ],

  missions: "Missions",
  missionStates: { offered: "On offer", accepted: "Under way", refused: "Refused" },
  missionTerms: ({ points, glory, xp, turns, penalty }, until) =>
    [
      `Reward: ${amounts([points, points === 1 ? "point" : "points"], [glory, "glory"], [xp, "experience"]) || "none"}.`,
      until !== null
        ? `Until turn ${until}.`
        : turns > 0
          ? `Time allowed: ${count(turns, "turn", "turns")}.`
          : "No time limit.",
      turns > 0 && penalty > 0 ? `Failing costs ${penalty} glory.` : "",
    ].join(" "),
  progress: (done, needed) => `${number(done)} of ${number(needed)}`,

  letters: "Letters",
  letterTo: (family) => `To ${family}`,
  carriedBy: (unit) => `Carried by ${unit}`,
  leavesNow: "Leaves this turn",

  household: "Glory and honour",
  householdColumns: ["Personality", "Glory", "Honour", "Duels"],
  daimyo: "daimyo",
  captiveOf: (family) => `held by ${family}`,
  acceptsDuels: (name) => `${name} accepts duels`,
  duelsAre: "A tick accepts challenges. Refusing one costs 1 glory and 1 honour.",

  cards: "Cards",
  cardsAre: "A unit holds one card in each slot. Assign them in the “Cartas” column of the Turno sheet.",
  hand: "In hand",
  slots: { attack: "attack", defence: "defence", movement: "movement", diplomacy: "diplomacy" },
  inSlot: (slot) => `${slot} slot`,
  freeSlots: (slots) => (slots.length > 0 ? `Free: ${list(slots)}` : "No free slot"),
  cardKinds: {
    magic: "Magic",
    object: "Object",
    attack: "Attack",
    defence: "Defence",
    diplomacy: "Diplomacy",
    event: "Event",
  },
  lasting: "lasting",
  singleUse: "single use",
  ranges: { personal: "personal range", region: "reaches the region", empire: "reaches the whole empire" },
  hazards: { falcon: "Falcon", snowstorm: "Snowstorm", seaStorm: "Sea storm" },

  treaties: "Treaties and papers",
  pacts: {
    alliance: {
      given: (family) => `Alliance with ${family}`,
      received: (family) => `Alliance with ${family}`,
    },
    papers: {
      given: (family) => `Papers given to ${family}`,
      received: (family) => `Papers for the lands of ${family}`,
    },
    imperialPapers: {
      given: (family) => `Imperial papers given to ${family}`,
      received: (family) => `Imperial papers, from ${family}`,
    },
    enmity: {
      given: (family) => `Enmity declared on ${family}`,
      received: (family) => `Enmity declared by ${family}`,
    },
  },
  since: (turn) => `since turn ${turn}`,
  until: (turn) => `until turn ${turn}`,
  titles: "Titles",
  offices: { emperor: "Emperor", heir: "Heir", emerald: "Emerald Champion", champion: "Clan champion" },

  decrees: "The daimyo's orders",
  decreesAre: "They are written on the Corte sheet, and cost no action.",
  decree: "Order",
  family: "Family",
  verbs: {
    objective: "Choose an objective",
    enemy: "Declare an enemy",
    acceptMission: "Accept a mission",
    refuseMission: "Refuse a mission",
    papers: "Give papers",
    revokePapers: "Withdraw papers",
    breakAlliance: "Break an alliance",
    release: "Release a captive",
    seal: "Change the seal",
    audience: "Ask for an audience",
    imperialPapers: "Give imperial papers",
    callToArms: "Call to arms",
    nameEmerald: "Name the Emerald Champion",
    dismissEmerald: "Dismiss the Emerald Champion",
    nameChampion: "Name a clan champion",
    nameHeir: "Name an heir",
    raise: "Make a great clan",
    lower: "Make a minor clan",
    newClan: "Recognise a new clan",
    winterCourt: "Call the winter court",
    tribute: "Demand tribute",
    land: "Demand a settlement",
    seppuku: "Demand seppuku",
    levy: "Demand a troop",
    command: "Command a vassal",
  },
  blanks: {
    captive: "Code of the captive",
    seal: "Words of the seal",
    settlement: "Number of the settlement",
    matter: "Matter",
    castle: "Number of the castle (optional)",
    troop: "Code of the troop",
    cause: "Cause",
    clan: "Name of the clan (optional)",
  },
  add: "Add the order",
  remove: "Remove",
};
