import { CARDS_PER_SETTLEMENT, slotOf } from "../../rules/cards";
import { familyAt, isCaptive } from "../board/board";
import { type Piece, type PlayerPiece, type SettlementPiece, stationOf, unitOf } from "../board/pieces";
import { groupBy } from "../grouping";
import { illegal } from "../problems";
import { type CardDesign, suits } from "../state/cards";
import type { StationId } from "../state/land";
import type { SettlementRow, UnitRow } from "../turn/roster";
import { attempt } from "../turn/sheet";
import { tell, type Turn } from "../turn/turn";
import type { Deed, Scene } from "./order";
import { findNamed, named, splitList } from "./reading";

export function discard(pile: CardDesign[], card: CardDesign): void {
  if (pile.includes(card)) pile.splice(pile.indexOf(card), 1);
}

export const ownCard = ({ knows }: Scene, field: string, typed: string): CardDesign =>
  named(knows.view.deck, field, "card", typed);

/** Cards change hands only where their holders meet. One that is still in the hand can go anywhere. */
export function pileWith(
  { board, player }: Scene,
  field: string,
  card: CardDesign,
  station: StationId,
): CardDesign[] {
  if (player.hand.includes(card)) return player.hand;
  const family = familyAt(board, station, player.id);
  const holders = [...family, ...family.map(unitOf), board.settlements.get(station)];
  const pile = holders.find((holder) => holder?.owner === player.id && holder.cards.includes(card))?.cards;
  if (!pile) throw illegal(field, { code: "cardElsewhere", card: card.name, station });
  return pile;
}

const rivalOf = (card: CardDesign, { cards }: Piece) => cards.find((held) => slotOf(held) === slotOf(card));

function assign(scene: Scene, holder: Piece | SettlementPiece, label: string, typed: string): Deed {
  const { turn, board, player } = scene;
  const card = ownCard(scene, "cards", typed);
  if (holder.cards.includes(card)) return () => undefined;
  if (card.kind === "event") throw illegal("cards", { code: "eventStaysInHand", card: card.name });
  const isUnit = "kind" in holder;
  if (isUnit && isCaptive(holder)) throw illegal("cards", { code: "captive", unit: holder.code });
  const station = isUnit ? stationOf(holder) : holder.station;
  const pile = pileWith(scene, "cards", card, station);

  const displaced = isUnit ? rivalOf(card, holder) : undefined;
  // Two units swap cards of one slot. A card put back in the hand could cross the empire in a turn.
  if (displaced && (pile === player.hand || pile === board.settlements.get(station)?.cards)) {
    throw illegal("cards", { code: "slotTaken", card: displaced.name, slot: slotOf(card), holder: label });
  }
  if (!isUnit && slotOf(card) !== "defence")
    throw illegal("cards", { code: "notForSettlements", card: card.name });
  if (!isUnit && holder.cards.length >= CARDS_PER_SETTLEMENT)
    throw illegal("cards", { code: "settlementFull" });
  return () => {
    discard(pile, card);
    holder.cards.push(card);
    if (displaced) {
      discard(holder.cards, displaced);
      pile.push(displaced);
    }
    tell(turn, [player.id], "cards", { code: "cardAssigned", card: card.name, holder: label });
  };
}

/** R21, part 1. Cards from the hand go last, into the slots that the others have freed. */
export function assignCards(turn: Turn, rows: readonly (UnitRow | SettlementRow)[]): void {
  const requests = rows
    .filter(({ row }) => row.cards !== "")
    .flatMap((entry) =>
      splitList(entry.row.cards).map((typed, index) => ({
        ...entry,
        typed,
        part: `cards${index}`,
        fromHand: findNamed(entry.sheet.player.hand, typed) !== undefined,
      })),
    );
  for (const request of requests.sort((a, b) => Number(a.fromHand) - Number(b.fromHand))) {
    attempt(turn, request, (scene) => assign(scene, request.subject, request.unit, request.typed));
  }
  for (const [sheet, own] of groupBy(rows, (row) => row.sheet)) {
    const cards = unassignedCards(sheet.player, own);
    const [{ list, index }] = own as [UnitRow | SettlementRow];
    if (cards.length === 0) continue;
    sheet.findings.push({
      gravity: "warning",
      problem: { code: "cardsInHand", cards },
      list,
      index,
      field: "cards",
    });
  }
}

/** The cards still in hand that a unit with a free slot could use. Only events belong there. */
function unassignedCards({ hand }: PlayerPiece, rows: readonly (UnitRow | SettlementRow)[]): string[] {
  const couldTake = (card: CardDesign, holder: Piece | SettlementPiece) =>
    "diplo" in holder && suits(card, holder) && !rivalOf(card, holder);
  return hand.filter((card) => rows.some(({ subject }) => couldTake(card, subject))).map(({ name }) => name);
}
