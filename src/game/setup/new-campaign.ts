import { lotFor } from "../lots";
import type { Campaign } from "../state/campaign";
import { holdBid } from "./bid";
import { SHADOWLANDS, someFamilies } from "./families";
import { foundCampaign, INVENTED } from "./found";
import { generatedMap } from "./generated-map";
import { SAMPLE_MAP } from "./sample-map";
import { checkSize, USUAL_PLAYERS, USUAL_TROOPS } from "./size";

export interface Wishes {
  readonly seed: string;
  readonly players?: number;
  /** For each player. */
  readonly troops?: number;
  readonly shadowlands?: boolean;
}

/** A ready campaign at turn 1: the sample or, given either number, a generated one. The numbers must pass `checkSize`. */
export function newCampaign({ seed, players, troops, shadowlands }: Wishes): Campaign {
  const refusal = checkSize(players, troops);
  if (refusal) throw new RangeError(`${refusal.code} is limited to ${refusal.most}`);

  const isSample = players === undefined && troops === undefined;
  const entrants = [...someFamilies(players ?? USUAL_PLAYERS), ...(shadowlands ? [SHADOWLANDS] : [])];
  const campaign = foundCampaign({
    seed,
    name: isSample ? "Campaña de ejemplo" : "Campaña generada",
    notice: INVENTED,
    entrants,
    map: isSample ? SAMPLE_MAP : generatedMap(seed, entrants),
    troops: troops ?? USUAL_TROOPS,
  });
  const lot = lotFor(seed, "bids");
  const bids = new Map(entrants.map(({ id }) => [id, [lot(0, campaign.settings.purse / 2)]]));
  return holdBid(campaign, bids).campaign;
}
