import type { Coded } from "../findings";

export const MOST_PLAYERS = 400;
/** Of all the players together. */
const MOST_TROOPS = 25_000;

export const USUAL_PLAYERS = 8;
export const USUAL_TROOPS = 12;

export type SizeProblem = Coded<{
  playerCount: { most: number };
  troopCount: { most: number };
}>;

/** Why a campaign of this many players, with this many troops each, cannot be made, if it cannot. */
export function checkSize(players = USUAL_PLAYERS, troops = USUAL_TROOPS): SizeProblem | undefined {
  const isCount = (count: number, least: number, most: number) =>
    Number.isInteger(count) && count >= least && count <= most;
  if (!isCount(players, 1, MOST_PLAYERS)) return { code: "playerCount", most: MOST_PLAYERS };
  const most = Math.floor(MOST_TROOPS / players);
  return isCount(troops, 0, most) ? undefined : { code: "troopCount", most };
}
