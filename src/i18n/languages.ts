import type * as spanish from "./es";
import type * as spanishFirst from "./es/first";

export const LANGUAGES = ["es", "en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Every topic. Spanish sets the shape that the other languages must fill. */
export type Texts = typeof spanish;

/** Those that opening and checking a workbook need. The pane starts with them alone. */
export type FirstTexts = typeof spanishFirst;

export const loadTexts: Record<Language, () => Promise<Texts>> = {
  es: () => import("./es"),
  en: () => import("./en"),
  fr: () => import("./fr"),
};
