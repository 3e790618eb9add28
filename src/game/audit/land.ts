import { fullIncome } from "../../rules/settlements";
import { roadMap } from "../roads";
import type { Campaign } from "../state/campaign";
import { NOBODY, type StationId } from "../state/land";
import { inspect, tally, type DataFinding, type Verdict } from "./inspect";
import type { Register } from "./register";
import { amount, count, unique } from "./values";

/** One verdict for each part of the map that the largest cannot reach, on the part's first station. */
function strandedParts({ stations, roads }: Campaign): Map<StationId, Verdict> {
  const neighbours = roadMap(roads).any;
  const reached = new Set<StationId>();
  const parts = stations.flatMap(({ id }) => {
    if (reached.has(id)) return [];
    const part = new Set([id]);
    for (const station of part) {
      reached.add(station);
      for (const next of neighbours(station)) part.add(next);
    }
    return [{ station: id, stations: part.size }];
  });
  const [, ...stranded] = parts.sort((a, b) => b.stations - a.stations);
  return new Map(
    stranded.map(({ station, stations }) => [
      station,
      stations === 1 ? { code: "isolated", station } : { code: "cutOff", station, stations },
    ]),
  );
}

export function checkLand(campaign: Campaign, known: Register): DataFinding[] {
  const stranded = strandedParts(campaign);
  const numbered = unique();
  const settled = unique();
  const laid = tally();

  return [
    ...inspect("stations", campaign.stations, ({ id, x, y, defence, territory }) => ({
      id: count(id, 1) || numbered(id) || stranded.get(id),
      x: amount(x, null),
      y: amount(y, null),
      defence: amount(defence, null),
      territory: territory !== NOBODY && known.players.lacks(territory),
    })),
    ...inspect("roads", campaign.roads, ({ from, to, medium }) => ({
      from: known.stations.lacks(from),
      to:
        known.stations.lacks(to) ||
        (from === to && { code: "roadToItself", station: to }) ||
        (laid(`${Math.min(from, to)} ${Math.max(from, to)} ${medium}`) > 1 && { code: "repeated" }),
    })),
    ...inspect("settlements", campaign.settlements, (settlement) => ({
      station: known.stations.lacks(settlement.station) || settled(settlement.station),
      owner: known.players.lacks(settlement.owner),
      startingOwner: known.players.lacks(settlement.startingOwner),
      income:
        amount(settlement.income) ||
        (fullIncome(settlement.type, settlement.wealth, settlement.income) === undefined && {
          code: "noIncome",
          temple: settlement.type === "temple",
        }),
      defence: amount(settlement.defence, null),
      castleDefence: amount(settlement.castleDefence),
      castleUpkeep: amount(settlement.castleUpkeep),
      siegeTurns: count(settlement.siegeTurns),
      cuts: count(settlement.cuts),
    })),
  ];
}
