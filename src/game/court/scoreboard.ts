import type { Player, PlayerId } from "../state/players";

/** All that is published of a player each year. Objectives stay secret. */
export interface Standing {
  /** Players with equal points share a place. */
  readonly place: number;
  readonly player: PlayerId;
  readonly family: string;
  readonly clan: string;
  readonly points: number;
  readonly eliminated: boolean;
}

export function standings(players: readonly Player[]): Standing[] {
  const ranked = players
    .filter(({ rank }) => rank !== "shadowlands")
    .sort((a, b) => b.points - a.points || a.initiative - b.initiative);
  return ranked.map(({ id, family, clan, points, eliminated }) => ({
    place: ranked.findIndex((other) => other.points === points) + 1,
    player: id,
    family,
    clan,
    points,
    eliminated,
  }));
}
