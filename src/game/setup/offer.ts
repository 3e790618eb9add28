import { drawn, lotFor } from "../lots";
import type { Campaign } from "../state/campaign";
import type { Mission } from "../state/court";

/** A mission, drawn by lot from those for its rank, for each family still in the game. */
export function offerMissions({
  seed,
  turn,
  players,
  missionList,
}: Pick<Campaign, "seed" | "turn" | "players" | "missionList">): Mission[] {
  return players
    .filter(({ eliminated, rank }) => !eliminated && rank !== "shadowlands")
    .flatMap(({ id, rank }) => {
      const fitting = missionList.filter(({ minor }) => minor === (rank === "minor"));
      const design = drawn(fitting, lotFor(seed, turn, "mission", id));
      return design
        ? [{ name: design.name, owner: id, state: "offered", until: null, progress: 0 } as const]
        : [];
    });
}
