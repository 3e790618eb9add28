import { readdirSync } from "node:fs";
import { WEALTHS } from "../../src/rules/settlements";
import { fold, readWord } from "../../src/rules/words";

test.each([
  [" DRAGÓN ", "dragon"],
  ["Drago\u0301n", "dragon"],
  ["primera\u00a0 línea\n", "primera linea"],
  ["\u200bmar", "mar"],
])("%j is compared as %j", (typed, folded) => {
  expect(fold(typed)).toBe(folded);
});

test.each(["", "ric", "middling", "constructor"])("%j is no word for wealth", (typed) => {
  expect(readWord(WEALTHS, typed)).toBeUndefined();
});

const isWordList = (value) =>
  typeof value === "object" &&
  Object.values(value).every((it) => Array.isArray(it) && typeof it[0] === "string");

const wordLists = readdirSync("src/rules")
  .flatMap((file) => Object.entries(jest.requireActual(`../../src/rules/${file}`)))
  .filter(([, value]) => isWordList(value));

test.each(wordLists)("every word of %s, even in capitals, reads as its own meaning", (_, words) => {
  for (const [meaning, spellings] of Object.entries(words)) {
    for (const word of spellings) expect(readWord(words, word.toUpperCase())).toBe(meaning);
  }
});
