import type { Bilingual } from "../words";

/** The text has lost the die faces that give each, so the wound is given and never rolled. */
export const WOUNDS = {
  superficial: ["superficial", "superficielle", "blessure superficielle", "herida superficial"],
  light: ["leve", "légère", "léger", "blessure légère", "herida leve"],
  grave: ["grave", "grave", "blessure grave", "herida grave"],
  death: ["muerte", "mort", "morte", "muerto", "muerta"],
} as const satisfies Bilingual<string>;
export type Wound = keyof typeof WOUNDS;

export const CONDITIONS = {
  fit: ["disponible", "disponible"],
  marked: ["con ficha de herida", "avec un pion Blessure"],
  recovering: ["convaleciente", "convalescent"],
  dead: ["muerto", "mort"],
  erased: ["seppuku", "seppuku"],
} as const satisfies Bilingual<string>;
export type Condition = keyof typeof CONDITIONS;

const AFTER = { superficial: "fit", light: "marked", grave: "recovering", death: "dead" } as const;

/** A wound bears on the clan's next battle alone, whether or not he fights in it. */
export const conditionAfter = (wound: Wound, battlesSince: number): Condition =>
  battlesSince === 0 || wound === "death" ? AFTER[wound] : "fit";

export const mayFight = (condition: Condition): boolean => condition === "fit" || condition === "marked";

export const isGone = (condition: Condition): boolean => condition === "dead" || condition === "erased";
