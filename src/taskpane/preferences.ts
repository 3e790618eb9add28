/** The language and the theme: as the user last chose them, or else as the surroundings suggest. */
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { type Language, LANGUAGES } from "../i18n/languages";
import { allTexts } from "./all-texts";
import { showTexts, usePane } from "./store";

interface Choices {
  readonly language?: Language;
  readonly dark?: boolean;
}

// `persist` carries on in memory where storage is refused, as it can be to a pane in Excel on the web.
const choices = create<Choices>()(persist(() => ({}), { name: "rokugan-preferences" }));

async function speak(language: Language): Promise<void> {
  if (language !== usePane.getState().language) showTexts(language, await allTexts(language));
}

/** `language` is a tag such as `fr-CA`. One that we lack gives Spanish. */
export function followSurroundings({ language, dark }: { language: string; dark: boolean }): Promise<void> {
  const chosen = choices.getState();
  usePane.setState({ dark: chosen.dark ?? dark });
  return speak(chosen.language ?? LANGUAGES.find((known) => known === language.split("-")[0]) ?? "es");
}

export function chooseLanguage(language: Language): Promise<void> {
  choices.setState({ language });
  return speak(language);
}

export function chooseDark(dark: boolean): void {
  choices.setState({ dark });
  usePane.setState({ dark });
}
