import type { ClanRank } from "../../rules/clans";
import { fold, readWord } from "../../rules/words";
import { incomeOf } from "../board/accounts";
import { sameClan, settlementsOf } from "../board/board";
import type { Deed, Scene, Wording } from "../orders/order";
import { foreignCode, isBlank, otherPlayer, prose, splitList, station } from "../orders/reading";
import { illegal } from "../problems";
import type { Office, Proposal, ProposalKind } from "../state/court";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import { ANSWERS } from "../state/units";
import { detach } from "../turn/armies";
import { ask, tell, tellEveryone, type Turn } from "../turn/turn";
import { type CourtOrder, grant } from "./family-orders";
import { propose } from "./proposals";
import { bestowOnDaimyo, gloryOf } from "./renown";
import { championOf, depose, holds, invest, isWorthy, titleOf } from "./titles";

type Order = Scene & Wording;

/** The first of these offices that the player held as the turn began, and holds still. */
function officeFor({ board, knows, player }: Order, ...offices: Office[]): Office {
  const office = offices.find((one) => holds(knows.view, player.id, one) && holds(board, player.id, one));
  if (!office) throw illegal("action", { code: "needsOffice", offices });
  return office;
}

/** The office that backs an order, and the player it is aimed at. A champion rules only his own clan. */
function authority(order: Order, ...offices: Office[]): { office: Office; from: PlayerId; to: PlayerId } {
  const office = officeFor(order, ...offices);
  const [from, to] = [order.player.id, otherPlayer(order, "target", order.target).id];
  if (office === "champion" && !sameClan(order.board, from, to))
    throw illegal("target", { code: "notVassal", player: to });
  return { office, from, to };
}

/** R48: one demand of a kind a turn, or its penalty could be heaped up at will. Returns what makes it. */
function onceATurn({ turn }: Order, kind: ProposalKind, from: PlayerId, to: PlayerId): Deed {
  const key = `${kind} ${from} ${to}`;
  if (turn.demands.has(key)) throw illegal("action", { code: "demandRepeated", player: to });
  return () => turn.demands.add(key);
}

const demand =
  (
    kind: ProposalKind,
    offices: Office[],
    terms: (order: Order, to: PlayerId) => () => Partial<Proposal>,
  ): CourtOrder =>
  (order) => {
    const parties = authority(order, ...offices);
    const settle = terms(order, parties.to);
    const make = onceATurn(order, kind, parties.from, parties.to);
    return () => {
      make();
      propose(order.turn, { kind, ...parties, ...settle() });
    };
  };

function theirSettlement(order: Order, typed: string, player: PlayerId): StationId {
  const id = station(order, "detail", typed);
  if (order.knows.ownerOf(id) !== player) throw illegal("detail", { code: "notTheirs", typed, player });
  return id;
}

const unworthy = ({ turn, player }: Order, to: PlayerId) =>
  tell(turn, [player.id], "court", { code: "unworthy", player: to });

function setRank(turn: Turn, id: PlayerId, rank: ClanRank, newClan: string | null = null): void {
  const player = turn.board.players.get(id);
  if (player) Object.assign(player, { rank, clan: newClan ?? player.clan });
  tellEveryone(turn, "court", { code: "rankChanged", player: id, rank, newClan });
}

const changeRank =
  (before: ClanRank, after: ClanRank, ...offices: Office[]): CourtOrder =>
  (order) => {
    const { to } = authority(order, ...offices);
    if (order.board.houses.get(to)?.rank !== before)
      throw illegal("target", { code: "wrongRank", player: to });
    return () => setRank(order.turn, to, after);
  };

/** R32: an army never mixes clans. */
function secede(turn: Turn, id: PlayerId, clan: string): void {
  const { board } = turn;
  const title = championOf(board, id);
  if (title?.player === id) depose(turn, title);
  setRank(turn, id, "minor", clan);
  turn.newClans.add(id);
  for (const piece of [...board.pieces.values()]) {
    if (piece.kind === "troop" && piece.army && !sameClan(board, piece.owner, piece.army.owner))
      detach(turn, piece);
  }
}

/** What the Emperor, the Emerald Champion and a clan's champion may order. */
export const POWERS = {
  callToArms: demand("callToArms", ["emperor"], ({ detail }) => {
    const subject = isBlank(detail) ? "" : prose("detail", detail);
    return () => ({ subject });
  }),

  command: demand("command", ["champion"], ({ detail }) => {
    const subject = prose("detail", detail);
    return () => ({ subject });
  }),

  tribute: demand("tribute", ["emperor", "champion"], (order, to) => {
    const id = theirSettlement(order, order.detail, to);
    return () => {
      const settlement = order.board.settlements.get(id);
      return { subject: String(id), koku: settlement?.owner === to ? (incomeOf(settlement) ?? 0) : 0 };
    };
  }),

  /** The detail is the settlement and, after a comma, whom it is for if not the Emperor. */
  land: demand("land", ["emperor"], (order, to) => {
    const [typed = "", beneficiary] = splitList(order.detail);
    const subject = [
      theirSettlement(order, typed, to),
      ...(beneficiary ? [otherPlayer(order, "detail", beneficiary).id] : []),
    ];
    return () => ({ subject: subject.join(", ") });
  }),

  levy: demand("levy", ["emerald"], (order) => {
    const subject = foreignCode(order, "detail", order.detail);
    return () => ({ subject });
  }),

  /** The detail is the cause. It counts as just unless the master answers "no". */
  seppuku: demand("seppuku", ["emperor", "champion"], (order, to) => {
    const { turn, player, detail } = order;
    const cause = isBlank(detail) ? "" : prose("detail", detail);
    return () => {
      const verdict = cause && ask(turn, player.id, "seppukuCause", `${player.id}/seppuku/${to}`, cause);
      const just = cause !== "" && readWord(ANSWERS, verdict ?? "") !== "refuse";
      const byChampion = officeFor(order, "emperor", "champion") === "champion";
      if (!just && byChampion) bestowOnDaimyo(turn, player.id, { glory: -1, honour: -2 }, "unjustSeppuku");
      return { subject: just ? cause : "" };
    };
  }),

  imperialPapers(order) {
    officeFor(order, "emperor", "emerald");
    return grant("imperialPapers")(order);
  },

  /** The detail may name a settlement of the Emperor's as the champion's castle. */
  nameEmerald(order) {
    const { turn, detail } = order;
    const { from, to } = authority(order, "emperor");
    const castle = isBlank(detail) ? null : theirSettlement(order, detail, from);
    return () =>
      isWorthy(turn, to, "emerald") ? invest(turn, "emerald", to, { castle }) : unworthy(order, to);
  },

  dismissEmerald(order) {
    officeFor(order, "emperor");
    const title = titleOf(order.board, "emerald");
    if (!title) throw illegal("action", { code: "noEmerald" });
    return () => depose(order.turn, title);
  },

  /** A champion hands his title on at will. The Emperor must ask a sitting one for it. */
  nameChampion(order) {
    const { turn, board } = order;
    const { office, from, to } = authority(order, "emperor", "champion");
    const sitting = championOf(board, to)?.player;
    const make = onceATurn(order, "champion", from, sitting ?? to);
    return () => {
      make();
      if (!isWorthy(turn, to, "champion")) unworthy(order, to);
      else if (sitting === undefined || sitting === from || sitting === to) invest(turn, "champion", to);
      else propose(turn, { kind: "champion", from, to: sitting, office, subject: to });
    };
  },

  nameHeir(order) {
    const { to } = authority(order, "emperor");
    return () => invest(order.turn, "heir", to);
  },

  raise: changeRank("minor", "great", "emperor"),
  lower: changeRank("great", "minor", "emperor", "champion"),

  /** Only a daimyo who has made it his objective leaves his clan. */
  newClan(order) {
    const { turn, board, detail } = order;
    const { to } = authority(order, "emperor");
    const house = board.houses.get(to);
    const clan = isBlank(detail) ? (house?.family ?? to) : prose("detail", detail);
    if (house?.rank === "minor") throw illegal("target", { code: "wrongRank", player: to });
    if ([...board.houses.values()].some((other) => fold(other.clan) === fold(clan)))
      throw illegal("detail", { code: "clanExists", clan });
    return () => {
      const ready =
        board.players.get(to)?.objective === 10 &&
        gloryOf(turn, to) >= 9 &&
        settlementsOf(board, to).length >= 8;
      return ready ? secede(turn, to, clan) : unworthy(order, to);
    };
  },

  winterCourt(order) {
    officeFor(order, "emperor");
    const id = station(order, "target", order.target);
    if (order.knows.ownerOf(id) === undefined) throw illegal("target", { code: "noSettlement", station: id });
    return () => tellEveryone(order.turn, "court", { code: "winterCourt", station: id });
  },
} satisfies Record<string, CourtOrder>;
