import { fold } from "../../rules/words";
import { codeKey, writeCode } from "../codes";
import { shuffled, type Lot } from "../lots";
import type { Code } from "../state/units";
import type { Entrant } from "./families";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

function* pairsFor({ clan, family }: Entrant): Generator<string> {
  const choices = (name: string) => new Set([...(fold(name).match(/[a-z]/g) ?? []), ...ALPHABET]);
  const seconds = choices(family);
  for (const first of choices(clan)) for (const second of seconds) yield first + second;
}

/** R31: the initials of clan and family or, if an earlier family has them, the nearest free pair. */
export function dealLetters(entrants: readonly Entrant[]): string[] {
  const taken = new Set(entrants.map(({ letters = "" }) => codeKey(letters)));
  return entrants.map((entrant) => {
    if (entrant.letters) return codeKey(entrant.letters);
    for (const pair of pairsFor(entrant)) {
      if (taken.has(pair)) continue;
      taken.add(pair);
      return pair;
    }
    throw new RangeError("More families than pairs of letters");
  });
}

export type Codes = Readonly<Record<"personalities" | "troops" | "armies", readonly Code[]>>;

/** R31: one run of numbers for all of a family's units, split by lot so that a code does not tell its kind (R35). */
export function dealCodes(letters: string, counts: Record<keyof Codes, number>, lot: Lot): Codes {
  const length = counts.personalities + counts.troops + counts.armies;
  const numbers = shuffled(
    Array.from({ length }, (_, index) => index + 1),
    lot,
  );
  const take = (count: number, isArmy: boolean) =>
    numbers
      .splice(0, count)
      .sort((a, b) => a - b)
      .map((number) => writeCode(letters, number, isArmy));
  return {
    personalities: take(counts.personalities, false),
    troops: take(counts.troops, false),
    armies: take(counts.armies, true),
  };
}
