import { add, nextCode, pieceCalled } from "../board/board";
import { armyPiece } from "../board/open";
import {
  type ArmyPiece,
  atRest,
  discharge,
  enrol,
  type Force,
  type Individual,
  membersOf,
  ownersOf,
  type PersonalityPiece,
  type Piece,
  type TroopPiece,
  troopsOf,
  unitOf,
  whereabouts,
} from "../board/pieces";
import { codeKey } from "../codes";
import { handOverBlock, liftBlock } from "./blocks";
import { endResupply } from "./resupply";
import { report, tell, type Turn } from "./turn";

function formAround(turn: Turn, founder: TroopPiece): ArmyPiece {
  const { owner, rank, conduct } = founder;
  const army = armyPiece({ code: nextCode(turn.board, owner, "army"), owner, rank, general: null });
  Object.assign(army, { founder, conduct });
  enrol(founder, army);
  handOverBlock(turn, founder, army);
  endResupply(turn, founder);
  add(turn.board, army);
  return army;
}

/** Those who join a unit come in through its castle gate, or out of it. */
function fallIn(joiner: Piece, host: Piece): void {
  for (const member of membersOf(joiner)) member.inCastle = whereabouts(host).inCastle;
}

/** R32: a force joins an army, or forms one with a lone troop. */
export function enlist(turn: Turn, joiner: Force, host: Force): void {
  const army = host.kind === "army" ? host : formAround(turn, host);
  fallIn(joiner, army);
  if (army.block) liftBlock(turn, joiner);
  else handOverBlock(turn, joiner, army);
  // Joining after the fighting keeps a claim to the settlement (R16).
  army.conduct.declaration ??= joiner.conduct.declaration;
  army.conduct.beaten.push(...joiner.conduct.beaten);
  for (const troop of troopsOf(joiner)) {
    endResupply(turn, troop);
    enrol(troop, army);
  }
  if (joiner.kind === "army") retire(turn, joiner, joiner.troops[0] ?? null);
  report(
    turn,
    army,
    host === army
      ? { code: "joined", unit: joiner.code, force: army.code }
      : { code: "armyFormed", unit: army.code, troops: army.troops.map(({ code }) => code) },
  );
  if (host !== army || troopsOf(joiner).some(({ leader }) => leader)) settleCommand(turn, army);
}

export function takeCommand(turn: Turn, leader: PersonalityPiece, troop: TroopPiece): void {
  fallIn(leader, troop);
  [leader.leads, troop.leader] = [troop, leader];
  report(turn, troop, { code: "joined", unit: leader.code, force: troop.code });
  if (troop.army) settleCommand(turn, troop.army);
}

/** Takes a troop out of its army or a leader out of its troop, with nothing else changed. */
export function unlink(member: Individual): void {
  if (member.kind === "troop" && member.army) discharge(member, member.army);
  else if (member.kind === "personality" && member.leads) {
    member.leads.leader = null;
    member.leads = null;
  }
}

export function detach(turn: Turn, member: Individual): void {
  const force = unitOf(member);
  report(turn, force, { code: "left", unit: member.code, force: force.code });
  unlink(member);
  member.conduct = { ...atRest(), movSpent: force.conduct.movSpent };
  if (force.kind === "army") regroup(turn, force);
}

/** The code is gone for good. Its cards go back to the hand, unless it was destroyed. */
function retire({ board }: Turn, army: ArmyPiece, survivor: TroopPiece | null): void {
  board.pieces.delete(codeKey(army.code));
  board.formerArmies.set(codeKey(army.code), army);
  if (survivor) board.players.get(army.owner)?.hand.push(...army.cards);
  army.survivor = survivor;
}

/** R7, R32: puts an army in order after it has lost troops or leaders. */
export function regroup(turn: Turn, army: ArmyPiece): void {
  const [survivor, second] = army.troops;
  // Losses give no general to an army that had none, unless it passes to another family.
  if (second && army.general === null && army.contingents.has(army.owner)) return;
  if (second) return settleCommand(turn, army);
  retire(turn, army, survivor ?? null);
  if (!survivor) return liftBlock(turn, army);
  survivor.army = null;
  survivor.conduct = army.conduct;
  handOverBlock(turn, army, survivor);
  tell(turn, [army.owner, survivor.owner], "orders", {
    code: "armyDissolved",
    unit: army.code,
    survivor: survivor.code,
  });
}

/** R41: an army that lacks a general takes the most glorious of its commander's leaders. */
function settleCommand(turn: Turn, army: ArmyPiece): void {
  if (!army.contingents.has(army.owner)) army.owner = whereabouts(army).owner;
  const general = pieceCalled(turn.board, army.general ?? "");
  if (general?.owner === army.owner && unitOf(general) === army) return;
  const leaders = army.troops.flatMap(({ leader }) => (leader?.owner === army.owner ? leader : []));
  army.general = leaders.sort((a, b) => b.glory - a.glory)[0]?.code ?? null;
  if (army.general)
    tell(turn, ownersOf(army), "orders", { code: "newGeneral", unit: army.code, general: army.general });
}
