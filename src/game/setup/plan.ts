import { checkHeading } from "../audit/heading";
import { checkIdentities } from "../audit/players";
import type { DataProblem } from "../audit/problems";
import type { Coded, Finding } from "../findings";
import type { BidProblem } from "./bid";
import { allotDomains } from "./domains";
import { headingOf, type Plan } from "./found";
import { checkSize, type SizeProblem } from "./size";

export type SetupProblem = DataProblem | SizeProblem | BidProblem | Coded<{ noDomain: { player: string } }>;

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

  const housed = new Set(allotDomains(map, entrants).values());
  const homeless = entrants.flatMap((entrant, index): PlanFinding[] =>
    housed.has(entrant)
      ? []
      : [
          {
            gravity: "illegal",
            problem: { code: "noDomain", player: entrant.id },
            list: "players",
            index,
            field: "id",
          },
        ],
  );
  return [...checkHeading(headingOf(plan)), ...checkIdentities(entrants), ...homeless];
}
