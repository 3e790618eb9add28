import type { Texts } from "../languages";
import { phrasing } from "../phrasing";

const { count, list } = phrasing("en");

export const setupTab: Texts["setupTab"] = {
  steps: { families: "Families", lands: "Map", bids: "Bids", issue: "Issue" },
  next: (step) => `Next: ${step}`,
  mendIn: (step) => `Mend it under “${step}”`,

  whoPlays: "Who is playing?",
  familiesAre:
    "Each player has a family, and the first of each clan leads it. Given an e-mail address, each turn's message comes ready addressed. What you type is kept in this browser.",
  takePlayers: "Copy this workbook's players",
  player: (number) => `Player ${number}`,
  fields: {
    clan: "Clan",
    family: "Family",
    email: "E-mail (optional)",
    id: "Short name",
    letters: "Letters of its codes",
    rank: "Rank of the clan",
    unowned: "No owner: it plays by itself",
  },
  ranks: { great: "Great", minor: "Minor", imperial: "Imperial", shadowlands: "Shadowlands" },
  moreOf: (id, letters) => `More: “${id}”, codes ${letters}1, ${letters}2…`,
  remove: "Remove",
  addFamily: "Add a player",
  shadowlands: "Include the Shadowlands",
  shadowlandsAre: "Daigotsu's horde. You run it, or it plays by itself.",

  map: "Map",
  sources: { sample: "The sample", generated: "A generated one", own: "My own tables" },
  sourcesAre: {
    sample: "An invented map of 120 stations, with coasts, islands and mountains. Made for eight families.",
    generated: "A province of 15 stations for each family, all equally rich. It suits any number of players.",
    own: "Takes the stations, roads, settlements, catalogue, deck and missions from a master's workbook. Each owner's settlements go together to one family. To make your own, open the sample as the master and edit it.",
  },
  fromOpenBook: "Use this workbook",
  fromFile: "Choose a master's workbook",
  noTablesYet: "Until you choose a workbook, the map ticked before is used.",
  tablesHold: (stations, settlements) =>
    `${count(stations, "station", "stations")} and ${count(settlements, "settlement", "settlements")}.`,
  notTables: [
    "That file is not a master's workbook, or it has errors.",
    "Open it with the pane, mend what “Check” shows and choose it again.",
  ],
  forces: "Starting forces",
  troops: "Troops for each family",
  troopsAre: "Each family also gets 11 personalities and its cards.",

  bid: "Bid for the initiative",
  bidIs:
    "The highest bidder acts first. All pay their bid and keep the rest of the purse. Those who bid nothing are ordered by lot.",
  purse: "Each player's purse, in koku",
  tie: (round) => `Tie-break ${round}`,
  tieIs:
    "What each tied player adds, from the treasury once the purse is spent. It orders only those who tied.",
  tied: (families) => `${list(families)} are tied.`,
  tiedMeans: "Ask them for another bid. If you issue the turn as it is, the lot decides.",
  initiative: "Order of initiative",
  columns: ["Family", "Letters", "Treasury"],

  campaign: "The campaign",
  name: "Name of the campaign",
  masterEmail: "Your e-mail (optional)",
  masterEmailIs: "Where the players send their sheets.",
  issueIs: (families) =>
    `You get a zip with your master's workbook, ${count(families, "sheet", "sheets")} and the mail to send them in.`,
  issue: "Issue turn 1",
  founded: "The campaign is made.",
  noDownload:
    "Nothing downloads? That can happen in Excel for Mac. Go on to turn 1, save that workbook and drop it on the web page: “Workbook” issues the sheets.",
  backToForm: "Go back and make a different one",
};

export const delivery: Texts["delivery"] = {
  whatNow: "What now?",
  steps: (master) => [
    "Unzip it into the campaign's folder.",
    "Open and send each message in “correo”, which has its sheet attached. Or attach those in “fichas” yourself.",
    `Send nobody ${master} or the zip: they hold every secret.`,
  ],
  publish: (page) => `The year is over: ${page} has the public standings, ready for the blog.`,
  goOn: (turn) => `Go on to turn ${turn}`,
  again: "Download again",
  nextTime: "When you come back, drop this same zip on the page to carry on.",
};
