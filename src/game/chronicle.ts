import type { GameEvent } from "./events";
import type { Resolution } from "./resolve";
import type { Campaign } from "./state/campaign";
import type { ReportLine } from "./state/knowledge";

/** What the map draws for an event. */
function markOf(event: GameEvent): Pick<ReportLine, "mark" | "unit" | "stations"> {
  switch (event.code) {
    case "marched":
      return { mark: "march", unit: event.unit, stations: event.route };
    case "retreated":
      return { mark: "retreat", unit: event.unit, stations: event.route };
    case "battle":
      return { mark: "battle", unit: event.attacker.unit, stations: [event.station] };
    case "conquest":
      return { mark: "conquest", unit: event.unit, stations: [event.station] };
    default:
      return { mark: null, unit: null, stations: [] };
  }
}

/** The next campaign with the turn's events written down, so that its reports can be issued at any time. */
export function chronicled({ campaign, events }: Resolution, word: (event: GameEvent) => string): Campaign {
  const chronicle = events.map((event) => {
    const { section, readers, step } = event;
    return { section, text: word(event), ...markOf(event), readers, step };
  });
  return { ...campaign, chronicle };
}
