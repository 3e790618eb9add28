import { barToLeading } from "../../rules/units";
import { fold } from "../../rules/words";
import { roadMap } from "../roads";
import type { Campaign } from "../state/campaign";
import type { Army, Block, Code, Personality, Troop, Whereabouts } from "../state/units";
import { claims, firstOf, inspect, type DataFinding, type Verdict, type Verdicts } from "./inspect";
import type { Register } from "./register";
import { unique } from "./values";

/** Those who move as one must be in one place. */
function beside(unit: Whereabouts, troop: Troop | undefined, known: Register): Verdicts<Whereabouts> {
  if (!troop || known.stations.lacks(unit.station) || known.stations.lacks(troop.station)) return {};
  const other = troop.code;
  return {
    station: unit.station !== troop.station && { code: "apart", other, station: troop.station },
    aboard: unit.aboard !== troop.aboard && { code: "outOfStep", other },
    inCastle: unit.inCastle !== troop.inCastle && { code: "outOfStep", other },
  };
}

/** R32: families of one clan may march together, and no others. */
function sameClan(unit: Troop | Personality, other: Troop | Army | undefined, known: Register): Verdict {
  const [ours, theirs] = [unit, other].map((member) => known.players.get(member?.owner ?? null)?.clan);
  if (!other || ours === undefined || theirs === undefined) return false;
  return fold(ours) !== fold(theirs) && { code: "otherClan", other: other.code };
}

function general({ code: army, general }: Army, known: Register): Verdict {
  if (general === null) return { code: "noGeneral", army };
  const leads = known.personalities.get(general)?.leads ?? null;
  if (known.troops.lacks(leads)) return false;
  const led = known.troops.get(leads);
  return (
    known.personalities.lacks(general) || (led?.army !== army && { code: "generalOutside", general, army })
  );
}

/** Armies and their leaders. */
export function checkForces(campaign: Campaign, known: Register): DataFinding[] {
  const leaders = claims<Code>();

  function leadership(person: Personality, troop: Troop): Verdict {
    if (person.captor !== null) return { code: "captiveLeads" };
    const other = leaders(troop.code, person.code);
    if (other !== undefined) return { code: "twoLeaders", troop: troop.code, other };
    const bar = barToLeading(person, troop);
    return bar ? { code: "barred", troop: troop.code, bar } : sameClan(person, troop, known);
  }

  return [
    ...inspect("armies", campaign.armies, (army) => {
      const troops = known.troopsIn(army.code).length;
      return {
        code: troops < 2 && { code: "smallArmy", army: army.code, troops },
        general: general(army, known),
      };
    }),
    ...inspect("troops", campaign.troops, (troop) => {
      const army = known.armies.get(troop.army);
      if (!army) return { army: known.armies.lacks(troop.army) };
      return { army: sameClan(troop, army, known), ...beside(troop, known.vanguard(army.code), known) };
    }),
    ...inspect("personalities", campaign.personalities, (person) => {
      const troop = known.troops.get(person.leads);
      if (!troop) return { leads: known.troops.lacks(person.leads) };
      return { leads: leadership(person, troop), ...beside(person, troop, known) };
    }),
  ];
}

/** R22, R23 */
export function checkBlocks(campaign: Campaign, known: Register): DataFinding[] {
  const neighbours = roadMap(campaign.roads).any;
  const once = unique();

  const standsAlone = (unit: Code): Verdict =>
    !known.armies.get(unit) && known.troops.get(unit)?.army !== null && { code: "notAForce", unit };

  function siege({ force, besieging: station }: Block): Verdict {
    const from = known.vanguard(force)?.station;
    if (station === null || from === undefined) return false;
    if (!neighbours(from).includes(station)) return { code: "notAdjacent", unit: force, station };
    return (
      known.settlements.get(station)?.owner === known.units.get(force)?.owner && { code: "ownSiege", station }
    );
  }

  return inspect("blocks", campaign.blocks, (block) => ({
    force: known.units.lacks(block.force) || standsAlone(block.force) || once(block.force),
    besieging: known.settlements.lacks(block.besieging) || siege(block),
    pass: firstOf(block.pass, known.players.lacks),
  }));
}
