import { ANSWERS, wordsIn, type Bilingual, type Tongue } from "../../companions/words";
import { meanings, spell } from "../../rules/words";
import { flag, word } from "../kinds";
import { quoted } from "./columns";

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
