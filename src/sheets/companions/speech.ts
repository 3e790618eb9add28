import { ANSWERS, wordsIn, type Bilingual, type Tongue } from "../../companions/words";
import { fold, meanings, spell } from "../../rules/words";
import { flag, word } from "../kinds";
import { quoted } from "./columns";

/** Enough to tell apart the few words that a plain formula must read, in either language and without accents. */
const initialsOf = (spellings: readonly string[]): string[] => [
  ...new Set(spellings.flatMap((it) => [it.charAt(0), fold(it).charAt(0)])),
];

/** 1 for each of these grey cells that holds one of the spellings, and 0 for the others. */
export const means = (cells: string, spellings: readonly string[]): string =>
  `(${initialsOf(spellings)
    .map((it) => `(LEFT(TRIM(${cells}),1)="${it}")`)
    .join("+")})`;

export const isYes = (cell: string): string => means(cell, ANSWERS.yes);

/** A game's words as a workbook in one language has them. */
export function speechOf(tongue: Tongue) {
  const say = <Id extends string>(words: Bilingual<Id>, id: Id): string => spell(wordsIn(words, tongue), id);
  const quote = <Id extends string>(words: Bilingual<Id>, id: Id): string => quoted(say(words, id));
  const [yes, no] = [quote(ANSWERS, "yes"), quote(ANSWERS, "no")];

  /** Custom functions answer in Spanish. */
  function translated<Id extends string>(words: Bilingual<Id>, call: string): string {
    if (tongue === "es") return call;
    const pairs = meanings(words).flatMap((id) => [quoted(spell(words, id)), quote(words, id)]);
    return `SWITCH(${call},${pairs.join()},"")`;
  }

  return {
    /** As a cell shows it. Nothing, for nothing. */
    say: <Id extends string>(words: Bilingual<Id>, id: Id | null | undefined) => (id ? say(words, id) : null),
    /** Of a column that shows any of them. */
    widthOf: <Id extends string>(words: Bilingual<Id>) =>
      Math.max(...meanings(words).map((id) => say(words, id).length)) + 4,
    answer: (holds: boolean) => say(ANSWERS, holds ? "yes" : "no"),
    /** As a formula writes it. */
    quote,
    yes,
    whether: (condition: string) => `IF(${condition},${yes},${no})`,
    translated,
    answered: (call: string) => translated(ANSWERS, call),
    word: <Id extends string>(words: Bilingual<Id>) => word(wordsIn(words, tongue)),
    yesNo: flag(wordsIn(ANSWERS, tongue)),
  };
}

export type Speech = ReturnType<typeof speechOf>;
