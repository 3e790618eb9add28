import type { Texts } from "../languages";
import { phrasing } from "../phrasing";

const { count, number, signed } = phrasing("en");

export const forecast: Texts["forecast"] = {
  unsound: "The workbook has errors. Mend them in “Check” to forecast a battle.",
  noUnits: "There is no unit that could fight.",
  battle: "Forecast a battle",
  unit: "Unit",
  newArmy: (founder) => `The new one of ${founder}`,
  roles: { attacker: "Attacks", defender: "Defends" },
  stats: { attack: "Attack", defence: "Defence" },
  terms: ["Value", "Mean", "Troops", "Cards", "Place", "Total"],
  afterOrders: "As your orders leave it, at the end of its march.",
  against: "Depending on who is there",
  rival: "Enemy",
  supposed: "With values that I type",
  foe: { attack: "Enemy’s attack", defence: "Enemy’s defence" },
  notANumber: ["That is not a number.", "Type 0 or more."],
  results: { win: "Victory", draw: "Draw", loss: "Defeat" },
  toll: (share) => `−${share * 100}%`,
  summary: {
    attacker: (attack, defence) =>
      `You win if their defence is below ${number(attack)}. Otherwise you lose when their attack is above ${number(defence)}.`,
    defender: (attack, defence) =>
      `You lose if their attack is above ${number(defence)}. Otherwise you win when their defence is below ${number(attack)}.`,
  },
  pointAtChart: "The percentages are your losses in victory. Press a square to see that battle.",
  strike: ({ isOwn, isFirst, attack, defence, kills }) =>
    `${isOwn ? "You strike" : "The enemy strikes"} ${isFirst ? "first" : "back"}: ` +
    `attack ${number(attack)} against defence ${number(defence)}, which ${kills ? (isOwn ? "destroys them" : "destroys you") : "is not enough"}.`,
  bothRetreat: "Each side loses half and retreats.",
  victorLoses: (difference, share) =>
    `The loser’s attack less the victor’s defence is ${signed(difference)}: the victor loses ${share ? `${share * 100}%` : "nothing"}.`,
  quarters: (lost, had) => `You keep ${had - lost} of your ${had} quarters of a troop.`,

  bestArmy: (place) => `The best army at ${place}`,
  muster: "Troops",
  musters: { all: "All", attack: "To attack", defence: "To defend" },
  form: "Order it formed",
  formed: "So it stands this turn",
  tooFew: "An army needs two troops on one station.",
  allIsBest: "No troop is a burden here: the best army has them all. Terrain is left out.",
  weakLowers: "Each troop adds 1, but a weak one lowers the mean by more. Terrain is left out.",

  treasury: "The treasury over the next twelve months",
  treasuryChart: "Koku at the end of each month. The figures are under “Month by month”.",
  treasuryIs:
    "Koku at the end of each month, if this turn’s orders are carried out and then nothing changes. Sieges go on, and troops that finish training pay upkeep too.",
  monthByMonth: "Month by month",
  treasuryColumns: ["Month", "Harvest", "Upkeep", "Other", "Koku"],
  canPay: ({ turn, upkeep, koku }) => [
    "You can pay in the month of the Dog",
    `In turn ${turn} the upkeep will be ${number(upkeep)} koku, leaving you ${number(koku)}.`,
  ],
  cannotPay: ({ turn, upkeep, koku }) => [
    "You cannot pay in the month of the Dog",
    `In turn ${turn} the upkeep will be ${number(upkeep)} koku, and you will be ${number(-koku)} short.`,
  ],

  lastCheck: "Before sending",
  nothingLoose: "No unit is idle, and no experience is unspent",
  idle: (units) => `${count(units, "unit", "units")} with no orders`,
  idleRest: "They will rest this turn. Press one to see it on the map.",
  unspent: "Unspent experience",
  letterNotAdded: "You have written a letter that is not on the sheet",
  noObjective: "You have not chosen an objective: go to the court",
  send: (master, deadline) =>
    `Save the workbook and mail it to ${master || "the master"}${deadline && ` by ${deadline}`}. A turn that has been sent cannot be changed.`,
  saveToSend: "Download the sheet",
};
