import { narrator } from "../narrator";
import { battleEvents } from "./events-battles";
import { courtEvents } from "./events-court";
import { intrigueEvents } from "./events-intrigue";
import { summaryEvents } from "./events-summaries";
import { warfareEvents } from "./events-warfare";

export const events = narrator((names) => ({
  ...warfareEvents(names),
  ...battleEvents(names),
  ...intrigueEvents(names),
  ...courtEvents(names),
  ...summaryEvents(names),
}));
