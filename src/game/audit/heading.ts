import type { Finding } from "../findings";
import type { Campaign, Heading } from "../state/campaign";
import { inspect, type Verdict } from "./inspect";
import type { DataProblem } from "./problems";
import { amount, count, email, filled } from "./values";

/** R39. Writing the date back catches the 30th of February, which parses as a day in March. */
function deadline(text: string): Verdict {
  const written = new Date(`${text.replace(" ", "T")}Z`).toJSON() as string | null;
  return text !== "" && written?.slice(0, 16).replace("T", " ") !== text && { code: "badDeadline", text };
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
