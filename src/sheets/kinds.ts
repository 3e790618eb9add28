/** The kinds of value that a column can hold: how each is read, written and offered. */
import { closest, distance } from "fastest-levenshtein";
import { routeIn } from "../game/roads";
import { readNumber } from "../rules/numbers";
import { fold, meanings, readWord, spell, spellings, type Words } from "../rules/words";
import type { Value } from "./book";
import type { Complaint } from "./misreads";

/** Gives a name as the row that defines it, in one of these sheets, spells it. */
export type Speller = (sheets: readonly string[], name: string) => string;

export type Parsed<T> = { readonly value: T } | { readonly complaint: Complaint };

export interface Kind<T> {
  /** `typed` is never blank. */
  read(typed: string | number, spelling: Speller): Parsed<T>;
  write(value: T): Value;
  /** What an empty cell stands for. Where it is `required`, only until it is filled in. */
  readonly blank: T;
  readonly required: boolean;
  /** Text cells keep `1-2-3` from becoming a date. */
  readonly isText: boolean;
  /** For the drop-down: words, or the sheet whose rows are the choices. */
  readonly choices?: readonly string[] | string;
}

const tidy = (typed: string | number): string =>
  String(typed)
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();

/** Whatever was typed, untouched. */
export const text: Kind<string> = {
  read: (typed) => ({ value: String(typed) }),
  write: (value) => value || null,
  blank: "",
  required: false,
  isText: true,
};

/** Text that someone else will make sense of, with a drop-down of the usual choices. */
export const offering = (choices: readonly string[] | string): Kind<string> => ({ ...text, choices });

/** Text that should be a whole number, and is written as one if it is. */
export const digits: Kind<string> = {
  ...text,
  write: (value) => (/^[1-9]\d{0,8}$/.test(value) ? Number(value) : value || null),
  isText: false,
};

/** A code or a name, by which other rows refer to this one. */
export const name: Kind<string> = { ...text, read: (typed) => ({ value: tidy(typed) }), required: true };

/** The name of a row in one of these sheets. An unknown one stays as typed, for the game to judge. */
export const nameIn = (...sheets: string[]): Kind<string> => ({
  ...name,
  read: (typed, spelling) => ({ value: spelling(sheets, tidy(typed)) }),
  choices: sheets.length === 1 ? sheets[0] : undefined,
});

export const number: Kind<number> = {
  read(typed) {
    const value = typeof typed === "number" ? typed : readNumber(tidy(typed));
    return value === undefined ? { complaint: { code: "notANumber", text: String(typed) } } : { value };
  },
  write: (value) => value,
  blank: 0,
  required: true,
  isText: false,
};

export const whole: Kind<number> = {
  ...number,
  read(typed, spelling) {
    const parsed = number.read(typed, spelling);
    const isBroken = "value" in parsed && !Number.isInteger(parsed.value);
    return isBroken ? { complaint: { code: "notWhole", text: String(typed) } } : parsed;
  },
};

export const wholeFrom = (least: number, most: number): Kind<number> => ({
  ...whole,
  read(typed, spelling) {
    const parsed = whole.read(typed, spelling);
    const isOutside = "value" in parsed && (parsed.value < least || parsed.value > most);
    return isOutside ? { complaint: { code: "outOfRange", text: String(typed), least, most } } : parsed;
  },
});

/** `1-2-3`, however it is separated. What a spreadsheet makes of `3-4` or `12,10` is refused. */
export const wholes: Kind<readonly number[]> = {
  read(typed) {
    const value = /^\d{4}-\d\d-\d\d/.test(tidy(typed)) ? undefined : routeIn(String(typed));
    return value ? { value } : { complaint: { code: "notNumbers", text: String(typed) } };
  },
  write: (values) => (values.length > 1 ? values.join("-") : (values[0] ?? null)),
  blank: [],
  required: false,
  isText: true,
};

export const namesIn = (...sheets: string[]): Kind<readonly string[]> => ({
  read: (typed, spelling) => ({
    value: String(typed)
      .split(/[,;]/)
      .map(tidy)
      .filter(Boolean)
      .map((part) => spelling(sheets, part)),
  }),
  write: (values) => values.join(", ") || null,
  blank: [],
  required: false,
  isText: true,
});

const MOST_SLIPS = 2;

export function word<Id extends string>(words: Words<Id>): Kind<Id> {
  const choices = spellings(words);
  return {
    read(cell) {
      const typed = String(cell);
      const value = readWord(words, typed);
      if (value !== undefined) return { value };
      const guess = closest(fold(typed), choices.map(fold));
      const isNear = distance(fold(typed), guess) <= Math.min(MOST_SLIPS, guess.length / 2);
      const nearest = isNear ? choices.find((choice) => fold(choice) === guess) : undefined;
      return { complaint: { code: "unknownWord", text: typed, choices, nearest } };
    },
    write: (id) => spell(words, id),
    blank: meanings(words)[0] as Id,
    required: true,
    isText: true,
    choices,
  };
}

/** Yes or no, in these words. An empty cell is no. */
export function flag(words: Words<"yes" | "no">): Kind<boolean> {
  const answer = word(words);
  return {
    ...answer,
    read(typed, spelling) {
      const parsed = answer.read(typed, spelling);
      return "value" in parsed ? { value: parsed.value === "yes" } : parsed;
    },
    write: (value) => answer.write(value ? "yes" : "no"),
    blank: false,
    required: false,
  };
}

/** The same kind, where an empty cell means `blank`. */
export const orElse = <T>(kind: Kind<T>, blank: NoInfer<T>): Kind<T> => ({ ...kind, blank, required: false });

export const optional = <T>(kind: Kind<T>): Kind<T | null> => ({
  ...kind,
  write: (value) => (value === null ? null : kind.write(value)),
  blank: null,
  required: false,
});

/** It must be filled in, and until then nothing stands in for it, so no red value rests on a guess. */
export const awaited = <T>(kind: Kind<T>): Kind<T | null> => ({ ...optional(kind), required: true });
