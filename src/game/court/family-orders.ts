import { readNumber } from "../../rules/numbers";
import { pieceCalled } from "../board/board";
import { isCode } from "../codes";
import type { Deed, Scene, Wording } from "../orders/order";
import { isBlank, named, notUnderstood, otherPlayer, prose } from "../orders/reading";
import { hasPact } from "../pacts";
import { illegal } from "../problems";
import type { PactKind } from "../state/court";
import type { Answer } from "../state/units";
import { quote } from "../turn/sheet";
import { ask, tell } from "../turn/turn";
import { release } from "./captives";
import { OBJECTIVES } from "./objectives";
import { endPact, makePact } from "./treaties";

/** Judges a row of the court sheet, as `UnitOrder.judge` does an action. */
export type CourtOrder = (order: Scene & Wording) => Deed;

export const grant =
  (kind: PactKind): CourtOrder =>
  (order) => {
    const { turn, board, player } = order;
    const { id } = otherPlayer(order, "target", order.target);
    if (hasPact(board, kind, player.id, id))
      throw illegal("target", { code: "pactExists", kind, player: id });
    return () => makePact(turn, kind, player.id, id);
  };

const revoke =
  (...kinds: [PactKind, ...PactKind[]]): CourtOrder =>
  (order) => {
    const { turn, knows, player } = order;
    const { id } = otherPlayer(order, "target", order.target);
    if (!kinds.some((kind) => hasPact(knows.view, kind, player.id, id))) {
      throw illegal("target", { code: "noSuchPact", kind: kinds[0], player: id });
    }
    return () => kinds.forEach((kind) => endPact(turn, kind, player.id, id));
  };

const answerMission =
  (answer: Answer): CourtOrder =>
  ({ turn, board, player, knows, target }) => {
    const own = board.missions.filter(
      ({ owner, name }) => owner === player.id && knows.view.missions.some((m) => m.name === name),
    );
    const offered = own.filter(({ state }) => state === "offered");
    const [only] = offered.length === 1 && isBlank(target) ? offered : [];
    const mission = only ?? named([...offered, ...own], "target", "mission", target);
    if (mission.state !== "offered")
      throw illegal("target", { code: "missionAnswered", mission: mission.name });
    const turns = board.missionList.find(({ name }) => name === mission.name)?.turns ?? 0;
    return () => {
      mission.state = answer === "accept" ? "accepted" : "refused";
      mission.until = answer === "accept" && turns > 0 ? board.turn + turns - 1 : null;
      tell(turn, [player.id], "court", {
        code: "missionAnswered",
        player: player.id,
        mission: mission.name,
        answer,
        until: mission.until,
      });
    };
  };

const MOST_ENEMIES = 3;

/** What any daimyo may order. */
export const FAMILY_ORDERS = {
  papers: grant("papers"),
  revokePapers: revoke("papers", "imperialPapers"),
  breakAlliance: revoke("alliance"),
  acceptMission: answerMission("accept"),
  refuseMission: answerMission("refuse"),

  objective({ turn, board, player, target }) {
    const objective = readNumber(target) ?? NaN;
    const terms = OBJECTIVES[objective];
    if (!terms) throw notUnderstood("target", "objective", target);
    if (player.objective !== null)
      throw illegal("action", { code: "objectiveFixed", objective: player.objective });
    if (terms.openTo?.(board, player) === false)
      throw illegal("target", { code: "objectiveBarred", objective });
    return () => {
      player.objective = objective;
      tell(turn, [player.id], "court", { code: "objectiveChosen", player: player.id, objective });
    };
  },

  enemy(order) {
    const declare = grant("enmity")(order);
    const enemies = order.board.pacts.filter(
      ({ kind, from }) => kind === "enmity" && from === order.player.id,
    );
    if (enemies.length >= MOST_ENEMIES) throw illegal("action", { code: "threeEnemies" });
    return declare;
  },

  release({ turn, board, player, target }) {
    if (!isCode(target)) throw notUnderstood("target", "code", target);
    return () => {
      const captive = pieceCalled(board, target);
      if (captive?.kind === "personality" && captive.captor === player.id) release(turn, captive);
      else tell(turn, [player.id], "orders", { code: "targetAbsent", unit: player.id, target });
    };
  },

  seal({ turn, player, target, detail }) {
    const seal = prose("target", quote(target, detail));
    return () => {
      player.seal = seal;
      tell(turn, [player.id], "court", { code: "sealChanged", player: player.id, seal });
    };
  },

  audience(order) {
    const { turn, player, target, detail } = order;
    const { id, family } = otherPlayer(order, "target", target);
    const text = isBlank(detail) ? family : `${family}: ${prose("detail", detail)}`;
    return () => ask(turn, player.id, "audience", `${player.id}/audiencia/${id}`, text);
  },
} satisfies Record<string, CourtOrder>;
