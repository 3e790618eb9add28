import { strengthsAfter } from "../../rules/strength";
import { readWord } from "../../rules/words";
import { pickUp, relocate } from "../board/board";
import {
  type Individual,
  type PersonalityPiece,
  type Piece,
  type TroopPiece,
  troopsOf,
  unitOf,
} from "../board/pieces";
import { codeKey, codeNumber } from "../codes";
import { groupBy } from "../grouping";
import { shuffled } from "../lots";
import { endOf } from "../roads";
import { type Fate, FATES } from "../state/decisions";
import type { PlayerId } from "../state/players";
import { regroup, unlink } from "./armies";
import { liftBlock } from "./blocks";
import { wayHome } from "./retreat";
import { seeDestroyed } from "./sight";
import { decided, lot, tell, type Turn } from "./turn";

export function remove(turn: Turn, piece: Individual): void {
  liftBlock(turn, piece);
  unlink(piece);
  pickUp(turn.board, piece);
  turn.board.pieces.delete(codeKey(piece.code));
}

/** R9: a personality dies, unless the master has turned that into an escape or a capture. */
export function fall(
  turn: Turn,
  personality: PersonalityPiece,
  { by, seen = false, inDuel = false }: { by: PlayerId; seen?: boolean; inDuel?: boolean },
): void {
  const { code: unit, name, owner, station } = personality;
  const force = unitOf(personality);
  // Nobody is the captive of his own family.
  const possible = (fate: Fate | undefined) => (fate === "capture" && by === owner ? undefined : fate);
  const fate = decided(turn, "fate", unit, (value) => possible(readWord(FATES, value))) ?? "death";
  const readers = seen || fate === "capture" ? [owner, by] : [owner];
  tell(turn, readers, "people", {
    code: "personalityFell",
    unit,
    name,
    owner,
    station,
    fate,
    by: fate === "capture" ? by : null,
  });
  unlink(personality);
  if (force.kind === "army" && force.troops.length > 1) regroup(turn, force);
  if (fate === "death") {
    turn.killings.push({ victim: personality, by, inDuel });
    if (seen) seeDestroyed(turn, personality, [by]);
    return remove(turn, personality);
  }
  // R42: one that escapes reaches its nearest settlement at once.
  const refuge = fate === "escape" ? wayHome(turn.board, personality, null) : undefined;
  relocate(turn.board, personality, refuge ? endOf(refuge) : station);
  Object.assign(personality.conduct, { fought: true, drew: true, withdrew: true });
  personality.aboard &&= !refuge;
  if (fate === "capture") {
    personality.captor = by;
    pickUp(turn.board, personality);
  }
}

/** Sets a troop's strength. At none it is destroyed, and its leader falls with it (R9). */
export function wearDown(turn: Turn, troop: TroopPiece, strength: number, by: PlayerId): void {
  const { code: unit, owner, station, leader, army } = troop;
  const readers = [owner, army?.owner ?? null];
  troop.strength = strength;
  if (strength > 0) return tell(turn, readers, "battles", { code: "troopWeakened", unit, strength });
  tell(turn, readers, "battles", { code: "troopDestroyed", unit, station });
  remove(turn, troop);
  if (leader) fall(turn, leader, { by });
}

/** R7: first the troops that the master names, then the rest by lot. */
function orderOfFalling(turn: Turn, force: Piece, foe: Piece): TroopPiece[] {
  const troops = troopsOf(force).toSorted(
    (a, b) => codeNumber(a.code) - codeNumber(b.code) || (a.code < b.code ? -1 : 1),
  );
  const chosen = decided(turn, "losses", force.code, (value) => {
    const picks = value
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map((typed) => troops.find(({ code }) => codeKey(code) === codeKey(typed)));
    return picks.every((pick) => pick !== undefined) ? picks : undefined;
  });
  return [...new Set([...(chosen ?? []), ...shuffled(troops, lot(turn, "losses", force.code, foe.code))])];
}

/** R8 */
const groupsOf = (troops: readonly TroopPiece[]) =>
  groupBy(troops, ({ type, mounted }) => `${type} ${mounted}`).values();

export function takeLosses(
  turn: Turn,
  unit: Piece,
  { share, byGroup, foe }: { share: number; byGroup: boolean; foe: Piece },
): void {
  if (share === 0) return;
  if (unit.kind === "personality") {
    // R15: it takes no partial losses.
    if (share === 1) fall(turn, unit, { by: foe.owner, seen: true });
    return;
  }
  const troops = orderOfFalling(turn, unit, foe);
  for (const group of byGroup ? groupsOf(troops) : [troops]) {
    const after = strengthsAfter(
      group.map(({ strength }) => strength),
      share,
    );
    group.forEach((troop, index) => {
      const strength = after[index] as number;
      if (strength < troop.strength) wearDown(turn, troop, strength, foe.owner);
    });
  }
  if (unit.kind === "army") regroup(turn, unit);
}
