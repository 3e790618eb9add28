import type { SettlementType, Wealth } from "../../rules/settlements";
import type { Campaign } from "../state/campaign";
import type { Settlement, StationId } from "../state/land";
import type { PlayerId } from "../state/players";

/** The settlements of one owner make a domain, which set-up gives whole to one family. */
export type GameMap = Pick<Campaign, "stations" | "roads" | "settlements">;

const DEFENCES: Record<SettlementType, number> = { village: 0, town: 1, city: 2, capital: 2, temple: 1 };

/** R24: the table has no row for a temple. */
const TEMPLE_INCOME = 12;

/** A settlement of our own maps, where every city and capital has a castle. */
export function settle(
  station: StationId,
  owner: PlayerId | null,
  type: SettlementType,
  wealth: Wealth,
): Settlement {
  const castle = type === "city" || type === "capital";
  return {
    station,
    owner,
    startingOwner: owner,
    type,
    wealth,
    income: type === "temple" ? TEMPLE_INCOME : 0,
    defence: DEFENCES[type],
    castle,
    castleDefence: castle ? 2 : 0,
    castleUpkeep: castle ? 8 : 0,
    siegeTurns: 0,
    cuts: 0,
  };
}

/** R11: what each terrain of our own maps gives a defender. */
export const TERRAINS = {
  llanura: 0,
  arrozal: 0,
  costa: 0,
  isla: 0,
  mar: 0,
  yermo: 0,
  bosque: 1,
  colina: 1,
  pantano: 1,
  río: 1,
  montaña: 2,
  paso: 3,
} as const;
export type Terrain = keyof typeof TERRAINS;
