import { writeRoute } from "../../game/roads";
import { SEEN_TYPES, type SeenKind, type Sighting } from "../../game/state/knowledge";
import { ATTRIBUTES } from "../../rules/units";
import { spell } from "../../rules/words";
import type { Facts, Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";

const { number, list } = phrasing("fr");

const KINDS: Record<SeenKind, string> = { troop: "troupe", army: "armée", personality: "personnalité" };

function seen({ code, kind, type, route }: Sighting): string {
  const known = [kind && KINDS[kind], type && type !== "army" && spell(SEEN_TYPES, type)]
    .filter(Boolean)
    .join(", ");
  return `${code}${known && ` (${known})`}${route.length > 1 ? `, par l’itinéraire ${writeRoute(route)}` : ""}`;
}

export function summaryEvents({ place, house, family, who }: Names) {
  const improvements = ({ unit, raised }: Omit<Facts<"improvements">, "code">) =>
    `${who(unit)} dépense de l’expérience et porte ${list(raised.map(({ attribute, value }) => `${spell(ATTRIBUTES, attribute)} à ${number(value)}`))}.`;

  return {
    improvements,
    improved: (event) => improvements({ unit: event.unit, raised: [event] }),
    troopsDestroyed: ({ units, station }) => `Les troupes ${list(units)} sont détruites à ${place(station)}.`,
    sighted: ({ viewer, owner, places }) =>
      [
        `Les ${family(viewer)} ont vu ces unités des ${house(owner)} :`,
        ...places.map(({ station, units }) => `À ${place(station)} : ${units.map(seen).join(" ; ")}.`),
      ].join("\n"),
    outlook: ({ harvest, upkeep }) =>
      `En l’état, la récolte du tour ${harvest.turn} rapportera ${number(harvest.koku)} koku et l’entretien du tour ${upkeep.turn} en coûtera ${number(upkeep.koku)}.`,
  } satisfies Wordings;
}
