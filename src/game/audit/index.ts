import type { Campaign } from "../state/campaign";
import { checkCards } from "./cards";
import { checkCourt } from "./court";
import { checkBlocks, checkForces } from "./forces";
import { checkHeading } from "./heading";
import type { DataFinding } from "./inspect";
import { checkKnowledge } from "./knowledge";
import { checkLand } from "./land";
import { checkPlayers } from "./players";
import { registerOf } from "./register";
import { checkTraining } from "./training";
import { checkUnits } from "./units";

export type { DataProblem, Thing } from "./problems";

const CHECKS = [
  checkHeading,
  checkPlayers,
  checkLand,
  checkUnits,
  checkForces,
  checkBlocks,
  checkTraining,
  checkCards,
  checkCourt,
  checkKnowledge,
];

/** What is wrong in the master's own data. The turn trusts a campaign that has no errors here. */
export function checkCampaign(campaign: Campaign): DataFinding[] {
  const known = registerOf(campaign);
  return CHECKS.flatMap((check): DataFinding[] => check(campaign, known));
}
