import type { SetupProblem } from "../../game/setup/plan";
import type { Advice, Catalogue } from "../catalogue";
import { audit } from "./audit";

export const setup: Catalogue<SetupProblem, Advice> = {
  ...audit,
  playerCount: ({ most }) => [
    "A campaign cannot be made with that number of players.",
    `Choose a whole number from 1 to ${most}.`,
  ],
  troopCount: ({ most }) => [
    "A campaign cannot be made with that number of troops.",
    `With these players, choose a whole number from 0 to ${most} for each.`,
  ],
  noDomain: ({ player }) => [
    `This map has no land left for ${player}.`,
    "Use a generated map, remove players or, in your own tables, share the settlements among more owners.",
  ],
  noDesigns: ({ player }) => [
    `Your catalogue has no troop that ${player} may train.`,
    "Add one for that clan or for everyone, or start with no troops.",
  ],
  badBid: ({ player, most }) => [`${player} cannot bid that amount.`, `Enter from 0 to ${most} koku.`],
};
