import type { StationId } from "../../game/state/land";
import type { House, PlayerId } from "../../game/state/players";
import type { View } from "../../game/view";
import type { Texts } from "../../i18n/languages";

export const familyOf = ({ houses }: View, player: PlayerId): string =>
  houses.find(({ id }) => id === player)?.family ?? player;

/** The other families still in the game. */
export const othersOf = ({ houses, player }: View): House[] =>
  houses.filter(({ id, eliminated }) => id !== player.id && !eliminated);

export function placeOf({ stations }: Pick<View, "stations">, station: StationId): string {
  const name = stations.find(({ id }) => id === station)?.name;
  return name ? `${name} (${station})` : String(station);
}

export function objectiveName({ objectives }: Texts["courtTab"], objective: number): string | undefined {
  const [name] = objectives[objective - 1] ?? [];
  return name && `${objective}. ${name}`;
}
