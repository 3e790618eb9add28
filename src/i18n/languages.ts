import type * as spanish from "./es";
import type * as spanishMap from "./es/map";

export const LANGUAGES = ["es", "en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Every topic. Spanish sets the shape that the other languages must fill. */
export type Texts = typeof spanish;

export const loadTexts: Record<Language, () => Promise<Texts>> = {
  es: () => import("./es"),
  en: () => import("./en"),
  fr: () => import("./fr"),
};

/** The topics of the map and the forecasts, which only the pane needs, and not at first. */
export type MapTopics = typeof spanishMap;

export const loadMapTopics: Record<Language, () => Promise<MapTopics>> = {
  es: () => import("./es/map"),
  en: () => import("./en/map"),
  fr: () => import("./fr/map"),
};
