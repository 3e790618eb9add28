import type { Texts } from "../languages";

export const reportTab: Texts["reportTab"] = {
  title: (turn) => `Report of turn ${turn}`,
  none: "No report yet",
  noneYet: "The first one comes when turn 1 is resolved.",
  seenBy: "As read by",
  master: "The master: all",
  search: "Search",
  nothingFound: "No line matches.",
  goTo: (unit) => `Go to the row of ${unit}`,
  sections: {
    mishaps: "Mishaps",
    sightings: "Sightings",
    orders: "Orders",
    battles: "Battles",
    land: "Lands",
    people: "Personalities",
    cards: "Cards",
    letters: "Letters",
    court: "Court",
    accounts: "Accounts",
  },
};
