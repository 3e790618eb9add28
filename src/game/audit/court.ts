import { fold } from "../../rules/words";
import type { Campaign } from "../state/campaign";
import type { Pact, Title } from "../state/court";
import type { PlayerId } from "../state/players";
import { claims, inspect, tally, type DataFinding, type Verdict } from "./inspect";
import type { Register } from "./register";
import { amount, count, listable } from "./values";

const pactKey = ({ kind, from, to }: Pact): string =>
  [kind, ...(kind === "alliance" ? [from, to].sort() : [from, to])].join();

/** Pacts, titles, proposals, letters on their way and missions. */
export function checkCourt(campaign: Campaign, known: Register): DataFinding[] {
  const signed = tally();
  const numbered = tally();
  const offices = claims<PlayerId>();
  const missionName = listable();

  const parties = ({ from, to }: { from: PlayerId; to: PlayerId }): Record<"from" | "to", Verdict> => ({
    from: known.players.lacks(from),
    to: known.players.lacks(to) || (from === to && { code: "samePlayer", player: to }),
  });

  /** The empire has one of each office, and each clan one champion. */
  function vacancy({ office, player }: Title): Verdict {
    const clan = office === "champion" ? fold(known.players.get(player)?.clan ?? "") : "";
    const other = offices(`${office} ${clan}`, player);
    return other !== undefined && { code: "titleTaken", other };
  }

  return [
    ...inspect("pacts", campaign.pacts, (pact) => ({
      kind: signed(pactKey(pact)) > 1 && { code: "repeated" },
      ...parties(pact),
      turn: count(pact.turn),
    })),
    ...inspect("titles", campaign.titles, (title) => ({
      player: known.players.lacks(title.player) || vacancy(title),
      until: count(title.until, 1),
    })),
    // A proposal's subject may be gone by the time it is answered, so the turn never trusts it.
    ...inspect("proposals", campaign.proposals, (proposal) => ({
      number:
        count(proposal.number, 1) ||
        (numbered(`${proposal.to} ${proposal.number}`) > 1 && {
          code: "duplicate",
          name: String(proposal.number),
        }),
      ...parties(proposal),
      koku: amount(proposal.koku),
    })),
    ...inspect("carriedLetters", campaign.carriedLetters, (letter) => ({
      ...parties(letter),
      carrier: known.personalities.lacks(letter.carrier),
      gift: known.deck.lacks(letter.gift || null),
    })),
    ...inspect("missionList", campaign.missionList, (design) => ({
      name: missionName(design.name),
      amount: amount(design.amount),
      turns: count(design.turns),
      glory: count(design.glory),
      xp: count(design.xp),
      points: amount(design.points),
      penalty: count(design.penalty),
    })),
    ...inspect("missions", campaign.missions, ({ name, owner, until, progress }) => ({
      name: known.missionList.lacks(name),
      owner: known.players.lacks(owner),
      until: count(until, 1),
      progress: amount(progress),
    })),
  ];
}
