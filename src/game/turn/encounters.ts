import { actsBefore, type Board, initiativeOf, isAlive, unitsAt } from "../board/board";
import { ownersOf, type Piece, stationOf, unitOf } from "../board/pieces";
import { codeNumber } from "../codes";
import { exceeds } from "../../rules/combat";
import type { PlayerId } from "../state/players";
import { battle, workingOf } from "./battle";
import { declarersBeside } from "./sight";
import type { Turn } from "./turn";

export function declaredAgainst({ conduct: { declaration } }: Piece, player: PlayerId | null): boolean {
  const against = declaration?.against;
  return against === "anyone" || (Array.isArray(against) && against.includes(player));
}

function named({ conduct: { declaration } }: Piece, foe: Piece): boolean {
  const against = declaration?.against;
  return (
    typeof against === "object" &&
    "unit" in against &&
    against.unit !== undefined &&
    unitOf(against.unit) === foe
  );
}

/** R16: a force that would take its station from this owner, were nobody left there. */
export const claims = (force: Piece, owner: PlayerId | null): boolean =>
  force.kind !== "personality" &&
  force.owner !== owner &&
  !force.conduct.drew &&
  (declaredAgainst(force, owner) || (owner !== null && force.conduct.beaten.includes(owner)));

/** R15: a lone personality defends its own settlement once the troops are gone. */
function assaults(board: Board, force: Piece, { owner }: Piece): boolean {
  const station = stationOf(force);
  return (
    board.settlements.get(station)?.owner === owner &&
    claims(force, owner) &&
    unitsAt(board, station).every((unit) => unit.owner !== owner || unit.kind === "personality")
  );
}

/** R8, R12, R15: whether a unit seeks a fight with another on its station. */
function seeks(board: Board, unit: Piece, foe: Piece): boolean {
  if (!unit.conduct.declaration || unit.conduct.drew || foe.conduct.withdrew || unit.owner === foe.owner)
    return false;
  const isSought =
    foe.kind === "personality"
      ? unit.kind !== "personality" && (named(unit, foe) || assaults(board, unit, foe))
      : named(unit, foe) || declaredAgainst(unit, foe.owner);
  return isSought && !ownersOf(unit).some((owner) => ownersOf(foe).includes(owner));
}

/** R13: the attacker and the defender, given that `unit` has declared. */
function roles(board: Board, unit: Piece, foe: Piece): [attacker: Piece, defender: Piece] {
  if (!seeks(board, foe, unit)) return [unit, foe];
  const lead = unit.conduct.arrived - foe.conduct.arrived;
  if (lead !== 0) return lead > 0 ? [unit, foe] : [foe, unit];
  const [better, worse] =
    initiativeOf(board, unit.owner) < initiativeOf(board, foe.owner) ? [unit, foe] : [foe, unit];
  return better.conduct.declaration?.wantsToDefend ? [worse, better] : [better, worse];
}

/** R14, R15: troops before personalities, then the highest total defence, then the lower code number. */
function hardestFirst(board: Board, foes: readonly Piece[]): Piece[] {
  return foes
    .map((foe) => ({ foe, defence: workingOf(board, foe, "defender").defence.total }))
    .sort(
      (a, b) =>
        Number(a.foe.kind === "personality") - Number(b.foe.kind === "personality") ||
        Number(exceeds(b.defence, a.defence)) - Number(exceeds(a.defence, b.defence)) ||
        codeNumber(a.foe.code) - codeNumber(b.foe.code) ||
        actsBefore(board)(a.foe, b.foe),
    )
    .map(({ foe }) => foe);
}

/** R14: the arriver fights its targets one at a time. Then those who declared against it attack. */
export function encounter(turn: Turn, arriver: Piece): void {
  const { board } = turn;
  // An army worn down to one troop goes on as that troop (R32).
  const unit = () => unitOf(arriver);
  const stands = () => isAlive(board, unit()) && !unit().conduct.withdrew;
  while (stands()) {
    const others = unit().conduct.declaration ? unitsAt(board, stationOf(unit()), unit().owner) : [];
    const targets = others.filter((foe) => seeks(board, unit(), foe));
    // A victory may bare the personalities of a settlement, so the targets are looked for again.
    for (const target of hardestFirst(board, targets)) {
      if (stands() && seeks(board, unit(), target)) battle(turn, ...roles(board, unit(), target));
    }
    if (targets.length > 0) continue;
    const [assailant] = declarersBeside(turn, unit())
      .filter((foe) => seeks(board, foe, unit()))
      .sort(actsBefore(board));
    if (!assailant) return;
    battle(turn, assailant, unit());
  }
}
