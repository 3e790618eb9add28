import { type Accounts, accountsOf, incomeOf } from "./board/accounts";
import { pieceCalled } from "./board/board";
import { openBoard } from "./board/open";
import { stationOf, troopsOf } from "./board/pieces";
import { movementOf, reckoningOf, terrainFor } from "./board/values";
import type { Campaign } from "./state/campaign";
import type { Settlement, StationId } from "./state/land";
import type { PlayerId } from "./state/players";
import type { Code } from "./state/units";
import type { View } from "./view";

export interface UnitFigures {
  readonly attack: number;
  /** As a defender where it stands, `terrain` included. A troop inside an army has no terrain of its own. */
  readonly defence: number;
  readonly terrain: number;
  /** Stations this month. */
  readonly mov: number;
  readonly movBySea: number;
  readonly station: StationId;
  readonly troops: number;
}

/** The values of the red cells, from the code that plays the turn. */
export interface Figures {
  unit(code: Code): UnitFigures | undefined;
  income(settlement: Settlement): number | undefined;
  accounts(player: PlayerId): Accounts | undefined;
}

export function figuresOf(state: Campaign | View): Figures {
  const board = openBoard(state);
  const accounts = accountsOf(board);
  const foreign = new Set("player" in state ? state.foreignSettlements.map(({ station }) => station) : []);
  return {
    unit(code) {
      const piece = pieceCalled(board, code);
      if (!piece) return undefined;
      const station = stationOf(piece);
      const inArmy = piece.kind === "troop" && piece.army !== null;
      const terrain = inArmy || foreign.has(station) ? 0 : terrainFor(board, piece, "defender");
      return {
        attack: reckoningOf(board, piece, "attack").total,
        defence: reckoningOf(board, piece, "defence", terrain).total,
        terrain,
        mov: movementOf(board, piece, "land"),
        movBySea: movementOf(board, piece, "sea"),
        station,
        troops: troopsOf(piece).length,
      };
    },
    income: incomeOf,
    accounts: (player) => accounts.get(player),
  };
}
