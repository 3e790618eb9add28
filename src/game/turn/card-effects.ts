import type { Effect } from "../../rules/cards";
import { QUARTER } from "../../rules/strength";
import { tidyKoku } from "../board/accounts";
import {
  type PersonalityPiece,
  type Piece,
  type PlayerPiece,
  type TroopPiece,
  unitOf,
} from "../board/pieces";
import { valueOf } from "../board/values";
import { bestow } from "../court/renown";
import type { CardDesign, Hazard } from "../state/cards";
import type { StationId } from "../state/land";
import { regroup } from "./armies";
import { restore } from "./resupply";
import { cutHarvest } from "./sieges";
import { fall, wearDown } from "./losses";
import { tell, type Turn } from "./turn";

export interface Play {
  readonly turn: Turn;
  readonly player: PlayerPiece;
  readonly unit: Piece;
  readonly card: CardDesign;
}

/** What an effect is aimed at, and what it does there. */
export type CardEffect =
  | { readonly aim: "unit"; readonly act: (play: Play, target: Piece) => void }
  | { readonly aim: "troop"; readonly act: (play: Play, target: TroopPiece) => void }
  | { readonly aim: "personality"; readonly act: (play: Play, target: PersonalityPiece) => void }
  | { readonly aim: "station" | "settlement"; readonly act: (play: Play, target: StationId) => void }
  | { readonly aim: "nothing"; readonly act: (play: Play) => void };

const spell: CardEffect = { aim: "unit", act: ({ card }, target) => target.spells.push(card) };

const hazard = (kind: Hazard["kind"]): CardEffect => ({
  aim: "station",
  act: ({ turn: { board }, player, card: { amount } }, station) =>
    board.hazards.push({
      kind,
      station,
      owner: player.id,
      until: amount > 0 ? board.turn + amount - 1 : null,
    }),
});

const renown = (attribute: "glory" | "honour" | "xp"): CardEffect => ({
  aim: "personality",
  act: ({ turn, card }, target) => bestow(turn, target, { [attribute]: card.amount }, "card"),
});

export const CARD_EFFECTS: Record<Effect, CardEffect> = {
  attack: spell,
  defence: spell,
  movement: spell,
  offRoad: { aim: "unit", act: ({ card }, target) => unitOf(target).spells.push(card) },
  falcon: hazard("falcon"),
  snowstorm: hazard("snowstorm"),
  seaStorm: hazard("seaStorm"),
  glory: renown("glory"),
  honour: renown("honour"),
  experience: renown("xp"),

  murder: {
    aim: "personality",
    act({ turn, player, unit, card }, victim) {
      const guard = card.kind === "magic" ? victim.magicDef : valueOf(victim, "defence");
      if (card.amount > guard) fall(turn, victim, { by: player.id, seen: true });
      else
        tell(turn, [player.id], "cards", {
          code: "cardFailed",
          unit: unit.code,
          card: card.name,
          cause: "resisted",
        });
    },
  },

  falseTrail: {
    aim: "station",
    act: ({ turn, unit }, station) => turn.watch.trails.set(unitOf(unit), station),
  },

  spy: {
    aim: "station",
    act: ({ turn: { watch }, player }, station) =>
      watch.spies.set(station, [...(watch.spies.get(station) ?? []), player.id]),
  },

  strength: {
    aim: "troop",
    act({ turn, player, card }, troop) {
      const { army } = troop;
      const strength = Math.max(0, troop.strength + Math.trunc(card.amount) * QUARTER);
      if (strength < troop.strength) wearDown(turn, troop, strength, player.id);
      else restore(turn, troop, strength);
      if (army) regroup(turn, army);
    },
  },

  blight: {
    aim: "settlement",
    act({ turn, card }, station) {
      const settlement = turn.board.settlements.get(station);
      if (settlement) cutHarvest(turn, settlement, Math.trunc(card.amount));
    },
  },

  koku: { aim: "nothing", act: ({ player, card }) => (player.koku = tidyKoku(player.koku + card.amount)) },
};
