/** The set-up form, as the master types it, and the campaign that comes of it. */
import { readNumber } from "../../rules/numbers";
import { DEFAULT_SETTINGS } from "../../rules/settings";
import type { Campaign, Heading } from "../state/campaign";
import type { House } from "../state/players";
import { type Auction, holdBid } from "./bid";
import { type Applicant, entrantsOf } from "./applicants";
import { SHADOWLANDS } from "./families";
import { foundCampaign, housesOf, INVENTED, type Plan } from "./found";
import { generatedMap } from "./generated-map";
import { checkPlan, type PlanFinding } from "./plan";
import { SAMPLE_MAP } from "./sample-map";

/** What a new campaign takes from a master's workbook. */
export type OwnTables = Pick<
  Campaign,
  "name" | "settings" | "stations" | "roads" | "settlements" | "catalogue" | "deck" | "missionList"
>;

export interface Blueprint extends Pick<Heading, "name" | "deadline" | "timeZone" | "masterEmail"> {
  readonly seed: string;
  readonly applicants: readonly Applicant[];
  readonly shadowlands: boolean;
  readonly map: "sample" | "generated" | OwnTables;
  readonly troops: string;
  readonly purse: string;
}

const numberIn = (typed: string): number => readNumber(typed) ?? NaN;

function planOf({ applicants, shadowlands, map, troops, purse, name, ...heading }: Blueprint): Plan {
  const entrants = [...entrantsOf(applicants), ...(shadowlands ? [SHADOWLANDS] : [])];
  const isOurs = typeof map === "string";
  return {
    ...heading,
    name: name.trim() || undefined,
    masterEmail: heading.masterEmail.trim(),
    notice: isOurs ? INVENTED : "",
    settings: { ...(isOurs ? DEFAULT_SETTINGS : map.settings), purse: numberIn(purse) },
    entrants,
    map: map === "sample" ? SAMPLE_MAP : map === "generated" ? generatedMap(heading.seed, entrants) : map,
    troops: numberIn(troops),
  };
}

export interface Prospect {
  readonly findings: readonly PlanFinding[];
  /** In the order of the form, with what was left blank filled in. */
  readonly houses: readonly House[];
  /** Held only once there are no findings. */
  readonly auction?: Auction;
}

export function drawUp(blueprint: Blueprint): Prospect {
  const plan = planOf(blueprint);
  const findings = checkPlan(plan);
  const houses = housesOf(plan.entrants);
  if (findings.length > 0) return { findings, houses };
  const bids = plan.entrants.map(({ id }, index) => {
    const typed = blueprint.applicants[index]?.bids ?? [];
    return [id, typed.map((bid) => (bid.trim() === "" ? undefined : numberIn(bid)))] as const;
  });
  return { findings, houses, auction: holdBid(foundCampaign(plan), new Map(bids)) };
}
