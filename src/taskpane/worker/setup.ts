import type { Auction } from "../../game/setup/bid";
import { type Blueprint, drawUp } from "../../game/setup/blueprint";
import type { PlanFinding } from "../../game/setup/plan";
import type { House, Player } from "../../game/state/players";

export interface Bidding extends Omit<Auction, "campaign"> {
  /** By initiative. */
  readonly players: readonly Player[];
}

export interface Assessment {
  readonly findings: readonly PlanFinding[];
  /** In the order of the form. */
  readonly houses: readonly House[];
  readonly bidding?: Bidding;
}

/** The campaign itself stays in the worker: copying it out at every keystroke would slow the form. */
export function assessSetup(blueprint: Blueprint): Assessment {
  const { findings, houses, auction } = drawUp(blueprint);
  if (!auction) return { findings, houses };
  const { campaign, ...bidding } = auction;
  const players = campaign.players.toSorted((a, b) => a.initiative - b.initiative);
  return { findings, houses, bidding: { ...bidding, players } };
}
