import { type Effect, slotOf } from "../../rules/cards";
import { FULL_STRENGTH } from "../../rules/strength";
import { type Individual, stationOf } from "../board/pieces";
import { discard } from "../orders/assign-cards";
import { isListable } from "../orders/reading";
import { type CardDesign, suits } from "../state/cards";
import type { SeenKind } from "../state/knowledge";
import type { StationId } from "../state/land";
import type { Thrust } from "./offensive";
import { foesAt, oneIn, type Situation } from "./situation";

const handOf = ({ board, view }: Situation) => board.players.get(view.player.id)?.hand ?? [];

/** Gives each card in the hand to the first who can use it and has room for it. */
export function equip(situation: Situation): void {
  const { individuals, draft } = situation;
  for (const card of handOf(situation).filter(({ name }) => isListable(name))) {
    const holder = individuals.find(
      (piece) => suits(card, piece) && piece.cards.every((held) => slotOf(held) !== slotOf(card)),
    );
    if (!holder) continue;
    const row = draft.rowOf(holder);
    row.cards = row.cards ? `${row.cards}, ${card.name}` : card.name;
    holder.cards.push(card);
  }
}

interface Occasion {
  readonly situation: Situation;
  readonly thrusts: readonly Thrust[];
  readonly holder: Individual;
  readonly reaches: (station: StationId) => boolean;
}

/** What to write in the detail cell, or undefined if the card is better kept. */
type Aim = (occasion: Occasion) => string | undefined;

const foe =
  (kind?: SeenKind): Aim =>
  ({ situation, reaches }) =>
    [...situation.seen.keys()]
      .filter(reaches)
      .flatMap((station) => foesAt(situation, station))
      .find((seen) => (kind ? seen.kind === kind : !seen.within && seen.kind !== "personality"))?.code;

const assailant: Aim = ({ thrusts, reaches }) =>
  thrusts.find(({ force, arrives, enemy }) => arrives && enemy !== null && reaches(stationOf(force)))?.force
    .code;

const self: Aim = ({ holder }) => (holder.kind === "personality" ? holder.code : undefined);

const wounded: Aim = ({ situation, reaches }) =>
  situation.individuals.find(
    (piece) =>
      piece.kind === "troop" && piece.army && piece.strength < FULL_STRENGTH && reaches(piece.station),
  )?.code;

const front: Aim = ({ situation: { knows, isFoe }, thrusts, holder, reaches }) =>
  [holder.station, ...thrusts.map(({ goal }) => goal)]
    .find((station) => reaches(station) && isFoe(knows.ownerOf(station)))
    ?.toString();

const blighted: Aim = ({ situation, reaches }) =>
  situation.view.settlements.find(({ station, cuts }) => cuts > 0 && reaches(station))?.station.toString();

/** For each effect, where it goes if its amount is not negative, and where if it is. */
const AIMS: Partial<Record<Effect, readonly [plus?: Aim, minus?: Aim]>> = {
  attack: [assailant, foe()],
  defence: [assailant, foe()],
  movement: [undefined, foe()],
  strength: [wounded, foe("troop")],
  murder: [foe("personality")],
  glory: [self, foe("personality")],
  honour: [self, foe("personality")],
  experience: [self],
  blight: [front, blighted],
  spy: [front],
  falcon: [front],
  snowstorm: [front],
  koku: [() => ""],
};

/** Lone troops have their own orders to follow. Anyone else who is idle plays a card, now and then. */
export function playCards(situation: Situation, thrusts: readonly Thrust[]): void {
  const { individuals, draft } = situation;
  const events = handOf(situation).filter(({ kind }) => kind === "event");

  function play(holder: Individual, card: CardDesign): boolean {
    const reaches = (station: StationId) => card.range === "empire" || station === holder.station;
    const aim = card.effect && AIMS[card.effect]?.[Number(card.amount < 0)];
    const detail = aim?.({ situation, thrusts, holder, reaches });
    const isSly = card.kind === "magic" && (card.amount < 0 || card.effect === "murder");
    return detail !== undefined && draft.order(holder, isSly ? "cast" : "play", card.name, detail);
  }

  for (const holder of individuals) {
    if (!draft.isIdle(holder) || (holder.kind === "troop" && !holder.army)) continue;
    const held = holder.cards.filter((card) => slotOf(card) === "diplomacy" && suits(card, holder));
    const atHand = holder.kind === "personality" && oneIn(situation, 8) ? events : [];
    const playable = [...(oneIn(situation, 2) ? held : []), ...atHand].filter(
      (card) => card.minDiplo <= holder.diplo && slotOf(card) === "diplomacy",
    );
    const played = playable.find((card) => play(holder, card));
    if (played) discard(events, played);
  }
}
