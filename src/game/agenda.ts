/** What the master should look at before committing a turn, and what he may overrule in each thing. */
import type { Role } from "../rules/combat";
import { meanings } from "../rules/words";
import { type GameEvent, isMishap, type Topic } from "./events";
import { groupBy } from "./grouping";
import { writeRoute } from "./roads";
import type { Campaign } from "./state/campaign";
import { type Decision, type Fate, OBJECTIVE } from "./state/decisions";
import { type Section, SECTIONS } from "./state/knowledge";
import type { PlayerId } from "./state/players";
import type { Code } from "./state/units";

/** A decision that he could take, and how things stand without a new one. */
export type Overruling = Pick<Decision, "subject"> &
  (
    | { readonly kind: "order"; readonly player: PlayerId; readonly unit: Code; readonly slot: 1 | 2 }
    | { readonly kind: "losses"; readonly troops: readonly Code[] }
    | { readonly kind: "fate"; readonly fate: Fate }
    | { readonly kind: "retreat"; readonly route: string }
    | { readonly kind: "answer"; readonly isVerdict: boolean }
  );

export const orderOverruling = (player: PlayerId, unit: Code, slot: 1 | 2) =>
  ({ kind: "order", subject: `${unit}/${slot}`, player, unit, slot }) as const;

/** An event and those that only follow from it, such as a battle, its arithmetic and its losses. */
export interface Matter {
  readonly events: readonly GameEvent[];
  readonly overrulings: readonly Overruling[];
}

export type Heading = "questions" | "fallen" | Section;

const HEADINGS: readonly Heading[] = [
  ...new Set(["questions", "mishaps", "battles", "fallen", ...meanings(SECTIONS)] as const),
];

export const isUnanswered = (event: GameEvent): event is GameEvent & { code: "question" } =>
  event.code === "question" && event.answer === null;

/** Border crossings and orders that went as written have none: they would bury the rest. */
function headingOf(event: GameEvent): Heading | undefined {
  if (event.code === "question") return "questions";
  if (event.code === "personalityFell") return "fallen";
  if (isMishap(event)) return "mishaps";
  return event.section === "orders" || event.code === "trespass" ? undefined : event.section;
}

function follows(event: GameEvent, [first, working]: readonly GameEvent[]): boolean {
  if (event.code === "duelWorking") return first?.code === "duel";
  if (first?.code !== "battle") return false;
  if (working?.code !== "battleWorking") return event.code === "battleWorking";
  const fought = (code: Code) =>
    [working.attacker, working.defender].some(({ unit, troops }) => unit === code || troops.includes(code));
  return event.code === "experienceGained" || ("unit" in event && fought(event.unit));
}

/** Questions that take a yes or a no. */
const VERDICTS: readonly Topic[] = ["seppukuCause", "attackCause"];

const ROLES: readonly Role[] = ["attacker", "defender"];

function overrulingsOf(event: GameEvent, [first]: readonly GameEvent[]): Overruling[] {
  switch (event.code) {
    case "orderVoid":
    case "orderFailed":
      return event.slot ? [orderOverruling(event.player, event.unit, event.slot)] : [];
    case "battleWorking":
      // R7: there is a choice only where some troops of several are lost.
      return ROLES.filter((role) => first?.code === "battle" && first.lost[role] % 1 > 0)
        .map((role) => ({ kind: "losses", subject: event[role].unit, troops: event[role].troops }) as const)
        .filter(({ troops }) => troops.length > 1);
    case "personalityFell":
      return [{ kind: "fate", subject: event.unit, fate: event.fate }];
    case "retreated":
      return [{ kind: "retreat", subject: event.unit, route: writeRoute(event.route) }];
    case "question":
      return [{ kind: "answer", subject: event.key, isVerdict: VERDICTS.includes(event.topic) }];
    default:
      return [];
  }
}

function mattersOf(events: readonly GameEvent[]): Matter[] {
  const groups: GameEvent[][] = [];
  for (const event of events) {
    const last = groups.at(-1);
    if (last && follows(event, last)) last.push(event);
    else groups.push([event]);
  }
  return groups.map((group) => ({
    events: group,
    overrulings: group.flatMap((event) => overrulingsOf(event, group)),
  }));
}

/** In reading order. */
export function agendaOf(events: readonly GameEvent[]): Map<Heading, Matter[]> {
  const under = groupBy(events, headingOf);
  return new Map(
    HEADINGS.filter((heading) => under.has(heading)).map((heading) => [
      heading,
      mattersOf(under.get(heading) ?? []),
    ]),
  );
}

/** R49: the objectives and missions under way, which he may judge achieved whatever the turn finds. */
export const awardsOnOffer = ({ players, missions }: Campaign): Decision[] =>
  [
    ...players
      .filter(({ objective, objectiveMet, eliminated }) => objective && !objectiveMet && !eliminated)
      .map(({ id }) => ({ subject: id, value: OBJECTIVE })),
    ...missions
      .filter(({ state }) => state === "accepted")
      .map(({ owner, name }) => ({ subject: owner, value: name })),
  ].map((award) => ({ kind: "award", ...award }));
