import { actsBefore, type Board, initiativeOf, isAlive, unitsAt } from "../board/board";
import { ownersOf, type Piece, stationOf, unitOf } from "../board/pieces";
import { reckoningOf, terrainFor } from "../board/values";
import { codeNumber } from "../codes";
import { exceeds } from "../../rules/combat";
import type { PlayerId } from "../state/players";
import { battle } from "./battle";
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
  if (ownersOf(unit).some((owner) => ownersOf(foe).includes(owner))) return false;
  if (foe.kind !== "personality") return named(unit, foe) || declaredAgainst(unit, foe.owner);
  return unit.kind !== "personality" && (named(unit, foe) || assaults(board, unit, foe));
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
function hardest(board: Board, foes: readonly Piece[]): Piece | undefined {
  const defence = (foe: Piece) =>
    reckoningOf(board, foe, "defence", terrainFor(board, foe, "defender")).total;
  const stronger = (a: Piece, b: Piece) => Number(exceeds(defence(a), defence(b)));
  return foes.toSorted(
    (a, b) =>
      Number(a.kind === "personality") - Number(b.kind === "personality") ||
      stronger(b, a) - stronger(a, b) ||
      codeNumber(a.code) - codeNumber(b.code) ||
      actsBefore(board)(a, b),
  )[0];
}

/** R14: the arriver fights its targets one at a time. Then those who declared against it attack. */
export function encounter(turn: Turn, arriver: Piece): void {
  const { board } = turn;
  for (;;) {
    // An army worn down to one troop goes on as that troop (R32).
    const unit = unitOf(arriver);
    if (!isAlive(board, unit) || unit.conduct.withdrew) return;
    const others = unitsAt(board, stationOf(unit)).filter(({ owner }) => owner !== unit.owner);
    const target = hardest(
      board,
      others.filter((foe) => seeks(board, unit, foe)),
    );
    const [assailant] = target ? [] : others.filter((foe) => seeks(board, foe, unit)).sort(actsBefore(board));
    if (target) battle(turn, ...roles(board, unit, target));
    else if (assailant) battle(turn, assailant, unit);
    else return;
  }
}
