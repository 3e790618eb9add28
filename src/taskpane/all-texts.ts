import { use } from "react";
import { type Language, loadTexts, type Texts } from "../i18n/languages";
import { usePane } from "./store";

const loading: Partial<Record<Language, Promise<Texts>>> = {};

export const allTexts = (language: Language) => (loading[language] ??= loadTexts[language]());

/** Every topic. It suspends until they have loaded. */
export const useAllTexts = (): Texts => use(allTexts(usePane((pane) => pane.language)));
