import { meanings } from "../rules/words";
import { isCode } from "./codes";
import { type GameEvent, isMishap } from "./events";
import type { Resolution } from "./resolve";
import { readScroll, writeScroll } from "./scroll";
import type { Campaign } from "./state/campaign";
import { type ChronicleLine, type ReportLine, type Section, SECTIONS } from "./state/knowledge";
import { improvements, outlooks, sightings, withLossesTogether } from "./summaries";

/** What the map draws for an event, and the unit that the pane leads to. */
function markOf(event: GameEvent): Pick<ReportLine, "mark" | "unit" | "stations"> {
  switch (event.code) {
    case "marched":
      return { mark: "march", unit: event.unit, stations: event.route };
    case "retreated":
      return { mark: "retreat", unit: event.unit, stations: event.route };
    case "battle":
      return { mark: "battle", unit: event.attacker.unit, stations: [event.station] };
    case "battleWorking":
      return { mark: "defence", unit: event.defender.unit, stations: [event.station] };
    case "conquest":
      return { mark: "conquest", unit: event.unit, stations: [event.station] };
    default: {
      const unit = "unit" in event ? event.unit.replace(/\s/g, "") : "";
      return { mark: null, unit: isCode(unit) ? unit : null, stations: [] };
    }
  }
}

/** The master reads these a family at a time, and the rest as they happened. */
const BY_FAMILY: readonly Section[] = ["mishaps", "orders", "sightings", "accounts"];

/** Leaves out what another line says better. */
function worthTelling({ campaign, events }: Resolution): GameEvent[] {
  const forces = new Set([...campaign.troops, ...campaign.armies].map(({ code }) => code));
  const isSaidElsewhere = (event: GameEvent) =>
    event.code === "improved" ||
    (event.code === "letterEnded" && event.end === "delivered") ||
    (event.code === "blockLifted" && !forces.has(event.unit));
  return events.filter((event) => !isSaidElsewhere(event));
}

/** Twenty-two lines of print. A spreadsheet's row can be made no taller than that, with a heading and a seal. */
const PAGE = /(?:.{0,95}(?:\r\n|\s|$)|.{95}){1,22}/gu;

const pagesOf = (text: string): string[] => text.match(PAGE)?.flatMap((page) => page.trim() || []) ?? [];

function pagesOfScroll(line: string): string[] {
  const scroll = readScroll(line);
  return pagesOf(scroll.text).map((text) => writeScroll({ ...scroll, text }));
}

function linesOf(event: GameEvent, worded: string): ChronicleLine[] {
  const { readers, step } = event;
  const section = isMishap(event) ? "mishaps" : event.section;
  const pages = section === "letters" ? pagesOfScroll(worded) : pagesOf(worded);
  return pages.map((text) => ({ section, text, ...markOf(event), readers, step }));
}

/** The next campaign with the turn written down in reading order, so that its reports can be issued at any time. */
export function chronicled(resolution: Resolution, word: (event: GameEvent) => string): Campaign {
  const { campaign, events } = resolution;
  const told = [
    ...withLossesTogether(worthTelling(resolution)),
    ...improvements(events),
    ...sightings(campaign),
    ...outlooks(campaign),
  ];
  const sections = meanings(SECTIONS);
  const initiatives = new Map(campaign.players.map(({ id, initiative }) => [id, initiative]));
  const familyOf = ({ section, readers: [reader = ""] }: ChronicleLine) =>
    BY_FAMILY.includes(section) ? (initiatives.get(reader) ?? 0) : 0;
  const chronicle = told
    .flatMap((event) => linesOf(event, word(event)))
    .sort((a, b) => sections.indexOf(a.section) - sections.indexOf(b.section) || familyOf(a) - familyOf(b));
  return { ...campaign, chronicle };
}
