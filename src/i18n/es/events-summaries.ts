import { writeRoute } from "../../game/roads";
import { SEEN_TYPES, type SeenKind, type Sighting } from "../../game/state/knowledge";
import { ATTRIBUTES } from "../../rules/units";
import { spell } from "../../rules/words";
import type { Facts, Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";

const { number, list } = phrasing("es");

const KINDS: Record<SeenKind, string> = { troop: "tropa", army: "ejército", personality: "personalidad" };

function seen({ code, kind, type, route }: Sighting): string {
  const known = [kind && KINDS[kind], type && type !== "army" && spell(SEEN_TYPES, type)]
    .filter(Boolean)
    .join(", ");
  return `${code}${known && ` (${known})`}${route.length > 1 ? `, por la ruta ${writeRoute(route)}` : ""}`;
}

export function summaryEvents({ place, house, family, who }: Names) {
  const improvements = ({ unit, raised }: Omit<Facts<"improvements">, "code">) =>
    `${who(unit)} gasta experiencia y sube ${list(raised.map(({ attribute, value }) => `su ${spell(ATTRIBUTES, attribute)} a ${number(value)}`))}.`;

  return {
    improvements,
    improved: (event) => improvements({ unit: event.unit, raised: [event] }),
    troopsDestroyed: ({ units, station }) =>
      `Las tropas ${list(units)} quedan destruidas en ${place(station)}.`,
    sighted: ({ viewer, owner, places }) =>
      [
        `Los ${family(viewer)} han visto a estas unidades de los ${house(owner)}:`,
        ...places.map(({ station, units }) => `En ${place(station)}: ${units.map(seen).join("; ")}.`),
      ].join("\n"),
    outlook: ({ harvest, upkeep }) =>
      `Tal como están las cosas, la cosecha del turno ${harvest.turn} dará ${number(harvest.koku)} koku y el mantenimiento del turno ${upkeep.turn} costará ${number(upkeep.koku)}.`,
  } satisfies Wordings;
}
