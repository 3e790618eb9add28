import type { Words } from "./words";

export type TroopType = keyof typeof TROOP_TYPES;
export const TROOP_TYPES = {
  bushi: ["bushi"],
  shugenja: ["shugenja"],
  special: ["especial"],
} as const satisfies Words<string>;

export type PersonalityType = keyof typeof PERSONALITY_TYPES;
export const PERSONALITY_TYPES = {
  bushi: ["bushi"],
  courtier: ["cortesano", "cortesana", "diplomático", "diplomática"],
  scout: ["explorador", "exploradora"],
  shugenja: ["shugenja"],
  allRounder: ["intermedio", "intermedia"],
} as const satisfies Words<string>;

/** R10: what experience can raise. Only personalities have Ini. */
export type Attribute = keyof typeof ATTRIBUTES;
export const ATTRIBUTES = {
  ini: ["Ini", "iniciativa"],
  at: ["At", "ataque"],
  def: ["Def", "defensa"],
  mov: ["Mov", "movimiento"],
  magicAt: ["At.mag", "At mag", "Atmag", "ataque mágico"],
  magicDef: ["Def.Mag", "Def mag", "Defmag", "defensa mágica"],
  diplo: ["Diplo", "diplomacia"],
  honour: ["Honor"],
} as const satisfies Words<string>;

export const MOST_ATTRIBUTE = 10;

/** R34 */
export const withinScale = (value: number): number => Math.min(MOST_ATTRIBUTE, Math.max(0, value));

/** Why a personality may not lead a troop, if it may not. */
export function barToLeading(
  leader: { readonly type: PersonalityType; readonly mounted: boolean },
  troop: { readonly type: TroopType; readonly mounted: boolean },
): "horse" | "school" | undefined {
  if (troop.mounted && !leader.mounted) return "horse";
  const types = [leader.type, troop.type];
  return types.includes("bushi") && types.includes("shugenja") ? "school" : undefined;
}
