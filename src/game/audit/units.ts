import { FULL_STRENGTH, resupply, STRENGTHS } from "../../rules/strength";
import { MOST_ATTRIBUTE } from "../../rules/units";
import { codeKey, codeLetters, codeNumber, isCode, writeCode } from "../codes";
import { roadMap } from "../roads";
import type { Campaign } from "../state/campaign";
import type { Army, Code, Personality, Profile, Troop, Whereabouts } from "../state/units";
import { claims, firstOf, inspect, type DataFinding, type Verdict, type Verdicts } from "./inspect";
import type { Register } from "./register";
import { amount, count, filled } from "./values";

/** The book caps a personality's attributes. A troop's only stop growing there (R10), so more is a warning. */
const capped = (value: number): Verdict => amount(value, 0, MOST_ATTRIBUTE);
export const uncapped = (value: number): Verdict =>
  amount(value) || (value > MOST_ATTRIBUTE && { code: "aboveScale", value, most: MOST_ATTRIBUTE });

export const profile = (unit: Profile, scale: (value: number) => Verdict): Verdicts<Profile> => ({
  at: scale(unit.at),
  def: scale(unit.def),
  mov: count(unit.mov) || scale(unit.mov),
  magicAt: scale(unit.magicAt),
  magicDef: scale(unit.magicDef),
  diplo: scale(unit.diplo),
  honour: scale(unit.honour),
  upkeep: amount(unit.upkeep),
});

/** R31: troops, armies and personalities share one run of numbers, so `la7`, `La7` and `la07` clash. */
function codeCheck(): (unit: Code, isArmy: boolean) => Verdict {
  const taken = claims<Code>();
  return (unit, isArmy) => {
    const number = codeNumber(codeKey(unit));
    if (!isCode(unit) || !Number.isSafeInteger(number + 1))
      return filled(unit) || { code: "badCode", text: unit };
    const expected = writeCode(codeLetters(unit), number, isArmy);
    const other = taken(codeKey(expected), unit);
    if (other !== undefined) return { code: "codeTaken", unit, other };
    return unit !== expected && { code: "codeStyle", unit, expected };
  };
}

function resupplying({ strength, resupplyLeft }: Troop): Verdict {
  const most = resupply(FULL_STRENGTH - strength)?.turns ?? Infinity;
  return count(resupplyLeft) || (resupplyLeft > most && { code: "needlessResupply", most });
}

/** Each troop, army and personality on its own. */
export function checkUnits(campaign: Campaign, known: Register): DataFinding[] {
  const bySea = roadMap(campaign.roads).sea;
  const code = codeCheck();

  const allegiance = (unit: Troop | Army | Personality) => ({
    owner: known.players.lacks(unit.owner),
    rank: amount(unit.rank, null),
  });

  function whereabouts({ station, aboard, inCastle, heldBy, heldFrom }: Whereabouts): Verdicts<Whereabouts> {
    const heldFromAfar = (force: Code): Verdict => {
      const at = known.vanguard(force)?.station ?? station;
      return at !== station && { code: "apart", other: force, station: at };
    };
    return {
      station: known.stations.lacks(station),
      aboard:
        aboard &&
        (inCastle ? { code: "aboardInCastle" } : bySea(station).length === 0 && { code: "noSea", station }),
      inCastle: inCastle && !known.settlements.get(station)?.castle && { code: "noCastle", station },
      heldBy: firstOf(heldBy, (force) => known.blocks.lacks(force) || heldFromAfar(force)),
      heldFrom: known.stations.lacks(heldFrom),
    };
  }

  return [
    ...inspect("personalities", campaign.personalities, (person) => ({
      code: code(person.code, false),
      ...allegiance(person),
      ...whereabouts(person),
      ...profile(person, capped),
      ini: capped(person.ini),
      glory: capped(person.glory),
      xp: count(person.xp),
      leadAt: amount(person.leadAt, null),
      leadDef: amount(person.leadDef, null),
      captor:
        known.players.lacks(person.captor) ||
        (person.captor === person.owner && { code: "samePlayer", player: person.owner }),
    })),
    ...inspect("armies", campaign.armies, (army) => ({ code: code(army.code, true), ...allegiance(army) })),
    ...inspect("troops", campaign.troops, (troop) => ({
      code: code(troop.code, false),
      ...allegiance(troop),
      ...whereabouts(troop),
      ...profile(troop, uncapped),
      strength: !STRENGTHS.some((strength) => strength === troop.strength) && {
        code: "badStrength",
        value: troop.strength,
      },
      xp: count(troop.xp),
      resupplyLeft: resupplying(troop),
    })),
  ];
}
