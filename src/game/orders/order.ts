import type { ActionClass } from "../../rules/action-pairs";
import { tidyKoku } from "../board/accounts";
import type { Board } from "../board/board";
import type { Force, PersonalityPiece, Piece, PlayerPiece } from "../board/pieces";
import type { Knowledge } from "../knowledge";
import { type Doubtful, illegal } from "../problems";
import type { Turn } from "../turn/turn";

/** One player's order at the moment when it comes up. */
export interface Scene {
  readonly turn: Turn;
  readonly board: Board;
  readonly player: PlayerPiece;
  readonly knows: Knowledge;
  readonly warn: (field: string, problem: Doubtful) => void;
}

/** The two cells that follow an action. */
export interface Wording {
  readonly target: string;
  readonly detail: string;
}

export type ActionSlot = 1 | 2;

export interface Command extends Scene, Wording {
  readonly unit: Piece;
  readonly slot: ActionSlot;
}

/** Carries out an order that has been found legal. */
export type Deed = () => void;

/**
 * A kind of order. The checker and the turn run the same `judge`, the first on the player's view and
 * the second on the whole campaign. So that an objection gives away no secret, `judge` looks only at the
 * player's own pieces and at `knows`; only its deed may look at the rest of the board.
 */
export interface UnitOrder {
  readonly class: ActionClass;
  /** R21: announced before anyone moves, whichever slot it is in, and carried out in its own part of the turn. */
  readonly announced?: true;
  /** A troop in an army, or a leader in a troop, may do it too. */
  readonly fromWithin?: true;
  readonly reads: readonly (keyof Wording)[];
  /** Throws an Objection unless the order is legal. */
  readonly judge: (command: Command) => Deed;
  /** The wordings worth offering, which `judge` then sifts. An order that reads no cell needs none. */
  readonly candidates?: (command: Command) => Partial<Wording>[];
}

export function forceIn({ unit }: Command): Force {
  if (unit.kind === "personality") throw illegal("action", { code: "forcesOnly" });
  return unit;
}

export function personalityIn({ unit }: Command): PersonalityPiece {
  if (unit.kind !== "personality") throw illegal("action", { code: "personalitiesOnly" });
  return unit;
}

/** R20: an order that the treasury cannot pay is void. Returns the payment. */
export function bill({ player }: Scene, field: string, cost: number): Deed {
  if (cost > 0 && cost > player.koku) throw illegal(field, { code: "cannotPay", cost, koku: player.koku });
  return () => {
    player.koku = tidyKoku(player.koku - cost);
  };
}
