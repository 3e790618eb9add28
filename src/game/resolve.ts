import { closesYear, yearOf } from "../rules/calendar";
import { closeBoard } from "./board/close";
import { openBoard } from "./board/open";
import { rehearse } from "./check";
import { listCaptives } from "./court/captives";
import { judgeMissions, offerNewMissions } from "./court/missions";
import { judgeObjectives } from "./court/objectives";
import { standings } from "./court/scoreboard";
import { chooseDaimyos, eliminateFallen, weighViolence } from "./court/succession";
import { depose } from "./court/titles";
import { type GameEvent, MASTER_ONLY } from "./events";
import type { Campaign } from "./state/campaign";
import type { Decision } from "./state/decisions";
import type { Orders } from "./state/orders";
import type { PlayerId } from "./state/players";
import { playOrders } from "./turn/play";
import { takeAttendance } from "./turn/attendance";
import type { Sheet } from "./turn/sheet";
import { survey } from "./turn/sightings";
import { beginTurn, tell, tellEveryone, type Turn } from "./turn/turn";
import { viewFor } from "./view";

export interface Resolution {
  /** Its chronicle is empty until the events have been put into words (see chronicle.ts). */
  readonly campaign: Campaign;
  readonly events: readonly GameEvent[];
}

/** R21, part 10. */
function closeTurn(turn: Turn, before: Campaign): void {
  const { board } = turn;
  const lapses = ({ until }: { until: number | null }) => until !== null && until <= board.turn;
  weighViolence(turn);
  for (const title of board.titles.filter(lapses)) depose(turn, title);
  board.hazards = board.hazards.filter((hazard) => !lapses(hazard));
  chooseDaimyos(turn);
  judgeMissions(turn);
  chooseDaimyos(turn);
  judgeObjectives(turn, before.newClanPoints);
  eliminateFallen(turn);
  // R49: an elimination may itself complete one.
  judgeObjectives(turn, before.newClanPoints);
  offerNewMissions(turn);
  listCaptives(turn);
  if (closesYear(board.turn)) {
    tellEveryone(turn, "court", {
      code: "scoreboard",
      year: yearOf(board.turn),
      standings: standings([...board.players.values()]),
    });
  }
  for (const { id, koku, eliminated } of before.players) {
    const after = board.players.get(id)?.koku ?? koku;
    if (!eliminated) tell(turn, [id], "accounts", { code: "treasury", player: id, before: koku, after });
  }
}

/** R35: the owners on the map that is handed out with the first turn. */
const withStartingOwners = (campaign: Campaign): Campaign =>
  campaign.turn > 1
    ? campaign
    : { ...campaign, settlements: campaign.settlements.map((s) => ({ ...s, startingOwner: s.owner })) };

/**
 * Plays one turn of a campaign in which `checkCampaign` finds no error. A player with no entry in
 * `orders` has sent no sheet. The same arguments always give the same result.
 */
export function resolve(
  start: Campaign,
  orders: Readonly<Partial<Record<PlayerId, Orders>>>,
  decisions: readonly Decision[] = [],
): Resolution {
  const campaign = withStartingOwners(start);
  const turn = beginTurn(openBoard(campaign), campaign.seed, decisions);
  const sheets = takeAttendance(turn, campaign, orders).map(({ player, orders, absent }): Sheet => {
    const view = viewFor(campaign, player.id);
    const [, { knows, objections }] = rehearse(absent ? { ...view, proposals: [] } : view, orders);
    return { player, knows, orders, findings: [], objections: new Map(), voided: objections };
  });

  playOrders(turn, sheets);
  closeTurn(turn, campaign);
  const seen = survey(turn, campaign);
  for (const decision of decisions) {
    // Which file is played is settled before the turn begins.
    if (decision.kind !== "sheet" && !turn.decisionsUsed.has(decision))
      tell(turn, MASTER_ONLY, "orders", { code: "decisionUnused", decision });
  }
  const next = {
    ...closeBoard(turn.board, campaign),
    ...seen,
    turn: campaign.turn + 1,
    chronicle: [],
    decisions,
  };
  return { campaign: next, events: turn.events };
}
