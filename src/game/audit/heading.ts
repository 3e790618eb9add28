import type { Finding } from "../findings";
import type { Campaign, Heading } from "../state/campaign";
import { inspect, type Verdict } from "./inspect";
import type { DataProblem } from "./problems";
import { amount, count, email, filled } from "./values";

const MOMENT = /^(\d{4})-(\d\d)-(\d\d) (?:[01]\d|2[0-3]):[0-5]\d$/;

function daysIn(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

/** R39 */
function deadline(text: string): Verdict {
  const [, year = 0, month = 0, day = 0] = MOMENT.exec(text)?.map(Number) ?? [];
  return text !== "" && (day < 1 || day > daysIn(year, month)) && { code: "badDeadline", text };
}

function timeZone(text: string): Verdict {
  try {
    Intl.DateTimeFormat("en", { timeZone: text });
    return false;
  } catch {
    return { code: "badTimeZone", text };
  }
}

export function checkHeading(
  heading: Heading & Pick<Campaign, "seed" | "newClanPoints">,
): Finding<DataProblem, "heading" | "settings">[] {
  return [
    ...inspect("heading", [heading], (row) => ({
      id: filled(row.id),
      seed: filled(row.seed),
      turn: count(row.turn, 1),
      deadline: deadline(row.deadline),
      timeZone:
        (row.deadline !== "" || row.timeZone !== "") && (filled(row.timeZone) || timeZone(row.timeZone)),
      masterEmail: email(row.masterEmail),
      newClanPoints: amount(row.newClanPoints),
    })),
    ...inspect("settings", [heading.settings], ({ purse }) => ({ purse: amount(purse) })),
  ];
}
