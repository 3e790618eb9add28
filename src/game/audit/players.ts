import { fold, readWord } from "../../rules/words";
import { codeKey, isCode } from "../codes";
import type { Finding } from "../findings";
import { groupBy } from "../grouping";
import { ANYONE } from "../orders/verbs";
import { MOST_PLAYERS } from "../setup/size";
import type { Campaign } from "../state/campaign";
import { NOBODY } from "../state/land";
import type { Player, PlayerId } from "../state/players";
import type { Personality } from "../state/units";
import { claims, firstOf, inspect, type DataFinding, type Verdict } from "./inspect";
import type { DataProblem } from "./problems";
import type { Register } from "./register";
import { amount, count, email, filled, unique } from "./values";

const LONGEST_ID = 30;
const OBJECTIVES = 10;

/** An id names files, and is typed where a code, a station or `cualquiera` could also stand. */
function playerId(text: string): Verdict {
  if (text.length > LONGEST_ID || !/^\p{L}[\p{L}\p{M}\p{N}_-]*$/u.test(text)) {
    return { code: "badPlayerId", text, most: LONGEST_ID };
  }
  return (
    (isCode(text) || fold(text) === NOBODY || readWord(ANYONE, text) !== undefined) && {
      code: "reservedId",
      text,
    }
  );
}

/** The fields that the master chooses at set-up. */
export function checkIdentities(
  players: readonly Pick<Player, "id" | "clan" | "family" | "letters" | "email">[],
): Finding<DataProblem, "players">[] {
  const once = unique();
  return inspect("players", players, (player) => ({
    id: filled(player.id) || playerId(player.id) || once(player.id),
    family: filled(player.family),
    clan: filled(player.clan),
    letters: !/^\p{L}{2}$/u.test(player.letters) && { code: "badLetters", text: player.letters },
    email: email(player.email),
  }));
}

/** R34 */
function succession({ id, daimyo, eliminated }: Player, household: readonly Personality[]): Verdict {
  if (eliminated) return false;
  if (household.length === 0) return { code: "noPersonalities", player: id };
  const glory = household.find(({ code }) => code === daimyo)?.glory ?? -Infinity;
  const [greatest] = household.filter(({ captor }) => captor === null).sort((a, b) => b.glory - a.glory);
  return greatest && greatest.glory > glory && { code: "wrongDaimyo", expected: greatest.code };
}

export function checkPlayers({ players, personalities }: Campaign, known: Register): DataFinding[] {
  if (players.length === 0) return inspect("players", [{ id: "" }], () => ({ id: { code: "noPlayers" } }));
  if (players.length > MOST_PLAYERS) {
    return inspect("players", [{ id: "" }], () => ({ id: { code: "tooManyPlayers", most: MOST_PLAYERS } }));
  }

  const households = groupBy(personalities, ({ owner }) => owner);
  const place = unique();
  const lettersHeld = claims<PlayerId>();
  function sharedLetters({ id, letters: text }: Player): Verdict {
    const other = lettersHeld(codeKey(text), id);
    return other !== undefined && { code: "sharedLetters", letters: text, other };
  }

  return [
    ...checkIdentities(players),
    ...inspect("players", players, (player) => ({
      letters: sharedLetters(player),
      initiative: count(player.initiative, 1) || place(player.initiative),
      koku: amount(player.koku, null),
      lastNumber: count(player.lastNumber),
      missedTurns: count(player.missedTurns),
      daimyo:
        known.personalities.lacks(player.daimyo) ||
        known.notOwn(player.daimyo, known.personalities.get(player.daimyo), player.id) ||
        succession(player, households.get(player.id) ?? []),
      objective: count(player.objective, 1, OBJECTIVES),
      objectiveMet: count(player.objectiveMet, 1),
      points: amount(player.points, null),
      conquered: firstOf(player.conquered, known.stations.lacks),
      championsSlain: count(player.championsSlain),
    })),
  ];
}
