import { readWord } from "../../rules/words";
import { allPersonalities, sameClan, settlementsOf } from "../board/board";
import { groupBy } from "../grouping";
import type { PlayerId } from "../state/players";
import { ANSWERS } from "../state/units";
import { regroup } from "../turn/armies";
import { handOver } from "../turn/conquest";
import { bringBack } from "../turn/letters";
import { remove } from "../turn/losses";
import { ask, tell, tellEveryone, type Turn } from "../turn/turn";
import { release } from "./captives";
import { bestowOnDaimyo, foremost } from "./renown";
import { depose, holds, invest, isWorthy, titleOf } from "./titles";
import { endPact } from "./treaties";

/** R34 */
export function chooseDaimyos(turn: Turn): void {
  const families = groupBy(allPersonalities(turn.board), ({ owner }) => owner);
  for (const player of turn.board.players.values()) {
    const daimyo = foremost(families.get(player.id) ?? [], player.daimyo);
    if (daimyo && daimyo.code !== player.daimyo) {
      tell(turn, [player.id], "people", {
        code: "newDaimyo",
        player: player.id,
        unit: daimyo.code,
        name: daimyo.name,
      });
    }
    player.daimyo = daimyo?.code ?? null;
  }
}

/** R47: says whether there was an heir. */
function crownHeir(turn: Turn): boolean {
  const heir = titleOf(turn.board, "heir");
  if (heir) invest(turn, "emperor", heir.player);
  return heir !== undefined;
}

/** R47, R48: what this turn's attacks mean at court. Call it before the daimyos are chosen again. */
export function weighViolence(turn: Turn): void {
  const { board, events } = turn;
  const emperor = titleOf(board, "emperor")?.player;
  const fallen = turn.killings.filter(
    ({ victim }) => board.players.get(victim.owner)?.daimyo === victim.code,
  );
  const slain = fallen.filter(({ victim, by }) => by !== victim.owner);
  const attacks = events.flatMap((event): { by: PlayerId; on: PlayerId | null }[] =>
    event.code === "battle"
      ? [{ by: event.attacker.owner, on: event.defender.owner }]
      : event.code === "conquest"
        ? [{ by: event.by, on: event.from }]
        : [],
  );
  for (const { by, on } of attacks) if (on !== null) endPact(turn, "alliance", by, on);

  const traitor = attacks.find(({ by, on }) => on === emperor && holds(board, by, "emerald"))?.by;
  if (
    traitor &&
    readWord(ANSWERS, ask(turn, traitor, "attackCause", `${traitor}/emperador`, "") ?? "") !== "accept"
  ) {
    bestowOnDaimyo(turn, traitor, { glory: -5 }, "attackedEmperor");
  }

  for (const { victim, by } of slain.filter(
    ({ victim, inDuel }) => inDuel && holds(board, victim.owner, "champion"),
  )) {
    const slayer = board.players.get(by);
    if (slayer) slayer.championsSlain += 1;
    if (sameClan(board, by, victim.owner) && isWorthy(turn, by, "champion")) invest(turn, "champion", by);
  }

  const regicides = slain.filter(({ victim }) => victim.owner === emperor).map(({ by }) => by);
  const sackers = events.flatMap((event) =>
    event.code === "conquest" &&
    event.from === emperor &&
    board.settlements.get(event.station)?.type === "capital"
      ? [event.by]
      : [],
  );
  const usurper = [...regicides, ...sackers].find((player) => isWorthy(turn, player, "emperor"));
  if (usurper) invest(turn, "emperor", usurper, { coup: true });
  else if (fallen.some(({ victim }) => victim.owner === emperor)) crownHeir(turn);
}

/** R50: its troops disband, its land is nobody's, and its captives, pacts and titles are let go. */
function eliminate(turn: Turn, id: PlayerId): void {
  const { board } = turn;
  tellEveryone(turn, "court", { code: "eliminated", player: id });
  for (const troop of [...board.pieces.values()]) {
    if (troop.kind !== "troop" || troop.owner !== id) continue;
    const { army } = troop;
    remove(turn, troop);
    if (army) regroup(turn, army);
  }
  for (const captive of allPersonalities(board).filter(({ captor }) => captor === id)) release(turn, captive);
  for (const title of board.titles.filter(({ player }) => player === id)) {
    if (title.office === "emperor" && crownHeir(turn)) continue;
    const exterminator = turn.killings.findLast(({ victim }) => victim.owner === id)?.by ?? id;
    const claimant = title.office === "champion" && exterminator !== id && sameClan(board, id, exterminator);
    if (claimant && isWorthy(turn, exterminator, "champion")) invest(turn, "champion", exterminator);
    else depose(turn, title);
  }
  for (const settlement of settlementsOf(board, id)) {
    handOver(turn, settlement, null);
    settlement.cards = [];
  }
  const involves = ({ from, to }: { from: PlayerId; to: PlayerId }) => from === id || to === id;
  board.pacts = board.pacts.filter((pact) => pact.kind === "enmity" || !involves(pact));
  board.proposals = board.proposals.filter((proposal) => !involves(proposal));
  for (const letter of board.carriedLetters.filter(involves)) bringBack(turn, letter);
  board.hazards = board.hazards.filter(({ kind, owner }) => kind !== "falcon" || owner !== id);
  board.missions = board.missions.filter(({ owner }) => owner !== id);
}

/** A family with no personality left is out. The Shadowlands fight on to their last troop. */
export function eliminateFallen(turn: Turn): void {
  const { board } = turn;
  const living = groupBy(board.pieces.values(), ({ owner }) => owner);
  for (const player of board.players.values()) {
    const survives = living
      .get(player.id)
      ?.some(({ kind }) => kind === "personality" || player.rank === "shadowlands");
    if (player.eliminated || survives) continue;
    player.eliminated = true;
    eliminate(turn, player.id);
    player.hand = [];
  }
}
