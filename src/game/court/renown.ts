import { withinScale } from "../../rules/units";
import { allPersonalities, daimyoOf } from "../board/board";
import type { PersonalityPiece } from "../board/pieces";
import { codeNumber } from "../codes";
import type { Cause } from "../events";
import type { PlayerId } from "../state/players";
import type { Code } from "../state/units";
import { tell, type Turn } from "../turn/turn";

export type Renown = Readonly<Partial<Record<"glory" | "honour" | "xp", number>>>;

/** R34: adds to a personality's glory, honour and experience, and tells its player what really changed. */
export function bestow(turn: Turn, personality: PersonalityPiece, change: Renown, cause: Cause): void {
  const { code: unit, name, owner } = personality;
  const glory = withinScale(personality.glory + (change.glory ?? 0)) - personality.glory;
  const honour = withinScale(personality.honour + (change.honour ?? 0)) - personality.honour;
  const xp = Math.max(0, personality.xp + (change.xp ?? 0)) - personality.xp;
  personality.glory += glory;
  personality.honour += honour;
  personality.xp += xp;
  if (glory || honour || xp)
    tell(turn, [owner], "people", { code: "renown", unit, name, glory, honour, xp, cause });
}

/** R34: the most glorious of a family, and of equals the incumbent. */
export function foremost(
  family: readonly PersonalityPiece[],
  incumbent: Code | null,
): PersonalityPiece | undefined {
  const reigns = ({ code }: PersonalityPiece) => Number(code === incumbent);
  return family.toSorted(
    (a, b) => b.glory - a.glory || reigns(b) - reigns(a) || codeNumber(a.code) - codeNumber(b.code),
  )[0];
}

/** R34: what names no one falls on the daimyo or, if he has just died, on his successor. */
export function bestowOnDaimyo(turn: Turn, player: PlayerId, change: Renown, cause: Cause): void {
  const { board } = turn;
  const family = () => allPersonalities(board).filter(({ owner }) => owner === player);
  const daimyo = daimyoOf(board, player) ?? foremost(family(), null);
  if (daimyo) bestow(turn, daimyo, change, cause);
}

export const gloryOf = ({ board }: Turn, player: PlayerId): number => daimyoOf(board, player)?.glory ?? 0;
