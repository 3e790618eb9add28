/** For each meaning, the word that we write and then the others that we accept. */
export type Words<Id extends string> = Readonly<Record<Id, readonly [shown: string, ...synonyms: string[]]>>;

/** A turn compares the same few names many thousands of times. */
const folded = new Map<string, string>();
const MOST_FOLDED = 5000;
const LONGEST_NAME = 80;

/** Text as it is compared: without case, accents, curly apostrophes or stray spaces. */
export function fold(text: string): string {
  const known = folded.get(text);
  if (known !== undefined) return known;
  const plain = text
    .normalize("NFD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/’/g, "'")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
  if (folded.size >= MOST_FOLDED) folded.clear();
  if (text.length <= LONGEST_NAME) folded.set(text, plain);
  return plain;
}

export const meanings = <Id extends string>(words: Words<Id>): Id[] => Object.keys(words) as Id[];

export const spell = <Id extends string>(words: Words<Id>, id: Id): string => words[id][0];

export const spellings = <Id extends string>(words: Words<Id>): string[] =>
  meanings(words).map((id) => spell(words, id));

const indexes = new WeakMap<object, Map<string, string>>();

export function readWord<Id extends string>(words: Words<Id>, text: string): Id | undefined {
  let index = indexes.get(words);
  if (!index) {
    index = new Map(meanings(words).flatMap((id) => words[id].map((word) => [fold(word), id])));
    indexes.set(words, index);
  }
  return index.get(fold(text)) as Id | undefined;
}
