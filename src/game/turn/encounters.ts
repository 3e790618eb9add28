import { type Board, initiativeOf, isAlive, playersAt } from "../board/board";
import { type Piece, stationOf, unitOf } from "../board/pieces";
import type { StationId } from "../state/land";
import { battle } from "./battle";
import { canBeFoughtAt, seeks } from "./enmity";
import { type Field, openField } from "./field";
import type { Turn } from "./turn";

/** R13: the attacker and the defender, given that one of the two has declared. */
function roles(board: Board, unit: Piece, foe: Piece): [attacker: Piece, defender: Piece] {
  if (!seeks(board, foe, unit)) return [unit, foe];
  if (!seeks(board, unit, foe)) return [foe, unit];
  const lead = unit.conduct.arrived - foe.conduct.arrived;
  if (lead !== 0) return lead > 0 ? [unit, foe] : [foe, unit];
  const [better, worse] =
    initiativeOf(board, unit.owner) < initiativeOf(board, foe.owner) ? [unit, foe] : [foe, unit];
  return better.conduct.declaration?.wantsToDefend ? [worse, better] : [better, worse];
}

/** A station has a field from the moment when two players first share it. */
function fieldJoinedBy({ board, fields }: Turn, unit: Piece, station: StationId): Field | undefined {
  if (fields.has(station)) fields.get(station)?.list(unit);
  else if (playersAt(board, station).length > 1) fields.set(station, openField(board, station));
  return fields.get(station);
}

/** R14: the arriver fights its targets one at a time. Then those who declared against it attack. */
export function encounter(turn: Turn, arriver: Piece): void {
  const { board } = turn;
  // An army worn down to one troop goes on as that troop (R32).
  const unit = () => unitOf(arriver);
  if (!isAlive(board, unit())) return;
  const station = stationOf(unit());
  const field = fieldJoinedBy(turn, unit(), station);
  while (field && canBeFoughtAt(board, unit(), station)) {
    const foe = field.nextTarget(unit()) ?? field.nextAssailant(arriver);
    if (!foe) return;
    battle(turn, ...roles(board, unit(), foe));
    field.list(unit());
    field.list(unitOf(foe));
  }
}
