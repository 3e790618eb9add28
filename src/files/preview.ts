/** The turn as it would be played. Committing writes this very result, so the two cannot differ. */
import { autoplay } from "../game/autoplay";
import { chronicled } from "../game/chronicle";
import { MASTER_ONLY, type GameEvent } from "../game/events";
import { resolve } from "../game/resolve";
import type { Campaign } from "../game/state/campaign";
import type { Decision } from "../game/state/decisions";
import type { Orders } from "../game/state/orders";
import type { PlayerId } from "../game/state/players";
import { viewFor } from "../game/view";
import { loadTexts } from "../i18n/languages";
import { nextDeadline } from "./deadline";
import { digestOf } from "./digest";
import type { Arrival } from "./intake";
import { isAbout, isAwaited, rollCall, type RollCall } from "./roll-call";

export interface Treasury {
  readonly player: PlayerId;
  readonly before: number;
  readonly after: number;
}

export interface Preview {
  readonly roll: RollCall;
  /** Before the master's decisions. A family that rests has none. */
  readonly orders: Readonly<Partial<Record<PlayerId, Orders>>>;
  readonly events: readonly GameEvent[];
  readonly treasuries: readonly Treasury[];
  readonly next: Campaign;
  /** Of the result before it is put into words, so that a replay can tell it from an edited one. */
  readonly fingerprint: string;
}

/**
 * The decisions as they are stored. Wherever a sheet was not simply played, one says by its mark which was,
 * so that renaming the files, or adding a late one, changes nothing in a replay.
 */
function settled({ players }: RollCall, decisions: readonly Decision[]): Decision[] {
  const choices = players
    .filter((one) => (one.status === "sent" ? decisions.some(isAbout("sheet", one.player)) : isAwaited(one)))
    .map(({ player, played }): Decision => ({ kind: "sheet", subject: player, value: played?.mark ?? "" }));
  const isRestated = (decision: Decision) =>
    choices.some(({ subject }) => isAbout("sheet", subject)(decision));
  return [...decisions.filter((decision) => !isRestated(decision)), ...choices];
}

const unusedChoices = ({ players }: RollCall, decisions: readonly Decision[]): GameEvent[] =>
  decisions
    .filter(
      (choice) => choice.kind === "sheet" && !players.some(({ player }) => isAbout("sheet", player)(choice)),
    )
    .map((decision) => ({
      code: "decisionUnused",
      decision,
      section: "orders",
      readers: MASTER_ONLY,
      step: 0,
    }));

function ordersOf(campaign: Campaign, { players }: RollCall): Preview["orders"] {
  return Object.fromEntries(
    players.flatMap(({ player, status, played }) => {
      const orders = status === "automatic" ? autoplay(viewFor(campaign, player)) : played?.orders;
      return orders ? [[player, orders]] : [];
    }),
  );
}

/** For a campaign in which `checkCampaign` finds no error. */
export async function previewWeek(
  campaign: Campaign,
  arrivals: readonly Arrival[],
  decisions: readonly Decision[],
): Promise<Preview> {
  const roll = rollCall(campaign, arrivals, decisions);
  const sheets = roll.players.flatMap(({ played }) => played ?? []);
  const orders = ordersOf(campaign, roll);
  const resolved = resolve(campaign, orders, settled(roll, decisions));
  const events = [
    ...sheets.flatMap(({ unread }) => unread),
    ...resolved.events,
    ...unusedChoices(roll, decisions),
  ];
  const resolution = { ...resolved, events };
  const spanish = await loadTexts.es();
  return {
    roll,
    orders,
    events,
    treasuries: events.flatMap((event) =>
      event.code === "treasury" ? { player: event.player, before: event.before, after: event.after } : [],
    ),
    next: { ...chronicled(resolution, spanish.events(campaign)), deadline: nextDeadline(campaign.deadline) },
    fingerprint: digestOf(resolution),
  };
}
