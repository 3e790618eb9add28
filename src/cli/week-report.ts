/** The week as the command line tells it: as lines for the master, and as data for programs. */
import { join } from "node:path";
import type { SheetArrival } from "../files/intake";
import type { Attendance, RollCall } from "../files/roll-call";
import { ISSUED, MAIL, masterFileName, RECEIVED } from "../files/turn-folder";
import { agendaOf, isUnanswered, type Matter } from "../game/agenda";
import type { GameEvent } from "../game/events";
import type { Campaign } from "../game/state/campaign";
import type { Texts } from "../i18n/languages";
import { findingData } from "./workbooks";

const indent = (line: string): string => `  ${line}`;

export const whereIs = (folder: string, turn: number, { cli }: Texts): string[] =>
  cli.whereIs(join(folder, masterFileName(turn)), join(folder, ISSUED), join(folder, MAIL));

/** Warnings are the player's business, and are left to `check`. */
function sheetLines(sheet: SheetArrival, { sheets, played, pending }: Attendance, texts: Texts): string[] {
  const { week } = texts.cli;
  const actions = sheet.orders.units.flatMap(({ action1, action2 }) => [action1, action2]).filter(Boolean);
  const facts = [
    week.actions(actions.length),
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

function attendanceLines(attendance: Attendance, texts: Texts): string[] {
  const { pending, player, status, sheets } = attendance;
  const heading = `${flag(pending)}${player}: ${texts.intake.status[status]}`;
  const lines = sheets.flatMap((sheet) => sheetLines(sheet, attendance, texts));
  if (sheets.length === 1) return [`${heading} · ${lines[0]}`, ...lines.slice(1).map(indent)];
  return [heading, ...lines.map(indent).map(indent)];
}

export const rollLines = (roll: RollCall, turn: number, texts: Texts): string[] => [
  texts.cli.week.sheets(turn),
  ...roll.players.flatMap((attendance) => attendanceLines(attendance, texts)),
  ...strayLines(roll, texts),
];

/** What the master can do about an incomplete roll. */
export function waitingLines({ players }: RollCall, folder: string, { cli: { week } }: Texts): string[] {
  const [sheet] = players.flatMap(({ pending, sheets }) => (pending ? sheets.slice(-1) : []));
  return [
    ...week.incomplete(join(folder, RECEIVED)),
    ...(sheet ? [week.choose(sheet.player, sheet.mark)] : []),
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

export function eventLines(events: readonly GameEvent[], campaign: Campaign, texts: Texts): string[] {
  const word = texts.events(campaign);
  const linesOf = ({ events: told }: Matter): string[] => {
    const [title = "", ...details] = told.map(word).join("\n").split("\n");
    const keys = told.filter(isUnanswered).map(({ key }) => texts.cli.week.questionKey(key));
    return [title, ...[...details, ...keys].map(indent)].map(indent);
  };
  const titles = { ...texts.reportTab.sections, ...texts.weekTab.headings };
  return [...agendaOf(events)].flatMap(([heading, matters]) => [
    "",
    titles[heading],
    ...matters.flatMap(linesOf),
  ]);
}
