import { barToLeading } from "../../rules/units";
import { pieceCalled, sameClan, unitsAt } from "../board/board";
import {
  type Force,
  ownersOf,
  type PersonalityPiece,
  type Piece,
  stationOf,
  type TroopPiece,
  troopsOf,
  unitOf,
  whereabouts,
} from "../board/pieces";
import { isCode } from "../codes";
import { type Illegal, illegal } from "../problems";
import { detach, enlist, takeCommand } from "../turn/armies";
import { report } from "../turn/turn";
import type { Command, Deed, UnitOrder } from "./order";
import { familiar, noSuchUnit } from "./reading";

function barTo(
  leader: PersonalityPiece,
  { code: troop, leader: other, ...profile }: TroopPiece,
): Illegal | undefined {
  if (other) return { code: "alreadyLed", troop, leader: other.code };
  const bar = barToLeading(leader, profile);
  return bar && { code: bar === "horse" ? "needsHorse" : "wrongSchool", troop };
}

/** A personality leads the troop that it names or, naming an army, the first there that it may. */
function lead({ turn }: Command, leader: PersonalityPiece, host: Force): Deed {
  const troop = troopsOf(host).find(
    (candidate) => candidate.owner === leader.owner && !barTo(leader, candidate),
  );
  if (troop) return () => takeCommand(turn, leader, troop);
  const bar = host.kind === "troop" ? barTo(leader, host) : undefined;
  throw illegal("target", bar ?? { code: "noTroopToLead", army: host.code });
}

function barToMeeting(unit: Piece, host: Piece): Illegal | undefined {
  const [here, there, other] = [stationOf(unit), stationOf(host), host.code];
  if (here !== there) return { code: "apart", other, here, there };
  return whereabouts(unit).aboard === whereabouts(host).aboard ? undefined : { code: "oneAboard", other };
}

/** Another family's force: whether it is there shows only when the order is carried out (R20). */
function joinKin({ turn, board, knows, unit, target, warn }: Command, force: Force): Deed {
  const seen = knows.sighting(target);
  if (seen && !sameClan(board, unit.owner, seen.owner))
    throw illegal("target", { code: "otherClan", other: seen.code });
  if (!seen) warn("target", { code: "neverSeen", unit: target });
  return () => {
    const found = pieceCalled(board, target);
    const host = found && unitOf(found);
    if (
      host &&
      host.kind !== "personality" &&
      sameClan(board, unit.owner, host.owner) &&
      !barToMeeting(force, host)
    ) {
      enlist(turn, force, host);
    } else report(turn, unit, { code: "targetAbsent", unit: unit.code, target });
  };
}

/** R32 */
export const join: UnitOrder = {
  class: { group: "movement", kind: "grouping" },
  fromWithin: true,
  reads: ["target"],

  judge(command) {
    const { turn, board, knows, unit, target } = command;
    const host = familiar(command, target);
    const within = unitOf(unit);
    if (host && host !== unit && unitOf(host) === within && within.kind === "army" && within.founder) {
      // Two troops that each name the other have got what they asked for.
      return () => undefined;
    }
    if (within !== unit)
      throw illegal("action", { code: "insideForce", unit: unit.code, force: within.code });
    if (!host) {
      const hasKin = [...board.houses.keys()].some(
        (id) => id !== unit.owner && sameClan(board, unit.owner, id),
      );
      if (unit.kind !== "personality" && isCode(target) && (hasKin || knows.sighting(target)))
        return joinKin(command, unit);
      throw noSuchUnit(command, "target", target);
    }
    if (unitOf(host) === unit) throw illegal("target", { code: "alreadyJoined", other: host.code });
    if (host.kind === "personality") throw illegal("target", { code: "joinsForcesOnly", other: host.code });
    const bar = barToMeeting(unit, host);
    if (bar) throw illegal("target", bar);
    if (unit.kind === "personality") return lead(command, unit, host);
    return () => enlist(turn, unit, host.kind === "troop" ? (host.army ?? host) : host);
  },

  candidates: ({ board, unit }) =>
    unitsAt(board, stationOf(unit))
      .filter((other) => other !== unit && ownersOf(other).includes(unit.owner))
      .flatMap((other): readonly Piece[] => (unit.kind === "personality" ? troopsOf(other) : [other]))
      .map(({ code }) => ({ target: code })),
};

export const leave: UnitOrder = {
  class: { group: "movement", kind: "grouping" },
  fromWithin: true,
  reads: [],

  judge({ turn, knows, unit }) {
    if (unit.kind !== "army" && unitOf(unit) !== unit) return () => detach(turn, unit);
    // The last two troops of an army may both ask to leave it.
    if (knows.view.troops.some(({ code, army }) => code === unit.code && army !== null))
      return () => undefined;
    throw illegal("action", { code: "nothingToLeave" });
  },
};
