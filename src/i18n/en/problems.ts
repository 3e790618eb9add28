import type { Noun, Problem } from "../../game/problems";
import { UNIT_VERBS } from "../../game/orders/verbs";
import { writeRoute } from "../../game/roads";
import { MONTHS } from "../../rules/calendar";
import type { Slot } from "../../rules/cards";
import { ATTRIBUTES } from "../../rules/units";
import { spell } from "../../rules/words";
import type { Advice, Catalogue } from "../catalogue";
import { phrasing } from "../phrasing";
import { intrigueProblems } from "./intrigue-problems";

const { number, list, count } = phrasing("en");

/** What is asked for, and how to write it. */
const NOUNS: Record<Noun, Advice> = {
  action: ["an action", "Choose one from the drop-down list."],
  unit: ["a unit of yours", "Write its N° as your sheets have it."],
  player: ["a player", "Write the player, the family or the clan."],
  foe: ["an enemy", "Write a unit's N°, a player or “cualquiera”."],
  station: ["a station on the map", "Write its number."],
  route: ["a route", "Write every station, from the first: 12-13-14."],
  design: ["a troop in your catalogue", "Write its name; put commas between several."],
  attribute: ["an attribute", "Write, say: At+2, Def. Glory and upkeep cannot be bought."],
  answer: ["an answer", "Write “aceptar” or “rechazar”."],
  number: ["a number", "Write it in digits, with no thousands separator."],
  card: ["a card of yours", "Write its name as your cards have it."],
  goods: [
    "something you can hand over",
    "Write a sum of koku, a card of yours or a mission not yet accepted.",
  ],
  price: ["a price", "Write the card or mission and its price: Katana por 10 koku."],
  mission: ["a mission of yours", "Write its name."],
  duel: ["a kind of duel", "Write “iaijutsu”, “kenjutsu” or “magia”."],
  courier: ["a way of sending", "Write “paloma”, “mensajero” or “personalidad”."],
  text: ["the text", "Write it in this cell."],
  code: ["a unit's N°", "It is two letters and a number: gd7."],
  objective: ["one of the rulebook's objectives", "Write its number, 1 to 10."],
  proposal: ["an open proposal", "Answer in the proposal's own row."],
};

const SLOTS: Record<Slot, string> = {
  attack: "attack",
  defence: "defence",
  movement: "movement",
  diplomacy: "diplomacy",
};

const RETYPE = "Type it again with an apostrophe in front: '3-4.";

export const problems: Catalogue<Problem, Advice> = {
  ...intrigueProblems,

  missing: ({ noun }) => [`This needs ${NOUNS[noun][0]}.`, NOUNS[noun][1]],
  unknown: ({ noun, typed, suggestion }) => [
    `“${typed}” is not ${NOUNS[noun][0]}.`,
    suggestion ? `Did you mean “${suggestion}”?` : NOUNS[noun][1],
  ],
  routeIsDate: ({ typed }) => [`The spreadsheet has turned the route into a date (${typed}).`, RETYPE],
  routeIsDecimal: ({ typed }) => [`The spreadsheet has turned the route into a decimal (${typed}).`, RETYPE],
  routeTooShort: ({ typed, station }) => [
    `“${typed}” is a single station.`,
    `Write the whole route, starting at ${station}.`,
  ],
  repeatedRow: ({ typed }) => [`${typed} has more than one row.`, "Keep only one."],
  unreadableCell: ({ cell }) => [
    `Cell ${cell} could not be read.`,
    "Type its value, with no formula and no merged cells.",
  ],

  illegalPair: ({ first, second }) => [
    `“${spell(UNIT_VERBS, first)}” and “${spell(UNIT_VERBS, second)}” cannot share a turn.`,
    "Pair a movement with an attack, a special action or another kind of movement; or two different specials.",
  ],
  insideForce: ({ unit, force }) => [
    `${unit} goes with ${force} and does not act alone.`,
    `Give the order to ${force}, or use “Separarse” first.`,
  ],
  newArmyActsSecond: ({ unit }) => [
    `The army that forms around ${unit} has only Acción 2.`,
    "Move this order to Acción 2.",
  ],
  captive: ({ unit }) => [`${unit} is a captive.`, "Delete the order."],
  unitGone: ({ unit }) => [`${unit} no longer exists by then.`, "Give the order to the unit that remains."],
  afterDraw: () => ["After a draw a unit does no more that turn.", "Give the order again next turn."],
  forcesOnly: () => ["A lone personality cannot do this.", "Give the order to a troop or an army."],
  routeStartsElsewhere: ({ start, station }) => [
    `The route starts at ${start}, but the unit is at ${station}.`,
    `Start it at ${station}.`,
  ],
  noRoad: ({ from, to, medium, detour }) => [
    `No ${medium === "sea" ? "sea route" : "road"} joins ${from} to ${to}.`,
    detour && detour.length > 1
      ? `Write every station; the shortest way is ${writeRoute(detour)}.`
      : "Look for another route on the map.",
  ],
  wrongMedium: ({ from, to, aboard }) =>
    aboard
      ? [`${from} to ${to} is by land, and the unit is aboard.`, "Use “Desembarcar” as Acción 1."]
      : [`${from} to ${to} is by sea.`, "Use “Embarcar” as Acción 1, at a port."],
  routeTooLong: ({ steps, mov, month }) => [
    `The route covers ${count(steps, "station", "stations")}, and this month (${spell(MONTHS, month)}) the unit can cover ${mov}.`,
    mov > 0 ? `Take ${count(steps - mov, "station", "stations")} off the end.` : "Delete the order.",
  ],
  inCastle: () => ["The unit is inside the castle.", "Use “Salir del castillo” as Acción 1."],
  noMovLeft: ({ mov }) => [
    `It costs 1 Mov, and none of this month's (${mov}) is left.`,
    "Shorten the route or wait a turn.",
  ],
  noSeaRoute: ({ station }) => [`No sea route leaves station ${station}.`, "Go to a port first."],
  aboard: () => ["The unit is aboard.", "Delete the order, or land first."],
  ashore: () => ["The unit is already ashore.", "Delete the order."],
  noOwnCastle: ({ station }) => [
    `You have no castle at station ${station}.`,
    "Go to one of your castles first.",
  ],
  alreadyInCastle: () => ["The unit is already in the castle.", "Delete the order."],
  notInCastle: () => ["The unit is not in a castle.", "Delete the order."],
  apart: ({ other, here, there }) => [
    `At that moment the unit is at ${here} and ${other} at ${there}.`,
    "They must be on one station.",
  ],
  oneAboard: ({ other }) => [
    `Of this unit and ${other}, only one is aboard.`,
    "Embark or land one of them first.",
  ],
  alreadyJoined: ({ other }) => [`${other} is already part of this unit.`, "Name another troop or army."],
  joinsForcesOnly: ({ other }) => [
    `${other} is a personality.`,
    "Give the order to the personality, naming the troop that it is to lead.",
  ],
  otherClan: ({ other }) => [`${other} is of another clan.`, "An army takes families of one clan only."],
  alreadyLed: ({ troop, leader }) => [`${leader} already leads ${troop}.`, "Choose a troop with no leader."],
  needsHorse: ({ troop }) => [
    `${troop} is cavalry and the personality is on foot.`,
    "Choose a troop on foot.",
  ],
  wrongSchool: ({ troop }) => [
    `It cannot lead ${troop}: bushi and shugenja do not mix.`,
    "Choose a troop of its own type, or a special one.",
  ],
  noTroopToLead: ({ army }) => [
    `${army} has no troop left that it may lead.`,
    "Choose another troop or army.",
  ],
  nothingToLeave: () => [
    "It is not part of another unit.",
    "Give the order to the troop or personality that leaves.",
  ],
  loneTroopsOnly: () => ["Only a lone troop can be resupplied.", "Detach the weakened troop first."],
  fullStrength: () => ["The troop is at full strength.", "Delete the order."],
  alreadyResupplying: ({ turns }) => [
    `It is already being resupplied, for ${count(turns, "more turn", "more turns")}.`,
    "There is no need to repeat the order.",
  ],
  notInClanSettlement: ({ station }) => [
    `Station ${station} is not a settlement of your clan.`,
    "Take the troop to one first.",
  ],
  cannotPay: ({ cost, koku }) => [
    `It costs ${number(cost)} koku, and by then the treasury holds ${number(koku)}.`,
    "Drop this expense or an earlier one.",
  ],
  ownSide: ({ typed }) => [
    `“${typed}” is of your own family.`,
    "Name another player, or one of their units.",
  ],
  noSettlement: ({ station }) => [
    `There is no settlement at station ${station}.`,
    "Write the settlement's number.",
  ],
  ownSettlement: ({ station }) => [`Settlement ${station} is yours.`, "Choose someone else's."],
  notNextTo: ({ station, settlement, neighbours }) => [
    `Station ${station} is not next to ${settlement}.`,
    `The ring is made at ${list(neighbours)}.`,
  ],
  nothingToLift: () => ["The unit has no siege or checkpoint to lift.", "Delete the order."],
  tooLittleExperience: ({ spent, xp }) => [
    `It spends ${spent} experience and has ${xp}.`,
    "Buy fewer points.",
  ],
  aboveTen: ({ attribute, value }) => [
    `${spell(ATTRIBUTES, attribute)} would rise to ${number(value)}, and 10 is the most.`,
    "Choose another attribute.",
  ],
  lacksAttribute: ({ attribute }) => [
    `Troops have no ${spell(ATTRIBUTES, attribute)}.`,
    "Choose another attribute.",
  ],
  armyHasNoExperience: () => [
    "Experience belongs to each troop, not to the army.",
    "Spend it in the troop's row.",
  ],
  trainingFull: ({ asked, free }) => [
    `You ask for ${count(asked, "troop", "troops")}, and there is room to train ${free}.`,
    "Ask for fewer, or train in another settlement.",
  ],
  slotTaken: ({ card, slot, holder }) => [
    `${holder} already holds “${card}” as its ${SLOTS[slot]} card.`,
    "Give that card to another unit first, or choose another holder.",
  ],

  cellIgnored: ({ typed }) => [
    `This action does not use the cell, so “${typed}” does not count.`,
    "Clear it, or change the action.",
  ],
  noPapers: ({ station, owner }) => [
    `Station ${station} is ${owner}'s land, and you have no travel papers for it.`,
    "You may enter, but they will know.",
  ],
  heldByBlock: ({ from }) => [
    `A block holds the unit: while it stands, the only way out is back to ${from}.`,
    "Go back, attack, or get leave to pass.",
  ],
  leavesBlock: () => ["Moving lifts its siege or checkpoint.", "To keep it, leave the unit where it is."],
  endsResupply: () => [
    "Moving ends its resupply, with no refund.",
    "To let it finish, leave the troop where it is.",
  ],
  neverSeen: ({ unit }) => [
    `You have no word of ${unit}.`,
    "Check the N°: if it is not there, the order comes to nothing.",
  ],
  defendsFromNobody: () => [
    "With no target, “Defender” declares nothing; any unit defends itself when attacked.",
    "To bar someone's way, name them or write “cualquiera”.",
  ],
  ringIncomplete: ({ settlement, open }) => [
    `Your forces leave the ring around ${settlement} open at ${list(open)}.`,
    "The siege counts only if someone lays it from there too.",
  ],
  noGeneral: ({ army }) => [`Army ${army} has no general.`, "Join a personality to one of its troops."],
  upkeepShortfall: ({ koku }) => [
    `Upkeep is paid this month, and you will be ${number(koku)} koku short.`,
    "Spend less, or the treasury will go negative.",
  ],
};
