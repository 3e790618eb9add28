import { use } from "react";
import { type Language, loadMapTopics, type MapTopics, type Texts } from "../../i18n/languages";
import { useTexts } from "../store";

export type MapTexts = Texts & MapTopics;

const loading: Partial<Record<Language, Promise<MapTexts>>> = {};

const load = (texts: Texts) =>
  (loading[texts.language] ??= loadMapTopics[texts.language]().then((topics) => ({ ...texts, ...topics })));

/** Every topic, the map's among them. It suspends until those have loaded. */
export const useMapTexts = (): MapTexts => use(load(useTexts()));
