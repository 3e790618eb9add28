import type { CardKind } from "./cards";
import { readWord, type Words } from "./words";

export type ClanRank = keyof typeof CLAN_RANKS;
export const CLAN_RANKS = {
  great: ["mayor"],
  minor: ["menor"],
  imperial: ["imperial"],
  shadowlands: ["Tierras Sombrías"],
} as const satisfies Words<string>;

export type Clan = keyof typeof CLANS;
export const CLANS = {
  crab: ["Cangrejo"],
  dragon: ["Dragón"],
  scorpion: ["Escorpión"],
  phoenix: ["Fénix"],
  crane: ["Grulla"],
  lion: ["León"],
  naga: ["Naga"],
  unicorn: ["Unicornio"],
  imperial: ["Imperial", "Imperiales", "Hantei"],
} as const satisfies Words<string>;

type Quota = readonly [
  magic: number,
  object: number,
  attack: number,
  defence: number,
  diplomacy: number,
  event: number,
];

const QUOTAS: Record<Clan | "minor", Quota> = {
  crab: [3, 5, 4, 6, 1, 2],
  dragon: [3, 3, 3, 3, 3, 3],
  scorpion: [3, 2, 4, 1, 5, 6],
  phoenix: [6, 3, 1, 2, 5, 4],
  crane: [2, 4, 3, 1, 6, 5],
  lion: [1, 5, 6, 3, 4, 2],
  minor: [1, 5, 4, 3, 2, 6],
  naga: [6, 3, 2, 4, 1, 5],
  unicorn: [3, 4, 6, 5, 1, 2],
  imperial: [5, 5, 5, 5, 5, 5],
};

/** R37: the cards dealt to a family of this clan. A clan that the table does not name is a minor one. */
export function cardQuota(clan: string): Record<CardKind, number> {
  const [magic, object, attack, defence, diplomacy, event] = QUOTAS[readWord(CLANS, clan) ?? "minor"];
  return { magic, object, attack, defence, diplomacy, event };
}
