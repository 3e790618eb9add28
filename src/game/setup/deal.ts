import { CARD_KINDS, CARDS_PER_SETTLEMENT, slotOf, type CardKind } from "../../rules/cards";
import { MOST_ATTRIBUTE } from "../../rules/units";
import { meanings } from "../../rules/words";
import { groupBy } from "../grouping";
import { lotFor, shuffled, type Lot } from "../lots";
import type { Campaign } from "../state/campaign";
import { type Card, type CardDesign, suits } from "../state/cards";
import type { Settlement, StationId } from "../state/land";
import type { PlayerId } from "../state/players";
import type { Code, Personality, Troop } from "../state/units";

export interface Deal {
  readonly player: PlayerId;
  readonly cards: Partial<Record<CardKind, number>>;
}

interface Holders {
  readonly personalities: readonly Personality[];
  readonly troops: readonly Troop[];
  readonly settlements: readonly Settlement[];
}

/** No card comes twice until all of its kind have come. */
function draw(pile: readonly CardDesign[], count: number, lot: Lot): CardDesign[] {
  if (pile.length === 0) return [];
  const rounds = Array.from({ length: Math.ceil(count / pile.length) }, () => shuffled(pile, lot));
  return rounds.flat().slice(0, count);
}

const isFortification = ({ effect, lasting, range }: CardDesign): boolean =>
  effect === "defence" && lasting && range !== "personal";

/** The units that could use a card, the likeliest first. */
function bearers(design: CardDesign, { personalities, troops }: Holders): readonly (Personality | Troop)[] {
  // A leader acts with its force, so what must be played goes first to those who are free to play it.
  const people = personalities.toSorted((a, b) => Number(a.leads !== null) - Number(b.leads !== null));
  if (design.kind === "diplomacy") people.sort((a, b) => b.diplo - a.diplo);
  const forTroops = design.lasting && (design.kind === "attack" || design.kind === "defence");
  return (forTroops ? [...troops, ...people] : [...people, ...troops]).filter((unit) => suits(design, unit));
}

/** Where slots run short, the cards that few can use choose first. */
const choosiness = ({ kind, minDiplo }: CardDesign): number =>
  (kind === "magic" ? MOST_ATTRIBUTE : 0) + minDiplo;

/** Each card goes to the first suitable holder with room for it, or stays in the hand. */
function place(
  owner: PlayerId,
  dealt: readonly CardDesign[],
  held: readonly Card[],
  holders: Holders,
  deck: ReadonlyMap<string, CardDesign>,
): Card[] {
  const slotKey = (unit: Code | null, design: CardDesign | undefined) =>
    `${unit} ${design && slotOf(design)}`;
  const filled = new Set(held.map(({ unit, name }) => slotKey(unit, deck.get(name))));
  const built = groupBy(held, ({ settlement }) => settlement);
  const sites = holders.settlements.flatMap(({ station }) =>
    Array<StationId>(CARDS_PER_SETTLEMENT).fill(station).slice(built.get(station)?.length),
  );

  return dealt
    .toSorted((a, b) => choosiness(b) - choosiness(a))
    .map((design) => {
      const card = { name: design.name, owner, unit: null, settlement: null };
      if (isFortification(design)) return { ...card, settlement: sites.shift() ?? null };
      const unit =
        bearers(design, holders).find(({ code }) => !filled.has(slotKey(code, design)))?.code ?? null;
      filled.add(slotKey(unit, design));
      return { ...card, unit };
    });
}

/** R37: deals from the deck by lot, at the start or whenever the master wishes. */
export function dealCards(campaign: Campaign, deals: readonly Deal[]): Campaign {
  const byOwner = <T extends { owner: PlayerId | null }>(rows: readonly T[]) =>
    groupBy(rows, ({ owner }) => owner);
  const deck = new Map(campaign.deck.map((design) => [design.name, design]));
  const piles = groupBy(campaign.deck, ({ kind }) => kind);
  const personalities = byOwner(campaign.personalities.filter(({ captor }) => captor === null));
  const troops = byOwner(campaign.troops);
  const settlements = byOwner(campaign.settlements.toSorted((a, b) => b.defence - a.defence));
  const cards = byOwner(campaign.cards);

  for (const { player, cards: counts } of deals) {
    const held = cards.get(player) ?? [];
    const lot = lotFor(campaign.seed, campaign.turn, "cards", player, held.length);
    const dealt = meanings(CARD_KINDS).flatMap((kind) => draw(piles.get(kind) ?? [], counts[kind] ?? 0, lot));
    const holders = {
      personalities: personalities.get(player) ?? [],
      troops: troops.get(player) ?? [],
      settlements: settlements.get(player) ?? [],
    };
    cards.set(player, [...held, ...place(player, dealt, held, holders, deck)]);
  }
  return { ...campaign, cards: [...cards.values()].flat() };
}
