import { MOST_ATTRIBUTE } from "../../rules/units";
import { add, daimyoOf, pickUp, pieceCalled } from "../board/board";
import { unitOf } from "../board/pieces";
import { bill, type Deed, type Scene } from "../orders/order";
import type { Proposal, ProposalKind } from "../state/court";
import type { Answer } from "../state/units";
import { detach } from "../turn/armies";
import { liftBlock } from "../turn/blocks";
import { fall } from "../turn/losses";
import { tell, type Turn } from "../turn/turn";
import { receiveKoku, transfer } from "./goods";
import { bestowOnDaimyo, type Renown } from "./renown";
import { cede, championOf, invest } from "./titles";
import { makePact } from "./treaties";

/** The proposer is not told its number, which counts other players' proposals too, nor an income that he asks for. */
const asProposerKnows = (proposal: Proposal): Proposal => ({
  ...proposal,
  number: 0,
  koku: proposal.kind === "tribute" ? 0 : proposal.koku,
});

export function propose(turn: Turn, terms: Pick<Proposal, "kind" | "from" | "to"> & Partial<Proposal>): void {
  const { proposals } = turn.board;
  // What still waits for an absent player's answer is not asked twice.
  const isRepeated = ({ kind, from, to, office, subject }: Proposal) =>
    kind === terms.kind && from === terms.from && to === terms.to && (office || subject === terms.subject);
  turn.board.proposals = proposals.filter((waiting) => !isRepeated(waiting));
  const number = (proposals.findLast(({ to }) => to === terms.to)?.number ?? 0) + 1;
  const proposal = { number, office: null, subject: "", koku: 0, ...terms };
  turn.board.proposals.push(proposal);
  tell(turn, [proposal.from, proposal.to], "court", {
    code: "proposed",
    proposal: asProposerKnows(proposal),
  });
}

interface Terms {
  /** Carries it out, but for the payment. False if what it was about is gone. */
  readonly accept: (turn: Turn, proposal: Proposal) => boolean | void;
  /** What refusing costs the daimyo. */
  readonly refusal?: (proposal: Proposal) => Renown;
}

const nothingMore = () => undefined;

const TERMS: Record<ProposalKind, Terms> = {
  alliance: { accept: (turn, { from, to }) => makePact(turn, "alliance", from, to) },
  sale: { accept: ({ board }, { subject, from, to }) => transfer(board, subject, from, to) },
  callToArms: { accept: nothingMore, refusal: () => ({ honour: -5, glory: -2 }) },
  command: { accept: nothingMore },
  tribute: { accept: nothingMore, refusal: ({ office }) => (office === "emperor" ? { glory: -1 } : {}) },

  champion: {
    accept: (turn, { to, subject }) =>
      championOf(turn.board, subject)?.player === to && invest(turn, "champion", subject),
    refusal: () => ({ honour: -2, glory: -1 }),
  },

  land: {
    accept(turn, { from, to, subject }) {
      const [station, beneficiary = from] = subject.split(", ");
      return !turn.board.houses.get(beneficiary)?.eliminated && cede(turn, Number(station), to, beneficiary);
    },
    refusal: () => ({ glory: -1 }),
  },

  seppuku: {
    accept(turn, { to }) {
      const daimyo = daimyoOf(turn.board, to);
      return daimyo !== undefined && fall(turn, daimyo, { by: to });
    },
    // Its subject is the cause, and blank if there was none.
    refusal: ({ office, subject }) =>
      office === "champion" ? { glory: -1, honour: -3 } : subject ? { honour: -MOST_ATTRIBUTE } : {},
  },

  levy: {
    accept(turn, { from, to, subject }) {
      const troop = pieceCalled(turn.board, subject);
      if (troop?.kind !== "troop" || troop.owner !== to) return false;
      if (troop.leader) detach(turn, troop.leader);
      if (unitOf(troop) !== troop) detach(turn, troop);
      liftBlock(turn, troop);
      pickUp(turn.board, troop);
      add(turn.board, Object.assign(troop, { owner: from, inCastle: false, resupplyLeft: 0 }));
      return true;
    },
    refusal: () => ({ glory: -1, honour: -2 }),
  },
};

export function answerProposal(scene: Scene, proposal: Proposal, answer: Answer): Deed {
  const { turn, board } = scene;
  const { kind, from, to, koku } = proposal;
  const pay = bill(scene, "answer", answer === "accept" ? koku : 0);
  return () => {
    const shown = answer === "accept" ? { ...proposal, number: 0 } : asProposerKnows(proposal);
    tell(turn, [from, to], "court", { code: "answered", proposal: shown, answer });
    if (answer === "refuse")
      return bestowOnDaimyo(turn, to, TERMS[kind].refusal?.(proposal) ?? {}, "demandRefused");
    if (TERMS[kind].accept(turn, proposal) === false)
      return tell(turn, [from, to], "court", { code: "proposalLapsed", proposal: shown });
    pay();
    receiveKoku(board, from, koku);
  };
}
