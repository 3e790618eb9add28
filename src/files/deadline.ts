/** R39. A moment is the wall clock of the campaign's time zone, `2027-01-08 23:59`, so moments compare as text. */
import type { Heading } from "../game/state/campaign";

const WEEK = 7 * 24 * 60 * 60 * 1000;

export function momentOf(date: Date, { timeZone }: Pick<Heading, "timeZone">): string {
  const parts = new Intl.DateTimeFormat("en", {
    timeZone: timeZone || "UTC",
    hourCycle: "h23",
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
    hour: "2-digit",
    minute: "2-digit",
  }).formatToParts(date);
  const { year, month, day, hour, minute } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value]),
  );
  return `${year}-${month}-${day} ${hour}:${minute}`;
}

/** The deadline's own minute is in time. */
export const isLate = (sent: string, { deadline }: Pick<Heading, "deadline">): boolean =>
  deadline !== "" && sent > deadline;

/** The same hour a week on, whatever the clocks do in between. */
export const nextDeadline = (deadline: string): string =>
  deadline && momentOf(new Date(Date.parse(`${deadline.replace(" ", "T")}Z`) + WEEK), { timeZone: "UTC" });
