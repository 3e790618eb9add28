import { tidyKoku } from "../board/accounts";
import type { Coded } from "../findings";
import { groupBy } from "../grouping";
import { lotFor } from "../lots";
import type { Campaign } from "../state/campaign";
import type { Player, PlayerId } from "../state/players";

/** Each player's bid and then, one for each tie, what that player adds to it. A player left out bids nothing. */
export type Bids = ReadonlyMap<PlayerId, readonly (number | undefined)[]>;

export type BidProblem = Coded<{
  /** `round` counts from 0; `most` is what the player had left to bid. */
  badBid: { player: PlayerId; round: number; most: number };
}>;

export interface Auction {
  /** A bad bid counts as none until it is mended. */
  readonly problems: readonly BidProblem[];
  /** The groups that must bid again, and the round that they have reached. */
  readonly ties: readonly { readonly players: readonly PlayerId[]; readonly round: number }[];
  /** How many bids each player is asked for, the open one of a tie included. */
  readonly rounds: ReadonlyMap<PlayerId, number>;
  /** With initiative and treasuries as the bids stand. Taking it while there are ties leaves them to the lot. */
  readonly campaign: Campaign;
}

/** R26, on a campaign as `foundCampaign` made it. */
export function holdBid(campaign: Campaign, bids: Bids): Auction {
  const { purse } = campaign.settings;
  const problems: BidProblem[] = [];
  const ties: Auction["ties"][number][] = [];
  const paid = new Map<Player, number>();
  const rounds = new Map<PlayerId, number>();

  function pay(player: Player, round: number): number {
    const bid = bids.get(player.id)?.[round] ?? 0;
    const before = paid.get(player) ?? 0;
    const most = round === 0 ? purse : tidyKoku(purse + Math.max(0, player.koku) - before);
    if (bid >= 0 && bid <= most) {
      paid.set(player, before + bid);
      return bid;
    }
    problems.push({ code: "badBid", player: player.id, round, most });
    return 0;
  }

  const byLot = (group: readonly Player[]): Player[] =>
    group
      .map((player) => ({ player, ticket: lotFor(campaign.seed, "bid", player.id)(0, 2 ** 31) }))
      .sort((a, b) => a.ticket - b.ticket)
      .map(({ player }) => player);

  function order(group: readonly Player[], round: number): Player[] {
    for (const { id } of group) rounds.set(id, round + 1);
    if (round > 0 && group.every(({ id }) => bids.get(id)?.[round] === undefined)) {
      ties.push({ players: group.map(({ id }) => id), round });
      return byLot(group);
    }
    return [...groupBy(group, (player) => pay(player, round))]
      .sort(([a], [b]) => b - a)
      .flatMap(([bid, level]) => (bid > 0 && level.length > 1 ? order(level, round + 1) : byLot(level)));
  }

  const places = new Map(order(campaign.players, 0).map((player, index) => [player, index + 1]));
  const players = campaign.players.map((player) => ({
    ...player,
    initiative: places.get(player) as number,
    koku: tidyKoku(player.koku + purse - (paid.get(player) ?? 0)),
  }));
  return { problems, ties, rounds, campaign: { ...campaign, players } };
}
