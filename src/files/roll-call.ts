/** Who has sent a sheet, and which one is played (R39). */
import { groupBy } from "../game/grouping";
import type { Campaign } from "../game/state/campaign";
import type { Decision, DecisionKind } from "../game/state/decisions";
import type { Player, PlayerId } from "../game/state/players";
import { fold } from "../rules/words";
import type { Arrival, SheetArrival, Stray } from "./intake";

export type Status =
  | "sent"
  | "missing"
  | "late"
  | "damaged"
  | "several"
  /** The master chose a sheet that is not among the files. */
  | "choiceMissing"
  | "rested"
  /** A family with no owner plays by itself, unless a sheet is sent for it or the master rests it. */
  | "automatic"
  | "notExpected";

export interface Attendance {
  readonly player: PlayerId;
  readonly status: Status;
  /** The master has yet to settle it. */
  readonly pending: boolean;
  /** Those that differ, the earliest first. */
  readonly sheets: readonly SheetArrival[];
  /** What is played if the turn goes on as it stands. */
  readonly played: SheetArrival | null;
}

export interface RollCall {
  readonly players: readonly Attendance[];
  readonly strays: readonly Stray[];
  /** Nothing waits for the master. */
  readonly complete: boolean;
}

/** Whether the family has someone to send its sheet, or has sent one all the same. */
export const isAwaited = ({ status }: Attendance): boolean =>
  status !== "automatic" && status !== "notExpected";

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
const byName = (a: Arrival, b: Arrival): number => compare(a.name, b.name);
const UNDATED = "~";
const byDate = (a: SheetArrival, b: SheetArrival): number => compare(a.sent ?? UNDATED, b.sent ?? UNDATED);

/** Copies of one sheet count once, dated by the first mail that brought one, with the most that any had changed. */
function distinct(copies: readonly SheetArrival[]): SheetArrival[] {
  return [...groupBy(copies, ({ mark }) => mark).values()]
    .map((same) => {
      const [{ sent, late }] = same.toSorted(byDate) as [SheetArrival];
      const [shown] = same.toSorted((a, b) => b.changed.length - a.changed.length || byDate(a, b)) as [
        SheetArrival,
      ];
      return { ...shown, sent, late };
    })
    .sort((a, b) => byDate(a, b) || compare(a.mark, b.mark));
}

export const isAbout = (kind: DecisionKind, player: PlayerId) => (decision: Decision) =>
  decision.kind === kind && fold(decision.subject) === fold(player);

/** By its mark, or by the name of a file that holds no other sheet of that player. */
function chosen(copies: readonly SheetArrival[], typed: string): string | undefined {
  const isMeant = ({ mark, path, name }: SheetArrival) =>
    [mark, path, name].some((text) => `/${fold(text)}`.endsWith(`/${fold(typed)}`));
  const [mark, other] = new Set(copies.filter(isMeant).map(({ mark }) => mark));
  return other ? undefined : mark;
}

function attend(player: Player, copies: readonly SheetArrival[], decisions: readonly Decision[]): Attendance {
  const sheets = distinct(copies);
  const standing = (status: Status, pending: boolean, played: SheetArrival | null = null): Attendance => ({
    player: player.id,
    status,
    pending,
    sheets,
    played,
  });
  if (player.eliminated) return standing("notExpected", false);

  const choice = decisions.findLast(isAbout("sheet", player.id));
  if (choice && fold(choice.value) === "") return standing("rested", false);
  if (choice) {
    const mark = chosen(copies, choice.value);
    const sheet = sheets.find((other) => other.mark === mark);
    return sheet ? standing("sent", false, sheet) : standing("choiceMissing", true);
  }

  const isExcused = decisions.some(isAbout("excuse", player.id));
  const [sheet, second] = sheets;
  if (!sheet && player.unowned) return standing(isExcused ? "rested" : "automatic", false);
  if (!sheet) return standing("missing", !isExcused);
  if (second) {
    const [inTime, another] = sheets.filter(({ late }) => !late);
    return standing("several", true, another || inTime?.damaged ? null : inTime);
  }
  if (sheet.late || sheet.damaged) return standing(sheet.late ? "late" : "damaged", !isExcused);
  return standing("sent", false, sheet);
}

export function rollCall(
  campaign: Campaign,
  arrivals: readonly Arrival[],
  decisions: readonly Decision[],
): RollCall {
  const sorted = arrivals.toSorted(byName);
  const strays = sorted.filter((arrival) => arrival.kind === "stray");
  const sheets = groupBy(
    sorted.filter((arrival) => arrival.kind === "sheet"),
    ({ player }) => player,
  );
  const players = campaign.players.map((player) => attend(player, sheets.get(player.id) ?? [], decisions));
  const isEmptyMonth = !players.some(isAwaited);
  const waits = players.some(({ pending }) => pending) || strays.some(({ blocks }) => blocks);
  return { players, strays, complete: !waits && !isEmptyMonth };
}
