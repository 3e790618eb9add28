import { FULL_STRENGTH, resupply } from "../../rules/strength";
import type { TroopPiece } from "../board/pieces";
import type { StationId } from "../state/land";
import type { Situation } from "./situation";
import { goTo } from "./travel";

const SPENT = 50;

/** A troop that is half gone leaves an army that can spare it. */
export function dismissSpent({ units, draft, seat }: Situation): void {
  for (const army of units) {
    if (army.kind !== "army" || army.troops.length < 3 || seat === undefined) continue;
    const spent = army.troops.find(
      ({ strength, leader, owner }) => strength <= SPENT && !leader && owner === army.owner,
    );
    if (spent) draft.order(spent, "leave");
  }
}

/** Says whether the troop is kept from other duties by its wounds. */
function recover(situation: Situation, troop: TroopPiece): boolean {
  const { board, draft, purse, seat } = situation;
  if (troop.resupplyLeft > 0) return true;
  const price = resupply(FULL_STRENGTH - troop.strength);
  if (!price?.turns || seat === undefined) return false;
  if (board.settlements.has(troop.station)) return purse.spend(price.koku) && draft.order(troop, "resupply");
  goTo(situation, troop, (station) => board.settlements.has(station));
  return true;
}

/** Sends the wounded to resupply and keeps a troop in each castle. Returns the lone troops left over. */
export function postGarrisons(situation: Situation): TroopPiece[] {
  const { board, draft, units } = situation;
  const guarded = new Set<StationId>();
  const troops = units.filter((unit) => unit.kind === "troop");

  return troops
    .sort((a, b) => Number(b.inCastle) - Number(a.inCastle) || b.def - a.def)
    .filter((troop) => {
      if (recover(situation, troop)) return false;
      const { station, aboard, inCastle } = troop;
      if (aboard || guarded.has(station) || !board.settlements.get(station)?.castle) return true;
      guarded.add(station);
      if (!inCastle) draft.order(troop, "enterCastle");
      return false;
    });
}
