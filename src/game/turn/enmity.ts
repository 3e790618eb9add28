/** What a declaration comes to: whom a unit fights, and what it lays claim to. */
import { type Board, hasTroopsAt, isAlive } from "../board/board";
import { ownersOf, type Piece, stationOf, unitOf } from "../board/pieces";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";

function declaredAgainst({ conduct: { declaration } }: Piece, player: PlayerId | null): boolean {
  const against = declaration?.against;
  return against === "anyone" || (Array.isArray(against) && against.includes(player));
}

/** R12, R32: the unit that a declaration names, or the survivor of that army. */
export function quarryOf({ conduct: { declaration } }: Piece): Piece | undefined {
  const against = declaration?.against;
  return typeof against === "object" && "unit" in against && against.unit ? unitOf(against.unit) : undefined;
}

/** R8: one that has retreated cannot be attacked again this turn. */
export const canBeFoughtAt = (board: Board, unit: Piece, station: StationId): boolean =>
  isAlive(board, unit) && !unit.conduct.withdrew && stationOf(unit) === station;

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
    !hasTroopsAt(board, station, owner)
  );
}

/** R8, R12, R15: whether a unit seeks a fight with another on its station. */
export function seeks(board: Board, unit: Piece, foe: Piece): boolean {
  if (!unit.conduct.declaration || unit.conduct.drew) return false;
  const isNamed = quarryOf(unit) === foe;
  const isSought =
    foe.kind === "personality"
      ? unit.kind !== "personality" && (isNamed || assaults(board, unit, foe))
      : isNamed || declaredAgainst(unit, foe.owner);
  return isSought && !ownersOf(unit).some((owner) => ownersOf(foe).includes(owner));
}
