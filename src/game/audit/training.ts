import { TRAINING } from "../../rules/settlements";
import { fold } from "../../rules/words";
import type { Campaign } from "../state/campaign";
import type { StationId } from "../state/land";
import { inspect, tally, type DataFinding, type Verdict } from "./inspect";
import type { Register } from "./register";
import { profile, uncapped } from "./units";
import { amount, count, listable } from "./values";

/** R28 */
export function checkTraining({ players, catalogue, trainings }: Campaign, known: Register): DataFinding[] {
  const trainers = new Set(players.flatMap(({ id, family, clan }) => [id, family, clan].map(fold))).add("");
  const name = listable();
  const trainees = tally();

  function room(station: StationId): Verdict {
    const settlement = known.settlements.get(station);
    const most = (settlement && TRAINING[settlement.type]) ?? 0;
    return trainees(station) > most && { code: "overTraining", station, most };
  }

  return [
    ...inspect("catalogue", catalogue, (design) => ({
      name: name(design.name),
      onlyFor: !trainers.has(fold(design.onlyFor)) && { code: "nobodyTrains", name: design.onlyFor },
      ...profile(design, uncapped),
      cost: amount(design.cost),
      turns: count(design.turns, 1),
    })),
    ...inspect("trainings", trainings, ({ station, owner, design, turnsLeft }) => ({
      station: known.settlements.lacks(station) || room(station),
      owner: known.players.lacks(owner) || known.notOwn(station, known.settlements.get(station), owner),
      design: known.catalogue.lacks(design),
      turnsLeft: count(turnsLeft, 1),
    })),
  ];
}
