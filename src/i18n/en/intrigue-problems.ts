import type { IntrigueProblem } from "../../game/problems";
import { OFFICES, PACT_KINDS } from "../../game/state/court";
import { RANGES } from "../../rules/cards";
import { spell } from "../../rules/words";
import type { Advice, Catalogue } from "../catalogue";
import { phrasing } from "../phrasing";

const { number, list } = phrasing("en");

export const intrigueProblems: Catalogue<IntrigueProblem, Advice> = {
  personalitiesOnly: () => ["Only a personality does that.", "Give the order to one."],
  notPersonality: ({ unit }) => [`${unit} is not a personality.`, "Name one."],
  notTroop: ({ unit }) => [`${unit} is not a troop.`, "Name one."],
  cardElsewhere: ({ card, station }) => [
    `“${card}” is not at station ${station}.`,
    "A card changes hands only where its holder is.",
  ],
  eventStaysInHand: ({ card }) => [
    `“${card}” is an event, and stays in your hand.`,
    "Any unit can play it with “Jugar carta”.",
  ],
  notForSettlements: ({ card }) => [
    `“${card}” does not go on a settlement.`,
    "Only lasting defence cards do.",
  ],
  settlementFull: () => ["The settlement already has two cards.", "Give one to a unit there first."],
  notHeld: ({ card }) => [
    `The unit does not hold “${card}”.`,
    "Give it in the Cartas column, or have its holder play it.",
  ],
  cardIsPassive: ({ card }) => [`“${card}” works just by being held.`, "There is no need to play it."],
  needsShugenja: ({ card }) => [`“${card}” is magic.`, "A shugenja must play it."],
  onlyMagicIsSecret: ({ card }) => [
    `“${card}” is not magic, and only magic is played in secret.`,
    "Use “Jugar carta”.",
  ],
  tooLittleDiplo: ({ card, needed, diplo }) => [
    `“${card}” needs Diplo ${needed}, and the unit has ${diplo}.`,
    "Give it to a better diplomat.",
  ],
  outOfRange: ({ card, range, station }) => [
    `“${card}” (range: ${spell(RANGES, range)}) does not reach station ${station}.`,
    "Go closer first, and play it as Acción 2.",
  ],
  onlyObjectsTravel: ({ card }) => [
    `“${card}” is not an object.`,
    "Other cards are handed over in person, with “Regalar”.",
  ],
  pigeonCarriesNothing: () => ["A pigeon carries no gifts.", "Send a messenger or a personality."],
  pigeonOverSea: ({ from, to }) => [
    `${from} to ${to} is by sea, which pigeons do not cross.`,
    "Send a messenger, or go by land.",
  ],
  letterOrigin: ({ station }) => [
    `You have no settlement or personality at ${station}.`,
    "Start the route where you have one.",
  ],
  textTooLong: ({ most }) => [
    `The text is over ${number(most)} characters.`,
    "Shorten it, or spread it over several letters.",
  ],
  addressInText: () => [
    "The text holds an e-mail address.",
    "Remove it: players write to each other only through the master.",
  ],
  severalPlayers: ({ typed, players }) => [
    `“${typed}” is several players: ${list(players)}.`,
    "Name just one.",
  ],
  eliminated: ({ player }) => [`${player} is out of the game.`, "Name another player."],
  pactExists: ({ kind, player }) => [
    `Already in force with ${player}: ${spell(PACT_KINDS, kind)}.`,
    "Delete the order.",
  ],
  noSuchPact: ({ kind, player }) => [
    `Not in force with ${player}: ${spell(PACT_KINDS, kind)}.`,
    "Delete the order.",
  ],
  threeEnemies: () => ["You have declared three enemies already.", "Delete the order."],
  objectiveFixed: ({ objective }) => [
    `You have chosen objective ${objective}, for good.`,
    "Delete the order.",
  ],
  objectiveBarred: ({ objective }) => [
    `Objective ${objective} is not open to your clan, or you hold that title already.`,
    "Choose another.",
  ],
  missionAnswered: ({ mission }) => [`You have already answered “${mission}”.`, "Delete the order."],
  needsOffice: ({ offices }) => [
    `It takes a title: ${offices.map((office) => spell(OFFICES, office)).join(" or ")}.`,
    "Delete the order.",
  ],
  notVassal: ({ player }) => [
    `${player} is not of your clan.`,
    "A champion rules only his own clan’s families.",
  ],
  wrongRank: ({ player }) => [
    `The rank of ${player} does not allow it.`,
    "See their rank in the list of players.",
  ],
  demandRepeated: ({ player }) => [
    `You already make that demand of ${player} this turn.`,
    "Leave the second for another turn.",
  ],
  noEmerald: () => ["There is no Emerald Champion.", "Delete the order."],
  notTheirs: ({ typed, player }) => [
    `As far as you know, “${typed}” is not a settlement of ${player}.`,
    "Name one that is.",
  ],
  clanExists: ({ clan }) => [`There is a clan “${clan}” already.`, "Write another name as the detail."],
  playedTooLate: ({ card }) => [
    `As Acción 2, “${card}” comes after the marching and fighting.`,
    "Play it as Acción 1.",
  ],
  cardsInHand: ({ cards }) => [
    `Not yet assigned: ${list(cards)}.`,
    "Write each card in the Cartas column of the unit that is to hold it.",
  ],
  addresseeUnknownThere: ({ player, station }) => [
    `You know of no settlement or personality of ${player} at ${station}.`,
    "With nobody there, the letter is lost.",
  ],
  unanswered: () => [
    "With no answer the proposal counts as refused, with any penalty for that.",
    "Write “aceptar” or “rechazar”.",
  ],
};
