import { checkHeading } from "../audit/heading";
import { inspect } from "../audit/inspect";
import { checkIdentities } from "../audit/players";
import type { DataProblem } from "../audit/problems";
import { unique } from "../audit/values";
import type { Coded, Finding } from "../findings";
import type { PlayerId } from "../state/players";
import { mayTrain } from "../view";
import type { BidProblem } from "./bid";
import { allotDomains } from "./domains";
import { headingOf, housesOf, type Plan } from "./found";
import { checkSize, type SizeProblem } from "./size";

export type SetupProblem =
  DataProblem | SizeProblem | BidProblem | Coded<Record<"noDomain" | "noDesigns", { player: PlayerId }>>;

/** In `players` the index is the entrant's; in `heading` the field is the plan's. */
export type PlanFinding = Finding<SetupProblem, "players" | "heading" | "settings">;

/** What stands between a plan and a sound campaign. The master's own tables answer to `checkCampaign`. */
export function checkPlan(plan: Plan): PlanFinding[] {
  const { entrants, troops, map } = plan;
  const size = checkSize(entrants.filter(({ rank }) => rank !== "shadowlands").length, troops);
  if (size) {
    const field = size.code === "playerCount" ? "entrants" : "troops";
    return [{ gravity: "illegal", problem: size, list: "heading", index: 0, field }];
  }

  const houses = housesOf(entrants);
  const housed = new Set([...allotDomains(map, entrants).values()].map(({ id }) => id));
  const lacking = houses.flatMap((house, index): PlanFinding[] => {
    const armed = troops === 0 || (map.catalogue?.some((design) => mayTrain(house, design)) ?? true);
    if (housed.has(house.id) && armed) return [];
    const problem = { code: armed ? "noDomain" : "noDesigns", player: house.id } as const;
    return [{ gravity: "illegal", problem, list: "players", index, field: "id" }];
  });
  // Each family's codes start from 1, so here two cannot share their letters.
  const once = unique();
  const clashes = inspect("players", houses, ({ letters }) => ({ letters: once(letters) }));
  return [...checkHeading(headingOf(plan)), ...checkIdentities(houses), ...clashes, ...lacking];
}
