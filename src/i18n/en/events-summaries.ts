import { writeRoute } from "../../game/roads";
import { SEEN_TYPES, type Sighting } from "../../game/state/knowledge";
import { ATTRIBUTES } from "../../rules/units";
import { spell } from "../../rules/words";
import type { Facts, Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";

const { number, list } = phrasing("en");

function seen({ code, kind, type, route }: Sighting): string {
  const known = [kind, type && type !== "army" && spell(SEEN_TYPES, type)].filter(Boolean).join(", ");
  return `${code}${known && ` (${known})`}${route.length > 1 ? `, by the route ${writeRoute(route)}` : ""}`;
}

export function summaryEvents({ place, house, family, who }: Names) {
  const improvements = ({ unit, raised }: Omit<Facts<"improvements">, "code">) =>
    `${who(unit)} spends experience and raises ${list(raised.map(({ attribute, value }) => `${spell(ATTRIBUTES, attribute)} to ${number(value)}`))}.`;

  return {
    improvements,
    improved: (event) => improvements({ unit: event.unit, raised: [event] }),
    troopsDestroyed: ({ units, station }) => `Troops ${list(units)} are destroyed at ${place(station)}.`,
    sighted: ({ viewer, owner, places }) =>
      [
        `The ${family(viewer)} have seen these units of the ${house(owner)}:`,
        ...places.map(({ station, units }) => `At ${place(station)}: ${units.map(seen).join("; ")}.`),
      ].join("\n"),
    outlook: ({ harvest, upkeep }) =>
      `As things stand, the harvest of turn ${harvest.turn} will bring ${number(harvest.koku)} koku and the upkeep of turn ${upkeep.turn} will cost ${number(upkeep.koku)}.`,
  } satisfies Wordings;
}
