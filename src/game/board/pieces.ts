import type { CardDesign } from "../state/cards";
import type { Settlement, StationId } from "../state/land";
import type { Player, PlayerId } from "../state/players";
import type { Army, Block, Personality, Troop } from "../state/units";

/** Pieces are the rows of a campaign while a turn is played on them: linked to each other, and changeable. */
export type Draft<T> = { -readonly [K in keyof T]: T[K] };

/** R12 */
export interface Declaration {
  readonly against: "anyone" | readonly PlayerId[] | { readonly unit: Piece | undefined };
  readonly wantsToDefend: boolean;
}

/** What a unit has done so far this turn. */
export interface Conduct {
  movSpent: number;
  declaration: Declaration | null;
  /** The step in which it reached its station; 0 if it began there. */
  arrived: number;
  cameFrom: StationId | null;
  fought: boolean;
  drew: boolean;
  /** R8: it left the battlefield, and cannot be attacked again. */
  withdrew: boolean;
  beaten: PlayerId[];
}

export const atRest = (): Conduct => ({
  movSpent: 0,
  declaration: null,
  arrived: 0,
  cameFrom: null,
  fought: false,
  drew: false,
  withdrew: false,
  beaten: [],
});

export interface CardHolder {
  cards: CardDesign[];
  /** Cards played on it, which last until the turn ends. */
  spells: CardDesign[];
}

export interface BlockPiece extends Draft<Block> {
  lifted: boolean;
}

interface Standing extends CardHolder {
  conduct: Conduct;
  block: BlockPiece | null;
}

interface Placed extends Standing {
  heldBy: BlockPiece[];
}

export interface TroopPiece extends Draft<Omit<Troop, "army" | "heldBy">>, Placed {
  readonly kind: "troop";
  army: ArmyPiece | null;
  leader: PersonalityPiece | null;
}

export interface PersonalityPiece extends Draft<Omit<Personality, "leads" | "heldBy">>, Placed {
  readonly kind: "personality";
  leads: TroopPiece | null;
}

export interface ArmyPiece extends Draft<Army>, Standing {
  readonly kind: "army";
  readonly troops: TroopPiece[];
  /** How many of them each family has. */
  readonly contingents: Map<PlayerId, number>;
  /** R32: the troop around which it formed this turn, and whose `Acción 2` it takes. */
  founder: TroopPiece | null;
  /** R32: the troop that was left when it dissolved this turn. */
  survivor: TroopPiece | null;
}

export type Individual = TroopPiece | PersonalityPiece;
export type Force = TroopPiece | ArmyPiece;
export type Piece = Individual | ArmyPiece;

export interface SettlementPiece extends Draft<Settlement>, CardHolder {}

export interface PlayerPiece extends Draft<Player> {
  hand: CardDesign[];
}

export const troopsOf = (piece: Piece): readonly TroopPiece[] =>
  piece.kind === "army" ? piece.troops : piece.kind === "troop" ? [piece] : [];

/** Everyone who goes where this piece goes: its troops and their leaders. */
export function membersOf(piece: Piece): Individual[] {
  if (piece.kind === "personality") return [piece];
  const members: Individual[] = [];
  for (const troop of troopsOf(piece)) {
    members.push(troop);
    if (troop.leader) members.push(troop.leader);
  }
  return members;
}

/** The army, lone troop or lone personality that a piece moves and fights as. */
export function unitOf(piece: Piece): Piece {
  if (piece.kind === "army") return piece.survivor ? unitOf(piece.survivor) : piece;
  if (piece.kind === "troop") return piece.army ?? piece;
  return piece.leads ? unitOf(piece.leads) : piece;
}

/** The piece whose station, ship and castle stand for the whole unit's. */
export const whereabouts = (piece: Piece): Individual =>
  piece.kind === "army" ? (piece.troops[0] as TroopPiece) : piece;

export const stationOf = (piece: Piece): StationId => whereabouts(piece).station;

/** The players with a stake in a unit. Only an army of two families has several. */
export const ownersOf = (piece: Piece): PlayerId[] =>
  piece.kind === "army" ? [...new Set([piece.owner, ...piece.contingents.keys()])] : [piece.owner];

export function enrol(troop: TroopPiece, army: ArmyPiece): void {
  troop.army = army;
  army.troops.push(troop);
  army.contingents.set(troop.owner, (army.contingents.get(troop.owner) ?? 0) + 1);
}

export function discharge(troop: TroopPiece, { troops, contingents }: ArmyPiece): void {
  troop.army = null;
  troops.splice(troops.indexOf(troop), 1);
  const left = (contingents.get(troop.owner) ?? 0) - 1;
  if (left > 0) contingents.set(troop.owner, left);
  else contingents.delete(troop.owner);
}
