import { type Effect, slotOf } from "../../rules/cards";
import { reckon, type Reckoning, type Role } from "../../rules/combat";
import { type Medium, stationsThisMonth } from "../../rules/movement";
import { fightingValue } from "../../rules/strength";
import type { Board } from "./board";
import { type CardHolder, type Individual, type Piece, stationOf, whereabouts } from "./pieces";

/** What the cards that it holds, and those played on it this turn, add. */
export function cardBonus({ cards, spells }: CardHolder, effect: Effect): number {
  let bonus = 0;
  for (const card of cards) if (card.effect === effect && slotOf(card) === effect) bonus += card.amount;
  for (const card of spells) if (card.effect === effect) bonus += card.amount;
  return bonus;
}

/** R6: At or Def with strength, cards and leader counted. */
export function valueOf(piece: Individual, stat: "attack" | "defence"): number {
  const [printed, lead] = stat === "attack" ? (["at", "leadAt"] as const) : (["def", "leadDef"] as const);
  if (piece.kind === "personality") return piece[printed] + cardBonus(piece, stat);
  return fightingValue(piece[printed], piece.strength, cardBonus(piece, stat) + (piece.leader?.[lead] ?? 0));
}

/** R11 */
export function terrainFor(board: Board, unit: Piece, role: Role): number {
  const station = stationOf(unit);
  const settlement = board.settlements.get(station);
  if (!settlement) return role === "defender" ? (board.stations.get(station)?.defence ?? 0) : 0;
  if (settlement.owner !== unit.owner) return 0;
  const castle = whereabouts(unit).inCastle ? settlement.castleDefence : 0;
  return settlement.defence + cardBonus(settlement, "defence") + castle;
}

/** R1, R2 */
export function reckoningOf(board: Board, unit: Piece, stat: "attack" | "defence", terrain = 0): Reckoning {
  const fighters = unit.kind === "army" ? unit.troops : [unit];
  const armyCards = unit.kind === "army" ? cardBonus(unit, stat) : 0;
  const values = fighters.map((fighter) => valueOf(fighter, stat));
  return reckon(values, armyCards + terrain, board.settings.rounding);
}

export const mediumOf = (unit: Piece): Medium => (whereabouts(unit).aboard ? "sea" : "land");

function movWithCards(piece: Piece): number {
  const base =
    piece.kind === "army" ? piece.troops.map(movWithCards).reduce((a, b) => Math.min(a, b)) : piece.mov;
  return Math.max(0, base + cardBonus(piece, "movement"));
}

/** R18: cards first, then the slowest troop, then the season. */
export const movementOf = (board: Board, unit: Piece, medium = mediumOf(unit)): number =>
  stationsThisMonth(
    movWithCards(unit),
    board.turn,
    unit.kind === "personality" ? "personality" : "troop",
    medium,
  );
