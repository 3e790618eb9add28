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
    "[options]": "[options]",
    "[command]": "[command]",
  },
  commands: {
    new: "create a campaign, ready for turn 1",
    check: "validate players' or masters' workbooks, as the pane does",
    recalc: "refresh the red cells of an .xlsx, leaving a backup beside it",
    issue: "write the newest turn's player files again from the master's workbook",
    state: "print what a workbook holds, as JSON",
    autoplay: "write a plausible sheet into recibidas for each player who has sent none",
    resolve: "resolve the newest turn and write the next one's folder",
    replay: "resolve every stored turn again and report any difference",
    companion: (games) => `makes a workbook for another game: ${games.join(", ")}; in French with --lang fr`,
  },
  options: {
    json: "give the result as JSON",
    lang: "language of the messages (es if omitted)",
    version: "show the version",
    help: "show the help",
    players: "generate a campaign with this many players, instead of the sample",
    troops: "generate a campaign with this many troops a player",
    seed: "seed of every lot; a random secret one if omitted",
    preview: "show the result and write nothing",
    missingOk: "go on although sheets are missing: those players rest",
    decisions: "a YAML or JSON file of the master's decisions",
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
  unknownGame: (game, games) => [`There is no workbook for “${game}”.`, `Choose among: ${games.join(", ")}.`],
  blankSeed: ["The seed is blank.", "Give some text, or leave out --seed for a random one."],

  system: {
    ENOENT: ["It does not exist.", "Check the path."],
    EEXIST: ["It already exists, and has been left as it is.", "Choose another name."],
    EACCES: denied,
    EPERM: denied,
    EBUSY: denied,
    EISDIR: ["It is not a file.", "Give an .xlsx, .ods or .xls workbook."],
    ENOTDIR: ["The path has a file where a folder should be.", "Give another path."],
    ENOSPC: ["The disk is full.", "Free some space and run the command again."],
  },
  otherSystem: (message) => [`The system refused: ${message}`, "Check the path and the disk."],
  unexpected: (message) => [
    `The program failed: ${message}`,
    "Tell whoever maintains the add-in, with the command and the workbook.",
  ],

  campaignExists: ["There is already a campaign here, and it was left alone.", "Choose another folder."],
  noCampaign: ["There is no campaign here.", "Give the folder that holds turno-001."],
  noMaster: [
    "This turn's master's workbook is missing.",
    "Put it back. If the turn's folder was only half copied, remove it and resolve the turn before again.",
  ],
  twoMasters: (other) => [
    `${other} is beside it, and they differ.`,
    "Keep only the right one in the folder.",
  ],
  notMaster: ["It is not a master's workbook.", "Put this turn's master's workbook in its place."],
  otherTurn: (found, expected) => [
    `It is the workbook of turn ${found}, in the folder of turn ${expected}.`,
    "Put this turn's workbook in its place, or correct its Turno cell.",
  ],

  tally: (errors, warnings) => `${counted(errors, "error")}, ${counted(warnings, "warning")}.`,
  nothingWritten: "Nothing was written. Mend the errors and run the command again.",
  created: (players) => `Created a campaign of ${counted(players, "player")}.`,
  whereIs: (master, issued, mail) => [
    `  The master's workbook (secret): ${master}`,
    `  The players' files: ${issued}`,
    `  Mail ready to send: ${mail}`,
  ],
  companionCreated: (file) => `Workbook made: ${file}. Open it with the pane, in Excel or as a web page.`,
  recalculated: (file, backup) => `${file}: recalculated. The previous version is ${backup}`,
  issued: (files, turn, folder) => `${counted(files, "file")} for turn ${turn} in ${folder}`,
  autoplayed: (files, folder) =>
    files > 0 ? `Wrote ${counted(files, "sheet")} in ${folder}` : "No sheet is missing.",

  week: {
    sheets: (turn) => `Sheets for turn ${turn}`,
    strays: "Other files",
    sent: (moment, isLate) => `sent on ${moment}${isLate ? ", after the deadline" : ""}`,
    actions: (count) => counted(count, "action"),
    mark: (mark) => `mark ${mark}`,
    played: "the one that is played",
    questionKey: (key) => `Answer it with an "answer" decision whose subject is "${key}".`,
    leftBehind: (names) => `Not carried over to the next turn's workbook: ${names.join(", ")}.`,
    incomplete: (inbox) => [
      `The turn waits for what is marked "!". Add or remove files in ${inbox}`,
      "To go on as things stand, add --missing-ok: whoever has no usable sheet rests.",
    ],
    choose: (player, mark) =>
      `To play one of those sheets, give --decisions a file that says: - { kind: sheet, subject: ${player}, value: ${mark} }`,
    unusedDecisions: "Some decisions apply to nothing. Correct or remove them.",
    unwritten: "Nothing was written.",
    resolved: (turn) => `Turn ${turn} is resolved.`,
  },
  alreadyResolved: [
    "Another command has just written this turn, and it was left alone.",
    "There is no need to run it again.",
  ],
  badDecisions: (line) => [
    `Line ${line} cannot be read as a decision.`,
    'Write, in UTF-8, a list like this: - { kind: excuse, subject: leon, value: "" }',
  ],
  unknownDecision: (line, kind, kinds) => [
    `Line ${line}: there is no kind of decision "${kind}".`,
    `Choose from: ${kinds.join(", ")}.`,
  ],

  replay: {
    nothing: "No turn has been resolved yet.",
    same: (turn) => `Turn ${turn}: same result.`,
    edited: (turn, edits) => `Turn ${turn}: same result, and then ${counted(edits, "edit")} by the master.`,
    differs: (turn) => `Turn ${turn}: the stored result is NOT what its files give.`,
    unplayable: (turn) => `Turn ${turn}: cannot be replayed, because of errors in a master's workbook.`,
    rowAdded: "row added",
    rowRemoved: "row removed",
  },
};
