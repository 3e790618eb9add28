import type { Campaign } from "../../game/state/campaign";
import type { PlayerId } from "../../game/state/players";

/** With the player's id, which names that player's files. */
export function familyNames({ players }: Campaign): (player: PlayerId) => string {
  const names = new Map(players.map(({ id, family }) => [id, `${family} (${id})`]));
  return (player) => names.get(player) ?? player;
}
