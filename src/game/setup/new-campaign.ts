import type { Campaign } from "../state/campaign";
import { SAMPLE_FAMILIES, SHADOWLANDS, someFamilies } from "./families";
import { foundCampaign, USUAL_TROOPS } from "./found";
import { generatedMap } from "./generated-map";

export interface Wishes {
  readonly seed: string;
  readonly players?: number;
  /** For each player. */
  readonly troops?: number;
  readonly shadowlands?: boolean;
}

/** A ready campaign at turn 1: the sample or, given either number, a generated one. */
export function newCampaign({ seed, players, troops, shadowlands }: Wishes): Campaign {
  const entrants = [
    ...someFamilies(players ?? SAMPLE_FAMILIES.length),
    ...(shadowlands ? [SHADOWLANDS] : []),
  ];
  return foundCampaign({ seed, entrants, map: generatedMap(seed, entrants), troops: troops ?? USUAL_TROOPS });
}
