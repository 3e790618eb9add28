import { slotOf } from "../../rules/cards";
import { isAlive, isCaptive, pieceCalled } from "../board/board";
import { membersOf, type Piece, stationOf, troopsOf, unitOf } from "../board/pieces";
import { groupBy } from "../grouping";
import { justSeen } from "../knowledge";
import { illegal } from "../problems";
import type { CardDesign } from "../state/cards";
import type { StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import { CARD_EFFECTS, type CardEffect, type Play } from "../turn/card-effects";
import { ask, report, tell, type Turn } from "../turn/turn";
import { discard, ownCard } from "./assign-cards";
import type { Command, Deed, UnitOrder } from "./order";
import { familiar, foreignCode, isBlank, prose, station } from "./reading";

/** Of all who play one unique card in a turn, only the best diplomat has it take effect. */
export interface UniquePlay extends Play {
  readonly takeEffect: Deed;
}

/** An army casts through its troops, and speaks through its best diplomat. */
const voicesOf = (unit: Piece) => (unit.kind === "army" ? troopsOf(unit) : [unit]);
const diploOf = (unit: Piece) => Math.max(...voicesOf(unit).map(({ diplo }) => diplo));

function checkPlayable({ player, unit }: Command, card: CardDesign, secret: boolean): void {
  const refuse = (code: "notHeld" | "cardIsPassive" | "needsShugenja" | "onlyMagicIsSecret") =>
    illegal("target", { code, card: card.name });
  if (slotOf(card) !== "diplomacy") throw refuse("cardIsPassive");
  if (!(card.kind === "event" ? player.hand : unit.cards).includes(card)) throw refuse("notHeld");
  if (card.kind === "magic" && !voicesOf(unit).some(({ type }) => type === "shugenja"))
    throw refuse("needsShugenja");
  if (secret && card.kind !== "magic") throw refuse("onlyMagicIsSecret");
  const diplo = diploOf(unit);
  if (diplo < card.minDiplo)
    throw illegal("target", { code: "tooLittleDiplo", card: card.name, needed: card.minDiplo, diplo });
}

/** A region is one daimyo's land, as the player knows the borders. */
function inRange({ knows, unit }: Command, { range }: CardDesign, there: StationId): boolean {
  const here = stationOf(unit);
  if (range === "empire" || here === there) return true;
  return (
    range === "region" && knows.territory(here) !== null && knows.territory(here) === knows.territory(there)
  );
}

function checkRange(command: Command, card: CardDesign, there: StationId): void {
  if (inRange(command, card, there)) return;
  throw illegal("detail", { code: "outOfRange", card: card.name, range: card.range, station: there });
}

type Strike = (victim: PlayerId | null | undefined, aim: string) => void;
type PieceEffect = Extract<CardEffect, { aim: "unit" | "troop" | "personality" }>;

function aimAtPiece(command: Command, play: Play, { aim, act }: PieceEffect, strike: Strike): Deed {
  const { turn, board, unit, detail } = command;
  const { card } = play;
  const fits = (piece: Piece) => aim === "unit" || piece.kind === aim;
  const hit = act as (play: Play, target: Piece) => void;
  const own = isBlank(detail) ? (aim === "unit" ? unitOf(unit) : unit) : familiar(command, detail);
  if (own && card.effect === "murder") throw illegal("detail", { code: "ownSide", typed: own.code });
  if (own && !fits(own))
    throw illegal("detail", { code: aim === "troop" ? "notTroop" : "notPersonality", unit: own.code });
  if (own) checkRange(command, card, stationOf(own));
  // Diplomacy between families is done face to face, by personalities.
  else if (card.kind === "diplomacy" && unit.kind !== "personality")
    throw illegal("action", { code: "personalitiesOnly" });
  const code = own?.code ?? foreignCode(command, "detail", detail);
  return () => {
    const target = pieceCalled(board, code);
    if (!target || !fits(target) || isCaptive(target) || !inRange(command, card, stationOf(target))) {
      return report(turn, unit, { code: "targetAbsent", unit: unit.code, target: code });
    }
    strike(target.owner, target.code);
    hit(play, target);
  };
}

function aim(command: Command, play: Play, strike: Strike): Deed {
  const { turn, board, knows, player, unit, detail } = command;
  const { card } = play;
  if (card.effect === null) {
    const text = isBlank(detail) ? card.name : `${card.name}: ${prose("detail", detail)}`;
    return () => ask(turn, player.id, "card", `${unit.code}/${command.slot}`, `${text} (${card.text})`);
  }
  const effect = CARD_EFFECTS[card.effect];
  switch (effect.aim) {
    case "nothing":
      return () => effect.act(play);
    case "station":
    case "settlement": {
      const there = isBlank(detail) ? stationOf(unit) : station(command, "detail", detail);
      const onLand = effect.aim === "settlement";
      if (onLand && knows.ownerOf(there) === undefined)
        throw illegal("detail", { code: "noSettlement", station: there });
      checkRange(command, card, there);
      return () => {
        if (onLand) strike(board.settlements.get(there)?.owner, String(there));
        effect.act(play, there);
      };
    }
    default:
      return aimAtPiece(command, play, effect, strike);
  }
}

/** Effects that matter only while units travel and fight. */
const FOR_THE_MARCH: readonly CardDesign["effect"][] = ["movement", "offRoad", "attack", "defence"];

function aimsFor({ board, knows: { view }, unit }: Command, { effect }: CardDesign): string[] {
  const here = stationOf(unit);
  const aimed = effect === null ? "nothing" : CARD_EFFECTS[effect].aim;
  if (aimed === "nothing") return [""];
  if (aimed === "station") return [here, ...board.roads.any(here)].map(String);
  if (aimed === "settlement")
    return [...view.settlements, ...view.foreignSettlements].map(({ station }) => String(station));
  return [...new Set([unitOf(unit), ...membersOf(unitOf(unit)), ...justSeen(view)].map(({ code }) => code))];
}

const playing = (secret: boolean): UnitOrder => ({
  class: { group: "special", kind: "card" },
  fromWithin: true,
  reads: ["target", "detail"],

  judge(command) {
    const { turn, player, unit, slot, target, detail, warn } = command;
    const card = ownCard(command, "target", target);
    checkPlayable(command, card, secret);
    const play = { turn, player, unit, card };
    const by = secret || card.kind === "event" || card.effect === "murder" ? null : player.id;
    const takeEffect = aim(command, play, (victim, struck) => {
      if (victim && victim !== player.id)
        tell(turn, [victim], "cards", { code: "cardStruck", card: card.name, aim: struck, by });
    });
    if (slot === 2 && FOR_THE_MARCH.includes(card.effect))
      warn("action", { code: "playedTooLate", card: card.name });
    return () => {
      if (!card.lasting) discard(card.kind === "event" ? player.hand : unit.cards, card);
      tell(turn, [player.id], "cards", {
        code: "cardPlayed",
        unit: unit.code,
        card: card.name,
        aim: detail,
        secret,
      });
      if (card.unique) turn.uniqueCards.push({ takeEffect, ...play });
      else takeEffect();
    };
  },

  candidates: (command) =>
    [
      ...new Set([...command.unit.cards, ...command.player.hand.filter(({ kind }) => kind === "event")]),
    ].flatMap((card) => aimsFor(command, card).map((detail) => ({ target: card.name, detail }))),
});

export const play = playing(false);
export const cast = playing(true);

/** R46: on equal Diplo, the one played first. */
export function settleUniqueCards(turn: Turn): void {
  const plays = turn.uniqueCards.filter(({ unit }) => isAlive(turn.board, unit));
  for (const rivals of groupBy(plays, ({ card }) => card).values()) {
    const [best, ...outbid] = rivals.sort((a, b) => diploOf(b.unit) - diploOf(a.unit));
    for (const { player, unit, card } of outbid) {
      tell(turn, [player.id], "cards", {
        code: "cardFailed",
        unit: unit.code,
        card: card.name,
        cause: "outbid",
      });
    }
    if (best && isAlive(turn.board, best.unit)) best.takeEffect();
  }
}
