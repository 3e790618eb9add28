import { personalitiesAt } from "../board/board";
import { isCode } from "../codes";
import { kokuIn, receiveKoku, transfer } from "../court/goods";
import { propose } from "../court/proposals";
import { makePact } from "../court/treaties";
import { justSeen } from "../knowledge";
import { hasPact } from "../pacts";
import { illegal } from "../problems";
import type { PlayerId } from "../state/players";
import { report, tell } from "../turn/turn";
import { discard, pileWith } from "./assign-cards";
import { bill, type Command, type Deed, personalityIn, type UnitOrder } from "./order";
import { findNamed, notUnderstood, otherPlayer } from "./reading";

/**
 * Diplomacy needs personalities of the two families on one station. The target is a player, or a unit of
 * theirs that has been seen. Returns that player, and a deed that acts only if they do meet.
 */
function meeting(command: Command): [other: PlayerId, ifMet: (deed: Deed) => Deed] {
  const { turn, board, knows, target } = command;
  const envoy = personalityIn(command);
  const { id } = otherPlayer(command, "target", (isCode(target) && knows.sighting(target)?.owner) || target);
  // The checker's board has no other player. It counts on the meeting, so that nothing is spent twice.
  const met = () => !board.players.has(id) || personalitiesAt(board, envoy.station, id).length > 0;
  return [
    id,
    (deed) => () =>
      met() ? deed() : report(turn, envoy, { code: "noMeeting", unit: envoy.code, player: id }),
  ];
}

/** The name of a card at hand or of a mission not yet accepted, and the deed that hands it to a player. */
function goods(command: Command, typed: string): [name: string, handTo: (player: PlayerId) => void] {
  const { board, knows, player } = command;
  const missions = board.missions.filter(({ owner, state }) => owner === player.id && state !== "accepted");
  const mission = findNamed(missions, typed);
  if (mission) return [mission.name, (to) => transfer(board, mission.name, player.id, to)];
  const card = findNamed(knows.view.deck, typed);
  if (!card)
    throw notUnderstood(
      "detail",
      "goods",
      typed,
      [...missions, ...knows.view.deck].map(({ name }) => name),
    );
  const pile = pileWith(command, "detail", card, personalityIn(command).station);
  return [
    card.name,
    (to) => {
      discard(pile, card);
      board.players.get(to)?.hand.push(card);
    },
  ];
}

const familiesSeen = ({ knows }: Command) => [
  ...new Set(justSeen(knows.view).flatMap(({ kind, owner }) => (kind === "personality" ? [owner] : []))),
];

export const ally: UnitOrder = {
  class: { group: "special", kind: "ally" },
  fromWithin: true,
  reads: ["target"],

  judge(command) {
    const { turn, board, knows, player } = command;
    const [to, ifMet] = meeting(command);
    if (hasPact(knows.view, "alliance", player.id, to))
      throw illegal("target", { code: "pactExists", kind: "alliance", player: to });
    return ifMet(() => {
      const offered = (a: PlayerId, b: PlayerId) =>
        board.proposals.find((p) => p.kind === "alliance" && p.from === a && p.to === b);
      const mutual = offered(to, player.id);
      board.proposals = board.proposals.filter((proposal) => proposal !== mutual);
      if (mutual) makePact(turn, "alliance", to, player.id);
      else if (!offered(player.id, to) && !hasPact(board, "alliance", player.id, to))
        propose(turn, { kind: "alliance", from: player.id, to });
    });
  },

  candidates: (command) => familiesSeen(command).map((target) => ({ target })),
};

export const give: UnitOrder = {
  class: { group: "special", kind: "give" },
  fromWithin: true,
  reads: ["target", "detail"],

  judge(command) {
    const { turn, board, player, detail } = command;
    const [to, ifMet] = meeting(command);
    const koku = kokuIn(detail) ?? 0;
    const pay = bill(command, "detail", koku);
    const [name, handTo] = koku > 0 ? ["", () => receiveKoku(board, to, koku)] : goods(command, detail);
    return ifMet(() => {
      pay();
      handTo(to);
      tell(turn, [player.id, to], "court", { code: "gift", from: player.id, to, goods: name, koku });
    });
  },

  candidates: (command) =>
    familiesSeen(command).flatMap((target) =>
      ["1 koku", ...command.unit.cards.map(({ name }) => name)].map((detail) => ({ target, detail })),
    ),
};

/** The detail is `Katana por 10 koku`. The buyer answers on the next sheet. */
export const sell: UnitOrder = {
  class: { group: "special", kind: "sell" },
  fromWithin: true,
  reads: ["target", "detail"],

  judge(command) {
    const { turn, player, detail } = command;
    const [to, ifMet] = meeting(command);
    const [, typed = detail, price = ""] = /^(.+) por (.+)$/i.exec(detail) ?? [];
    const [subject] = goods(command, typed);
    const koku = kokuIn(price);
    if (koku === undefined) throw notUnderstood("detail", "price", price);
    return ifMet(() => propose(turn, { kind: "sale", from: player.id, to, subject, koku }));
  },

  candidates: (command) =>
    familiesSeen(command).flatMap((target) =>
      command.unit.cards.map(({ name, value }) => ({ target, detail: `${name} por ${value} koku` })),
    ),
};
