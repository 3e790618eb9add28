import type { DataProblem, Thing } from "../../game/audit";
import type { Advice, Catalogue } from "../catalogue";

const THINGS: Record<Thing, string> = {
  player: "player",
  station: "station",
  settlement: "settlement on station",
  unit: "unit",
  troop: "troop",
  army: "army",
  personality: "personality",
  block: "checkpoint or siege held by",
  design: "catalogue troop",
  card: "card in the deck called",
  mission: "mission on the list called",
};

function bounds(least: number | null, most: number | null): string {
  if (least === null) return "";
  return most === null ? ` from ${least} up` : ` from ${least} to ${most}`;
}

export const audit: Catalogue<DataProblem, Advice> = {
  blank: () => ["This value is missing.", "Fill in the cell."],
  outOfRange: ({ value, least, most, whole }) => [
    `${value} is not valid here.`,
    `Enter a ${whole ? "whole " : ""}number${bounds(least, most)}.`,
  ],
  aboveScale: ({ value, most }) => [
    `${value} is off the scale, which ends at ${most}.`,
    "Lower it unless you mean it. The turn will use it as it is.",
  ],
  duplicate: ({ name }) => [
    `“${name}” is already in an earlier row.`,
    "Change one of the two, or delete the spare row.",
  ],
  repeated: () => ["This row repeats an earlier one.", "You can delete it."],
  unknown: ({ thing, name }) => [
    `There is no ${THINGS[thing]} “${name}”.`,
    "Correct the cell, or add the missing row to its sheet.",
  ],
  forgotten: ({ thing, name }) => [
    `There is no longer a ${THINGS[thing]} “${name}”.`,
    "This is a record of past turns: correct it or delete the row.",
  ],
  notOwn: ({ name, player }) => [
    `“${name}” does not belong to ${player}.`,
    "Change the player, or choose something of theirs.",
  ],
  samePlayer: ({ player }) => [`${player} is on both sides.`, "Enter another player."],
  unlistable: ({ name }) => [
    `“${name}” has a comma, a semicolon or a line break.`,
    "Take them out: players use them to separate the names in a list.",
  ],

  badDeadline: ({ text }) => [
    `“${text}” is not a date and time.`,
    "Write the deadline as 2027-01-08 23:59, or leave it blank.",
  ],
  badTimeZone: ({ text }) => [
    `The time zone “${text}” is not known.`,
    "Enter one such as Europe/Madrid or America/Mexico_City.",
  ],
  badEmail: ({ text }) => [
    `“${text}” does not look like an e-mail address.`,
    "Enter a single address with no spaces, or leave it blank.",
  ],

  noPlayers: () => ["The campaign has no players.", "Add at least one."],
  tooManyPlayers: ({ most }) => [
    `The campaign is over the limit of ${most} players.`,
    "Split them into several campaigns.",
  ],
  badPlayerId: ({ text, most }) => [
    `“${text}” cannot be a player's name, since their files are named after it.`,
    `Use one word of up to ${most} letters, digits or hyphens that starts with a letter, such as leon.`,
  ],
  reservedId: ({ text }) => [
    `In an order, “${text}” would be taken for a code or for another word of the game.`,
    "Give the player another name, such as the family's.",
  ],
  badLetters: ({ text }) => [
    `“${text}” is not two letters.`,
    "Enter the initials of the clan and the family, such as la.",
  ],
  sharedLetters: ({ letters, other }) => [
    `${other} also uses the letters “${letters}”, so the two will share one run of numbers.`,
    "Give one of them other letters, so that their codes can be told apart.",
  ],
  noPersonalities: ({ player }) => [
    `${player} has no personalities left.`,
    "Add one, or mark the player as eliminated.",
  ],
  wrongDaimyo: ({ expected }) => [
    `The daimyo is the personality with most glory, who is ${expected}.`,
    `Enter ${expected}, or check each one's glory.`,
  ],
  titleTaken: ({ other }) => [`${other} already holds that title.`, "Delete one of the two rows."],

  roadToItself: ({ station }) => [
    `The road leads from station ${station} to itself.`,
    "Change one of its ends, or delete the row.",
  ],
  isolated: ({ station }) => [
    `No road or sea route reaches station ${station}.`,
    "Join it to another station.",
  ],
  cutOff: ({ station, stations }) => [
    `Station ${station} is one of ${stations} that are cut off from the rest of the map.`,
    "Add a road or a sea route to join them.",
  ],
  noIncome: ({ temple }) =>
    temple
      ? ["The rulebook's table gives no income for a temple.", "Enter the koku that it yields in a year."]
      : [
          "The rulebook's table has no poor capital.",
          "Enter the koku that it yields in a year, or change its wealth.",
        ],

  badCode: ({ text }) => [`“${text}” is not a code.`, "Enter two letters and a number, such as la7."],
  codeTaken: ({ unit, other }) => [
    `The code ${unit} is a duplicate: ${other} already exists.`,
    "Give it an unused number. Troops, armies and personalities share their numbers, and capitals make no difference.",
  ],
  codeStyle: ({ unit, expected }) => [
    `The code “${unit}” is written ${expected}.`,
    "Correct it: only armies start with a capital, and there are no spaces or leading zeros.",
  ],
  badStrength: ({ value }) => [
    `A troop cannot be at ${value}% strength.`,
    "Enter 100, 75, 50 or 25. If it was destroyed, delete its row.",
  ],
  needlessResupply: ({ most }) => [
    "That is more turns of resupply than this troop needs.",
    `Enter ${most}, or check its strength.`,
  ],
  noCastle: ({ station }) => [
    `There is no castle on station ${station}.`,
    "Take the unit out of the castle, or give the settlement one.",
  ],
  noSea: ({ station }) => [
    `The unit is aboard ship, but no sea route leaves station ${station}.`,
    "Land it, or change its station.",
  ],
  aboardInCastle: () => ["The unit is both aboard ship and inside a castle.", "Keep only one of the two."],

  smallArmy: ({ army, troops }) => [
    `Army ${army} has ${troops === 0 ? "no troops" : "only one troop"}, and needs at least two.`,
    "Give it more troops, or disband it.",
  ],
  apart: ({ other, station }) => [
    `This unit must be with ${other}, which is on station ${station}.`,
    "Put both on one station, or separate them.",
  ],
  outOfStep: ({ other }) => [
    `This unit goes with ${other}, but only one of them is aboard ship or in the castle.`,
    "Make both the same, or separate them.",
  ],
  otherClan: ({ other }) => [
    `${other} belongs to another clan.`,
    "Separate them: only families of one clan may join.",
  ],
  noGeneral: ({ army }) => [
    `Army ${army} has no general.`,
    "Enter the code of a personality who leads one of its troops.",
  ],
  generalOutside: ({ general, army }) => [
    `${general} leads no troop of ${army}.`,
    "Put them at the head of one, or choose another general.",
  ],
  twoLeaders: ({ troop, other }) => [
    `Troop ${troop} is already led by ${other}.`,
    "Leave one personality in each troop.",
  ],
  barred: ({ troop, bar }) => [
    bar === "horse"
      ? `${troop} is cavalry, and this personality has no horse.`
      : `This personality cannot lead ${troop}: a bushi does not command shugenja, nor the reverse.`,
    "Choose another troop or another leader.",
  ],
  captiveLeads: () => [
    "A captive cannot lead a troop.",
    "Release the personality, or leave this cell blank.",
  ],

  notAForce: ({ unit }) => [
    `${unit} cannot hold a checkpoint or a siege.`,
    "Enter the code of an army or of a lone troop.",
  ],
  notAdjacent: ({ unit, station }) => [
    `${unit} is not on a station next to ${station}.`,
    "Move the unit closer, or delete the siege.",
  ],
  ownSiege: ({ station }) => [
    `Settlement ${station} belongs to the player who besieges it.`,
    "Delete the siege, or leave this cell blank to make it a checkpoint.",
  ],

  nobodyTrains: ({ name }) => [
    `“${name}” is no player, family or clan, so nobody can train this troop.`,
    "Correct the name, or leave it blank to let everyone.",
  ],
  overTraining: ({ station, most }) => [
    `Settlement ${station} is training more troops than it has room for (${most}).`,
    "Move this training to another settlement, or delete it.",
  ],

  idleCard: () => [
    "This card has neither an effect nor a text.",
    "Choose an effect, or describe what it does so that you can judge it.",
  ],
  twoPlaces: () => ["The card is both on a unit and on a settlement.", "Leave one of the two blank."],
  slotTaken: ({ unit, other }) => [
    `${unit} already holds “${other}” in the slot that this card needs.`,
    "Give it to another unit, or leave the cell blank to keep it in the hand.",
  ],
  settlementFull: ({ station, most }) => [
    `Settlement ${station} already has its ${most} cards.`,
    "Put it on another, or leave the cell blank to keep it in the hand.",
  ],
};
