import { combat, type Combat, type Reckoning, type Role, type Totals } from "../../rules/combat";
import type { LossRule } from "../../rules/settings";
import { QUARTER } from "../../rules/strength";
import { type Board, pieceCalled } from "../board/board";
import { openBoard } from "../board/open";
import { type Piece, stationOf, troopsOf, unitOf } from "../board/pieces";
import { reckoningOf, terrainFor } from "../board/values";
import { rehearse } from "../check";
import type { Campaign } from "../state/campaign";
import type { StationId } from "../state/land";
import { NO_ORDERS, type Orders } from "../state/orders";
import type { Code } from "../state/units";
import { actionsOf } from "../turn/actions";
import { takeLosses } from "../turn/losses";
import { beginTurn } from "../turn/turn";
import type { View } from "../view";

/** The pieces as a battle would find them. */
export interface Field {
  /** Sets them out afresh, since a trial battle kills. */
  readonly setOut: () => Board;
  /** Settlements that are not on the board. They shelter none of its units (R11). */
  readonly foreign: ReadonlySet<StationId>;
}

export const fieldOf = (campaign: Campaign): Field => ({
  setOut: () => openBoard(campaign),
  foreign: new Set(),
});

/** A player's units at the end of their marches. Whatever comes after the fighting is left out (R21). */
export function fieldAfter(view: View, orders: Orders): Field {
  const stopped = {
    ...view,
    trainings: [],
    troops: view.troops.map((troop) => ({ ...troop, resupplyLeft: 0 })),
  };
  const settlements = orders.settlements.map((row) => ({ ...row, action: "", target: "" }));
  return {
    setOut: () =>
      rehearse(stopped, { ...NO_ORDERS, units: orders.units, settlements }, (turn, rows) =>
        actionsOf(turn, rows).filter(({ slot, order }) => slot === 1 || order.announced),
      )[0].board,
    foreign: new Set(view.foreignSettlements.map(({ station }) => station)),
  };
}

export interface Strength {
  readonly attack: Reckoning;
  readonly defence: Reckoning;
  readonly terrain: number;
  readonly totals: Totals;
}

export function strengthOf({ foreign }: Field, board: Board, unit: Piece, role: Role): Strength {
  const terrain = foreign.has(stationOf(unit)) ? 0 : terrainFor(board, unit, role);
  const [attack, defence] = [
    reckoningOf(board, unit, "attack"),
    reckoningOf(board, unit, "defence", terrain),
  ];
  return { attack, defence, terrain, totals: { attack: attack.total, defence: defence.total } };
}

export const otherRole = (role: Role): Role => (role === "attacker" ? "defender" : "attacker");

export type Result = "win" | "draw" | "loss";

export interface Outcome extends Combat {
  readonly sides: Readonly<Record<Role, Totals>>;
  readonly result: Result;
}

/** R4, R5, from the side of whoever has `role`. */
export function outcomeOf(own: Totals, role: Role, foe: Totals, rule: LossRule): Outcome {
  const sides = role === "attacker" ? { attacker: own, defender: foe } : { attacker: foe, defender: own };
  const { winner, lost } = combat(sides.attacker, sides.defender, rule);
  return { sides, winner, lost, result: winner === "draw" ? "draw" : winner === role ? "win" : "loss" };
}

export interface BattleForecast extends Outcome {
  readonly strength: Strength;
  /** R7: losses are taken in quarters of a troop. Which troops lose them is left to the lot. */
  readonly quarters: { readonly had: number; readonly lost: number };
}

/** The battle of the unit that `code` fights as, against an enemy with these totals. */
export function forecastBattle(
  field: Field,
  code: Code,
  role: Role,
  foe: Totals,
): BattleForecast | undefined {
  const board = field.setOut();
  const piece = pieceCalled(board, code);
  if (!piece) return undefined;
  const unit = unitOf(piece);
  const strength = strengthOf(field, board, unit, role);
  const outcome = outcomeOf(strength.totals, role, foe, board.settings.losses);

  const troops = [...troopsOf(unit)];
  const quarters = () => troops.reduce((sum, troop) => sum + troop.strength / QUARTER, 0);
  const had = quarters();
  takeLosses(beginTurn(board), unit, {
    share: outcome.lost[role],
    byGroup: outcome.result === "draw",
    foe: unit,
  });
  return { ...outcome, strength, quarters: { had, lost: had - quarters() } };
}
