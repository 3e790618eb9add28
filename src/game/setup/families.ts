import { CLANS, type Clan, type ClanRank } from "../../rules/clans";
import type { Attribute, PersonalityType } from "../../rules/units";
import { fold, readWord, spell } from "../../rules/words";
import type { Player } from "../state/players";
import { inventedName } from "./names";

/** A family as the master enters it, before the game gives it anything. */
export interface Entrant extends Pick<Player, "id" | "family" | "clan" | "rank" | "email" | "unowned"> {
  /** R31: dealt from the names, unless the master sets them. */
  readonly letters?: string;
}

/** What sets a clan's families apart at the start. */
export interface Flavour {
  readonly koku: number;
  readonly daimyo: PersonalityType;
  /** Its personalities have 1 more in each of these. */
  readonly gifts: readonly Attribute[];
}

const FLAVOURS: Record<Clan | "minor", Flavour> = {
  lion: { koku: 40, daimyo: "bushi", gifts: ["at", "honour"] },
  crane: { koku: 70, daimyo: "courtier", gifts: ["ini", "diplo"] },
  crab: { koku: 40, daimyo: "bushi", gifts: ["def", "magicDef"] },
  dragon: { koku: 45, daimyo: "allRounder", gifts: ["at", "magicDef"] },
  scorpion: { koku: 55, daimyo: "courtier", gifts: ["ini", "mov"] },
  phoenix: { koku: 50, daimyo: "shugenja", gifts: ["magicAt", "magicDef"] },
  unicorn: { koku: 55, daimyo: "bushi", gifts: ["mov", "at"] },
  imperial: { koku: 80, daimyo: "allRounder", gifts: ["diplo", "honour"] },
  naga: { koku: 35, daimyo: "shugenja", gifts: ["magicAt", "def"] },
  minor: { koku: 30, daimyo: "allRounder", gifts: ["mov"] },
};

export const flavourOf = (clan: string): Flavour => FLAVOURS[readWord(CLANS, clan) ?? "minor"];

/** The rank that a clan has unless the master says otherwise. */
export function usualRank(clan: string): ClanRank {
  const known = readWord(CLANS, clan);
  if (!known) return "minor";
  return known === "imperial" ? "imperial" : "great";
}

/** A player id made from a name: `León` gives `leon`. */
export const idFrom = (name: string): string => fold(name).replace(/[^\p{L}\p{N}]/gu, "");

const entrant = (clan: string, family: string, id = idFrom(clan)): Entrant => ({
  id,
  family,
  clan,
  rank: usualRank(clan),
  email: "",
  unowned: false,
});

/** One family of each clan that set-up offers by name. The sample has the first eight. */
export const KNOWN_FAMILIES: readonly Entrant[] = [
  entrant(spell(CLANS, "lion"), "Akodo"),
  entrant(spell(CLANS, "crane"), "Doji"),
  entrant(spell(CLANS, "crab"), "Hida"),
  entrant(spell(CLANS, "dragon"), "Mirumoto"),
  entrant(spell(CLANS, "scorpion"), "Bayushi"),
  entrant(spell(CLANS, "phoenix"), "Isawa"),
  entrant(spell(CLANS, "unicorn"), "Shinjo"),
  entrant(spell(CLANS, "imperial"), "Hantei"),
  entrant(spell(CLANS, "naga"), "Shazir"),
  entrant("Mantis", "Yoritomo"),
  entrant("Zorro", "Kitsune"),
  entrant("Avispa", "Tsuruchi"),
];

export const SHADOWLANDS: Entrant = {
  ...entrant("Tierras Sombrías", "Daigotsu", "sombras"),
  rank: "shadowlands",
  unowned: true,
};

/** The known families, and then as many vassals of theirs as it takes. */
export function someFamilies(count: number): Entrant[] {
  return Array.from({ length: count }, (_, index) => {
    const liege = KNOWN_FAMILIES[index % KNOWN_FAMILIES.length] as Entrant;
    const round = Math.floor(index / KNOWN_FAMILIES.length);
    return round === 0 ? liege : entrant(liege.clan, inventedName(index), `${liege.id}${round + 1}`);
  });
}

/** The first family listed of each clan, which leads it. */
export function clanLeaders(entrants: readonly Entrant[]): Set<Entrant> {
  return new Set(new Map(entrants.toReversed().map((family) => [fold(family.clan), family])).values());
}
