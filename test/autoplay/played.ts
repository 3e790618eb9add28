import { autoplay } from "../../src/game/autoplay";
import type { GameEvent } from "../../src/game/events";
import { resolve } from "../../src/game/resolve";
import type { Campaign } from "../../src/game/state/campaign";
import type { Decision } from "../../src/game/state/decisions";
import type { Orders } from "../../src/game/state/orders";
import { viewFor } from "../../src/game/view";

export interface PlayedTurn {
  before: Campaign;
  orders: Record<string, Orders>;
  events: readonly GameEvent[];
  campaign: Campaign;
}

const onAutoplay = (campaign: Campaign, id: string) => autoplay(viewFor(campaign, id));

/** So many turns with every family on autoplay, unless `ordersOf` writes their orders. */
export function played(
  start: Campaign,
  turns: number,
  ordersOf = onAutoplay,
  decisionsIn = (_: Campaign): Decision[] => [],
): PlayedTurn[] {
  let before = start;
  return Array.from({ length: turns }, () => {
    const playing = before.players.filter(({ eliminated }) => !eliminated);
    const orders = Object.fromEntries(playing.map(({ id }) => [id, ordersOf(before, id)]));
    const turn = { before, orders, ...resolve(before, orders, decisionsIn(before)) };
    before = turn.campaign;
    return turn;
  });
}
