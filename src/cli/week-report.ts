/** The week as the command line tells it: as lines for the master, and as data for programs. */
import { join } from "node:path";
import type { SheetArrival } from "../files/intake";
import type { Attendance, RollCall } from "../files/roll-call";
import { ISSUED, MAIL, masterFileName } from "../files/turn-folder";
import type { GameEvent } from "../game/events";
import { groupBy } from "../game/grouping";
import type { Campaign } from "../game/state/campaign";
import { SECTIONS } from "../game/state/knowledge";
import type { Texts } from "../i18n/languages";
import { meanings } from "../rules/words";
import { findingData } from "./workbooks";

const indent = (line: string): string => `  ${line}`;

export const whereIs = (folder: string, turn: number, { cli }: Texts): string[] =>
  cli.whereIs(join(folder, masterFileName(turn)), join(folder, ISSUED), join(folder, MAIL));

/** Warnings are the player's business, and are left to `check`. */
function sheetLines(sheet: SheetArrival, { sheets, played, pending }: Attendance, texts: Texts): string[] {
  const { week } = texts.cli;
  const facts = [
    sheet.sent && week.sent(sheet.sent, sheet.late),
    (pending || sheets.length > 1) && week.mark(sheet.mark),
    sheets.length > 1 && sheet === played && week.played,
  ];
  const faults = [
    ...sheet.findings
      .filter(({ gravity }) => gravity !== "warning")
      .map(({ sheet, cell, gravity, what }) => `${sheet}!${cell}  ${texts.gravity[gravity]}: ${what}`),
    ...sheet.changed.map((change) => `${change.sheet}!${change.cell}  ${texts.intake.changed(change)}`),
  ];
  return [[sheet.name, ...facts].filter(Boolean).join(" · "), ...faults.map(indent)];
}

const flag = (waits: boolean): string => (waits ? "! " : "  ");

export const strayLines = ({ strays }: RollCall, { cli }: Texts): string[] => [
  ...(strays.length > 0 ? ["", cli.week.strays] : []),
  ...strays.map(({ name, advice, blocks }) => `${flag(blocks)}${name}: ${advice.join(" ")}`),
];

export function rollLines(roll: RollCall, turn: number, texts: Texts): string[] {
  return [
    texts.cli.week.sheets(turn),
    ...roll.players.flatMap((attendance) => [
      `${flag(attendance.pending)}${attendance.player}: ${texts.intake.status[attendance.status]}`,
      ...attendance.sheets
        .flatMap((sheet) => sheetLines(sheet, attendance, texts))
        .map(indent)
        .map(indent),
    ]),
    ...strayLines(roll, texts),
  ];
}

export const rollData = ({ players, strays, complete }: RollCall) => ({
  complete,
  players: players.map(({ player, status, pending, sheets, played }) => ({
    player,
    status,
    pending,
    sheets: sheets.map((sheet) => ({
      file: sheet.name,
      mark: sheet.mark,
      sent: sheet.sent,
      late: sheet.late,
      played: sheet === played,
      findings: sheet.findings.map(findingData),
      changed: sheet.changed.map(({ row, column, ...change }) => change),
    })),
  })),
  strays: strays.map(({ name, code, advice: [what, mend], blocks }) => ({
    file: name,
    code,
    what,
    mend,
    blocks,
  })),
});

/** Orders that simply went as written. They are in the chronicle and in `--json`, and would bury the rest. */
const isRoutine = ({ code, section }: GameEvent): boolean =>
  section === "orders" &&
  !["orderVoid", "orderFailed", "overruled", "sheetMissing", "decisionUnused"].includes(code);

export function eventLines(events: readonly GameEvent[], campaign: Campaign, texts: Texts): string[] {
  const { week } = texts.cli;
  const word = texts.events(campaign);
  const linesOf = (event: GameEvent): string[] => {
    const [title = "", ...details] = word(event).split("\n");
    if (event.code === "question" && event.answer === null) details.push(week.questionKey(event.key));
    return [title, ...details.map(indent)].map(indent);
  };
  const sections = groupBy(
    events.filter((event) => !isRoutine(event)),
    ({ section }) => section,
  );
  return meanings(SECTIONS).flatMap((section) => {
    const lines = sections.get(section)?.flatMap(linesOf);
    return lines ? ["", week.sections[section], ...lines] : [];
  });
}
