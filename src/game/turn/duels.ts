import { strike, type Totals } from "../../rules/combat";
import { daimyoOf, isAlive, isCaptive, personalitiesAt, pieceCalled } from "../board/board";
import { type PersonalityPiece, unitOf } from "../board/pieces";
import { valueOf } from "../board/values";
import { bestow, bestowOnDaimyo } from "../court/renown";
import { holds } from "../court/titles";
import { MASTER_ONLY } from "../events";
import type { DuelKind } from "../orders/verbs";
import { fall } from "./losses";
import { report, tell, type Turn } from "./turn";

export interface Challenge {
  readonly challenger: PersonalityPiece;
  readonly target: string;
  readonly kind: DuelKind;
}

const armsOf = (duellist: PersonalityPiece, kind: DuelKind): Totals =>
  kind === "magic"
    ? { attack: duellist.magicAt, defence: duellist.magicDef }
    : { attack: valueOf(duellist, "attack"), defence: valueOf(duellist, "defence") };

/** R33 */
function cross(turn: Turn, challenger: PersonalityPiece, challenged: PersonalityPiece, kind: DuelKind): void {
  const [attacker, defender] =
    challenger.ini > challenged.ini ? [challenger, challenged] : [challenged, challenger];
  const side = (p: PersonalityPiece) => ({ unit: p.code, name: p.name, owner: p.owner, ...armsOf(p, kind) });
  const sides = { attacker: side(attacker), defender: side(defender) };
  const outcome = strike(sides.attacker, sides.defender);
  const [winner, loser] = { attacker: [attacker, defender], defender: [defender, attacker], draw: [] }[
    outcome
  ];
  tell(turn, [challenger.owner, challenged.owner], "people", {
    code: "duel",
    station: challenger.station,
    kind,
    challenger: challenger.code,
    challenged: challenged.code,
    winner: winner ? { unit: winner.code, owner: winner.owner } : null,
  });
  tell(turn, MASTER_ONLY, "people", { code: "duelWorking", kind, ...sides });
  if (!winner || !loser) return;
  winner.xp += 1;
  tell(turn, [winner.owner], "people", { code: "experienceGained", units: [winner.code] });
  fall(turn, loser, { by: winner.owner, seen: true, inDuel: true });
}

/** R47: the Emperor never fights. The best of his personalities on the station does, if there is one. */
function challengeEmperor(turn: Turn, { challenger, kind }: Challenge, emperor: PersonalityPiece): void {
  bestowOnDaimyo(turn, challenger.owner, { glory: -3 }, "challengedEmperor");
  const [yojimbo] = personalitiesAt(turn.board, emperor.station, emperor.owner)
    .filter((other) => other !== emperor)
    .sort((a, b) => armsOf(b, kind).attack - armsOf(a, kind).attack || (a.code < b.code ? -1 : 1));
  const both = [challenger.owner, emperor.owner];
  if (!yojimbo)
    return tell(turn, both, "people", {
      code: "duelRefused",
      challenger: challenger.code,
      challenged: emperor.code,
    });
  tell(turn, both, "people", { code: "yojimbo", unit: yojimbo.code, emperor: emperor.code });
  cross(turn, challenger, yojimbo, kind);
}

/** R21, the end of part 5. */
export function fightDuels(turn: Turn): void {
  const { board } = turn;
  const shamed = new Set<PersonalityPiece>();
  for (const challenge of turn.challenges) {
    const { challenger, target, kind } = challenge;
    if (!isAlive(board, challenger) || isCaptive(challenger)) continue;
    const rival = pieceCalled(board, target);
    const met = rival?.kind === "personality" && !isCaptive(rival) && rival.station === challenger.station;
    if (!met || unitOf(challenger).conduct.drew) {
      report(turn, challenger, { code: "targetAbsent", unit: challenger.code, target });
    } else if (holds(board, rival.owner, "emperor") && rival === daimyoOf(board, rival.owner)) {
      challengeEmperor(turn, challenge, rival);
    } else if (rival.duels === "refuse") {
      tell(turn, [challenger.owner, rival.owner], "people", {
        code: "duelRefused",
        challenger: challenger.code,
        challenged: rival.code,
      });
      if (!shamed.has(rival)) bestow(turn, rival, { glory: -1, honour: -1 }, "duelRefused");
      shamed.add(rival);
    } else cross(turn, challenger, rival, kind);
  }
}
