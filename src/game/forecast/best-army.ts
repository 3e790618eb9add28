import { exceeds, reckon, type Totals } from "../../rules/combat";
import { type Board, familyAt } from "../board/board";
import { type Piece, type TroopPiece, whereabouts } from "../board/pieces";
import { valueOf } from "../board/values";
import type { Code } from "../state/units";

/** Its totals leave out terrain and an army's own cards, which do not depend on who is in it. */
export interface Muster extends Totals {
  readonly troops: readonly Code[];
}

type Musters = Readonly<Record<"all" | keyof Totals, Muster>>;

/**
 * The armies that a unit's owner could form where it stands: with every troop, and with those that give the
 * best attack and the best defence. Of all armies of one size the strongest has the best troops (R1), so
 * only one of each size need be tried.
 */
export function bestArmies(board: Board, unit: Piece): Musters | undefined {
  const { station, aboard } = whereabouts(unit);
  const troops = familyAt(board, station, unit.owner).filter(
    (piece): piece is TroopPiece => piece.kind === "troop" && piece.aboard === aboard,
  );
  if (troops.length < 2) return undefined;

  function muster(chosen: readonly TroopPiece[]): Muster {
    const total = (stat: keyof Totals) =>
      reckon(
        chosen.map((troop) => valueOf(troop, stat)),
        0,
        board.settings.rounding,
      ).total;
    return { troops: chosen.map(({ code }) => code), attack: total("attack"), defence: total("defence") };
  }

  function bestAt(stat: keyof Totals): Muster {
    const ranked = troops.toSorted((a, b) => valueOf(b, stat) - valueOf(a, stat));
    return ranked
      .map((_, last) => muster(ranked.slice(0, last + 1)))
      .reduce((best, larger) => (exceeds(best[stat], larger[stat]) ? best : larger));
  }

  return { all: muster(troops), attack: bestAt("attack"), defence: bestAt("defence") };
}
