/**
 * What each kind of parameter accepts. Parameters are declared `unknown` so that Excel converts nothing.
 * An empty cell arrives as null, "" or 0, depending on the platform, so the three always mean the same.
 */
import { ANSWERS } from "../companions/words";
import * as texts from "../i18n/es/functions";
import { readWord, spell, spellings, type Words } from "../rules/words";
import { readNumber } from "../rules/numbers";

/** Only these two of Excel's errors carry a message. */
export function refuse(
  parameter: string,
  cause: string,
  code: "invalidValue" | "notAvailable" = "invalidValue",
): never {
  throw new CustomFunctions.Error(CustomFunctions.ErrorCode[code], texts.refusal(parameter, cause));
}

const isNumber = Number.isFinite as (value: unknown) => value is number;

/** Pasted text can hold characters of no width, in a cell that looks empty. */
const VISIBLE = /[^\s\p{Cf}]/u;

export const isText = (value: unknown): value is string => typeof value === "string" && VISIBLE.test(value);

export const isBlank = (value: unknown): boolean =>
  typeof value === "string" ? !isText(value) : value === null || value === undefined || value === 0;

/** One cell is a range too. */
export const asRange = (value: unknown): readonly (readonly unknown[])[] =>
  Array.isArray(value) ? value : [[value]];

function numberIn(value: unknown): number | undefined {
  if (isBlank(value)) return 0;
  const number = typeof value === "string" ? readNumber(value) : value;
  return isNumber(number) ? number : undefined;
}

/** `row` says where in a range the value stands. */
export const asNumber = (parameter: string, value: unknown, row?: number): number =>
  numberIn(value) ?? refuse(row ? texts.inRow(parameter, row) : parameter, texts.notANumber(value));

export function asAmount(parameter: string, value: unknown): number {
  const number = asNumber(parameter, value);
  return number >= 0 ? number : refuse(parameter, texts.negative(number));
}

export function asInteger(parameter: string, value: unknown): number {
  const number = asNumber(parameter, value);
  return Number.isSafeInteger(number) ? number : refuse(parameter, texts.notInteger(number));
}

export function asWhole(parameter: string, value: unknown, least = 0, most = Infinity): number {
  const number = asNumber(parameter, value);
  if (number > most) refuse(parameter, texts.tooLarge(most));
  return Number.isSafeInteger(number) && number >= least
    ? number
    : refuse(parameter, texts.notWhole(number, least));
}

/** One of `percents`, given as `0.25`, `25` or `"25%"`. */
export function asPercent(parameter: string, value: unknown, percents: readonly number[]): number {
  const marked = typeof value === "string" ? /^(.*\d)\s*%$/.exec(value.trim())?.[1] : undefined;
  const number = numberIn(marked ?? value) ?? NaN;
  const percent = marked === undefined && number <= 1 ? number * 100 : number;
  return (
    percents.find((allowed) => Math.abs(allowed - percent) < 1e-9) ??
    refuse(parameter, texts.notAShare(value, percents))
  );
}

export const wordIn = <Id extends string>(value: unknown, words: Words<Id>): Id | undefined =>
  typeof value === "string" ? readWord(words, value) : undefined;

/** Without a `fallback`, the word is required. */
export function asWord<Id extends string>(
  parameter: string,
  value: unknown,
  words: Words<Id>,
  fallback?: NoInfer<Id>,
): Id {
  if (isBlank(value)) return fallback ?? refuse(parameter, texts.missingWord(spellings(words)));
  return wordIn(value, words) ?? refuse(parameter, texts.unknownWord(value, spellings(words)));
}

/** Yes or no, in words or as Excel has them. An empty cell is no. */
export const asFlag = (parameter: string, value: unknown): boolean =>
  typeof value === "boolean" ? value : value === 1 || asWord(parameter, value, ANSWERS, "no") === "yes";

export const answer = (holds: boolean): string => spell(ANSWERS, holds ? "yes" : "no");
