import type { Advice } from "../catalogue";
import type { Texts } from "../languages";

const counted = (count: number, noun: string) => `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;

const denied: Advice = [
  "Permission is denied, or another program has it open.",
  "Close any open workbooks, check the permissions and run the command again.",
];

export const cli: Texts["cli"] = {
  about: "Runs a Conquista Rokugan campaign: a folder of Excel workbooks.",
  titles: {
    "Usage:": "Usage:",
    "Options:": "Options:",
    "Global Options:": "Global options:",
    "Commands:": "Commands:",
  },
  commands: {
    new: "create a campaign, ready for turn 1",
    check: "validate players' or masters' workbooks, as the pane does",
    recalc: "refresh the red cells of an .xlsx, leaving a backup beside it",
    issue: "write the newest turn's player files again from the master's workbook",
    state: "print what a workbook holds, as JSON",
  },
  options: {
    json: "give the result as JSON",
    lang: "language of the messages (es if omitted)",
    version: "show the version",
    help: "show the help",
    players: "generate a campaign with this many players, instead of the sample",
    troops: "generate a campaign with this many troops a player",
    seed: "seed of every lot; a random secret one if omitted",
  },

  calls: {
    help: () => "The command is missing.",
    unknownCommand: (name) => `There is no command "${name}".`,
    unknownOption: (name) => `There is no option "${name}".`,
    missingArgument: (name) => `The argument ${name} is missing.`,
    excessArguments: (command) => `Too many arguments for "${command}". A path with spaces needs quotes.`,
    optionMissingArgument: (option) => `${option} needs a value.`,
    invalidArgument: (option) => `The value of ${option} is not valid.`,
  },
  seeHelp: 'Run "rokugan --help --lang en" to see the commands.',
  notACount: (option, typed) => `${option} needs a whole number, not "${typed}".`,
  blankSeed: ["The seed is blank.", "Give some text, or leave out --seed for a random one."],

  system: {
    ENOENT: ["It does not exist.", "Check the path."],
    EACCES: denied,
    EPERM: denied,
    EBUSY: denied,
    EISDIR: ["It is not a file.", "Give an .xlsx, .ods or .xls workbook."],
    ENOTDIR: ["The path has a file where a folder should be.", "Give another path."],
    ENOTEMPTY: ["It already exists, and was left alone.", "Check that no other command is running."],
    ENOSPC: ["The disk is full.", "Free some space and run the command again."],
  },
  otherSystem: (message) => [`The system refused: ${message}`, "Check the path and the disk."],
  unexpected: (message) => [
    `The program failed: ${message}`,
    "Tell whoever maintains the add-in, with the command and the workbook.",
  ],

  campaignExists: ["There is already a campaign here, and it was left alone.", "Choose another folder."],
  noCampaign: ["There is no campaign here.", "Give the folder that holds turno-001."],
  notMaster: ["It is not a master's workbook.", "Put this turn's master's workbook in its place."],
  otherTurn: (found, expected) => [
    `It is the workbook of turn ${found}, in the folder of turn ${expected}.`,
    "Put this turn's workbook in its place, or correct its Turno cell.",
  ],

  tally: (errors, warnings) => `${counted(errors, "error")}, ${counted(warnings, "warning")}.`,
  nothingWritten: "Nothing was written. Mend the errors and run the command again.",
  created: (players, master, issued) => [
    `Created a campaign of ${counted(players, "player")}.`,
    `  The master's workbook (secret): ${master}`,
    `  Files to send: ${issued}`,
  ],
  recalculated: (file, backup) => `${file}: recalculated. The previous version is ${backup}`,
  issued: (files, turn, folder) => `${counted(files, "file")} for turn ${turn} in ${folder}`,
};
