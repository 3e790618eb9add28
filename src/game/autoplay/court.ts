import { isMonsoon } from "../../rules/calendar";
import { spell } from "../../rules/words";
import { sameClan } from "../board/board";
import { holds } from "../court/titles";
import { COURT_VERBS, type CourtVerb } from "../orders/verbs";
import type { Proposal } from "../state/court";
import type { AnswerOrders, CourtOrders } from "../state/orders";
import type { PlayerId } from "../state/players";
import { ANSWERS } from "../state/units";
import type { Situation } from "./situation";

/** A clan allied with all its neighbours would have nobody left to fight. */
const MOST_ALLIES = 1;
const THIRTY_CONQUESTS = 9;

export const wantsAlly = ({ board, view, allies, isTainted }: Situation, other: PlayerId): boolean =>
  !isTainted &&
  allies.size < MOST_ALLIES &&
  board.houses.get(other)?.rank !== "shadowlands" &&
  !sameClan(board, view.player.id, other);

/** It gives up no life, land, troop or title: an absent player could never have them back. */
function accepts(situation: Situation, { kind, from, subject, koku }: Proposal): boolean {
  const { view, purse, allies, isTainted } = situation;
  switch (kind) {
    case "alliance":
      return wantsAlly(situation, from) && allies.add(from).has(from);
    case "sale":
      return view.deck.some(({ name, value }) => name === subject && koku <= value) && purse.spend(koku);
    case "tribute":
    case "callToArms":
    case "command":
      return !isTainted && purse.spend(koku);
    default:
      return false;
  }
}

export const answerProposals = (situation: Situation): AnswerOrders[] =>
  situation.view.proposals.map((proposal) => ({
    number: String(proposal.number),
    answer: spell(ANSWERS, accepts(situation, proposal) ? "accept" : "refuse"),
  }));

export function holdCourt({ view, seat, isTainted }: Situation): CourtOrders[] {
  const { id, objective, unowned } = view.player;
  const row = (verb: CourtVerb, target: string | number) => [
    { action: spell(COURT_VERBS, verb), target: String(target), detail: "" },
  ];
  const feasible = new Set(view.missionList.filter(({ goal }) => goal !== "judged").map(({ name }) => name));
  return [
    // An objective is for ever, so an absent player's is left for that player to choose.
    unowned && !isTainted && objective === null ? row("objective", THIRTY_CONQUESTS) : [],
    ...view.missions.map(({ name, state }) =>
      state === "offered" && feasible.has(name) ? row("acceptMission", name) : [],
    ),
    holds(view, id, "emperor") && isMonsoon(view.turn) && seat !== undefined ? row("winterCourt", seat) : [],
  ].flat();
}
