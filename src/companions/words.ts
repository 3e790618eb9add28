import { meanings, type Words } from "../rules/words";

export const GAMES = ["mass-combat", "test-of-honour", "impetus"] as const;
export type Game = (typeof GAMES)[number];

/** The companion games' texts are French and their players Spanish, so a workbook may be in either. */
export const TONGUES = ["es", "fr"] as const;
export type Tongue = (typeof TONGUES)[number];

export type Bilingual<Id extends string> = Readonly<
  Record<Id, readonly [spanish: string, french: string, ...synonyms: string[]]>
>;

/** The same words, with those of `tongue` as the ones that we write. */
export function wordsIn<Id extends string>(words: Bilingual<Id>, tongue: Tongue): Words<Id> {
  const shown = TONGUES.indexOf(tongue);
  const entries = meanings(words).map((id) => [id, [words[id][shown], ...words[id]]]);
  return Object.fromEntries(entries) as Words<Id>;
}

export const ANSWERS = {
  yes: ["sí", "oui", "s"],
  no: ["no", "non", "n"],
} as const satisfies Bilingual<string>;
