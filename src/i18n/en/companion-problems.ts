import type { Problem } from "../../companions/findings";
import type { Advice, Catalogue } from "../catalogue";

export const companionProblems: Catalogue<Problem, Advice> = {
  repeated: ({ name }) => [`“${name}” appears twice.`, "Change it, or empty the spare row."],
  unknown: ({ name }) => [`“${name}” is not on its sheet.`, "Correct it, or add it there first."],
  awkwardName: ({ name }) => [
    `Formulas would mistake “${name}” for other names.`,
    "Leave out *, ? and ~, and do not begin it with <, > or =.",
  ],

  keepsTooMany: ({ dice }) => [
    `More dice are kept than rolled (${dice}).`,
    "Lower this number, or raise that of the dice.",
  ],
  pastLastTurn: ({ turns }) => [
    `The battle ends with turn ${turns}.`,
    "If it goes on, change its length on the battle's sheet.",
  ],
  noGeneralsRoll: ({ turn }) => [
    `The generals' rolls for turn ${turn} are missing.`,
    "Enter them on the sheet of turns.",
  ],
  noDie: () => ["The die is missing.", "Type it, or put a seed on the battle's sheet."],
  dieTooHigh: ({ faces }) => [
    `The die has only ${faces} faces.`,
    "Type the die alone, without Water or skill, or say that it explodes.",
  ],
  twoSteps: () => [
    "The engagement changes by more than one step a turn.",
    "Choose a nearer one, or lift the limit on the battle's sheet.",
  ],
  secondRoll: () => [
    "This character has already rolled this turn.",
    "Change the turn. Only joining the battle gives a second roll.",
  ],
  rerollElsewhere: () => [
    "Whoever joins the battle rolls again as disengaged.",
    "Choose the second level of engagement.",
  ],
  opportunityPending: () => [
    "The table gives a heroic opportunity.",
    "Enter which one, and how it ends, on the sheet of deeds.",
  ],
  noTableRoll: ({ name, turn }) => [
    `${name} has no row for turn ${turn}.`,
    "Add it to the log, or correct the turn.",
  ],
  notOffered: () => [
    "The table gave no opportunity in that turn.",
    "Check the turn, unless the game master grants it.",
  ],
  wrongEngagement: () => [
    "That opportunity does not come at that turn's engagement.",
    "Choose another: the catalogue says what each needs.",
  ],
  handsFull: ({ turn }) => [
    `The opportunity of turn ${turn} is still under way.`,
    "Enter its last turn first, or mark this one as refused.",
  ],
  endsBeforeStart: ({ turn }) => [
    "It ends before it begins.",
    `Type a turn from ${turn} on, or leave it blank.`,
  ],
  noFoeRank: () => ["Without the foe's glory rank, the duel gives no glory.", "Type it."],

  noHero: () => ["The clan has no hero.", "Mark one of its samurai as the first hero."],
  secondHero: ({ hero }) => [
    `That clan's first hero is already ${hero}.`,
    "Keep only one. A change of hero is a succession.",
  ],
  clanFull: ({ most }) => [
    `The clan already had ${most} samurai.`,
    "Remove him, or recruit him after a battle that leaves a place.",
  ],
  noCost: () => ["The recruit's cost is missing.", "Type the one in the rulebook."],
  cannotPay: ({ reputation }) => [
    `The clan had a reputation of only ${reputation}.`,
    "Recruit him after a later battle, or check the cost.",
  ],
  againstItself: () => ["A clan does not fight itself.", "Change one of the two."],
  otherPoints: ({ least, most }) => [
    `That scenario is played at ${most === least ? least : most ? `${least} to ${most}` : `${least} or more`} points.`,
    "Correct them, unless the players agreed otherwise.",
  ],
  noTie: () => [
    "Those two clans are not tied in the lead.",
    "Leave the ending blank if it was an ordinary battle.",
  ],
  notItsBattle: ({ clan }) => [`His clan, ${clan}, did not fight in that battle.`, "Check the number."],
  notYetJoined: ({ battle }) => [
    `He was not yet in the clan at battle ${battle}.`,
    "Choose another, or correct when he was recruited.",
  ],
  gone: ({ name }) => [`${name} was already dead.`, "Choose another samurai."],
  recovering: ({ name }) => [`${name} misses this battle with a grave wound.`, "Choose another samurai."],
  heroAbsent: ({ hero }) => [
    `${hero}, its hero, is not among those who fought.`,
    "Add him to this battle's line-up.",
  ],
  heroBarred: () => ["The hero may not fight in that scenario.", "Choose another samurai."],
  tooManyFielded: ({ most }) => [`Only ${most} samurai go with the hero.`, "Take one out of this battle."],
  successorNeeded: ({ hero, isDead }) => [
    isDead ? `${hero}, the hero, has died.` : `The reputation falls to 0: ${hero} must commit seppuku.`,
    "Enter his successor before the clan's next battle.",
  ],
  noVacancy: ({ hero }) => [
    `${hero} was then alive and in good standing.`,
    "Check the battle's number, or empty the row.",
  ],
  notTheHero: ({ hero }) => [
    `That clan's hero was ${hero}.`,
    "Type his name, or choose a successor from the right clan.",
  ],
  succeedsHimself: () => ["Nobody succeeds himself.", "Choose another of the clan's samurai."],

  noUpgrade: ({ profiles }) => [
    "Those pikes have no upgrade.",
    `Remove it, or check VBU, I and D: ${profiles.join(", ")}.`,
  ],
  tooDeep: ({ most }) => [
    `A fortification is at most ${most}U deep.`,
    `Measure only ${most}U from the unit's front: the rest is for show.`,
  ],
};
