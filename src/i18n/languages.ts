import type * as spanish from "./es";

export const LANGUAGES = ["es", "en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Every topic. Spanish sets the shape that the other languages must fill. */
export type Texts = typeof spanish;

export const loadTexts: Record<Language, () => Promise<Texts>> = {
  es: () => import("./es"),
  en: () => import("./en"),
  fr: () => import("./fr"),
};
