import type { Code } from "./state/units";

/** R31: codes are matched ignoring case. Spaces are slips of the hand. */
export const codeKey = (code: string): string => code.replace(/\s/g, "").toLowerCase();

export const isCode = (text: string): boolean => /^\p{L}{2}\d+$/u.test(codeKey(text));

export const codeLetters = (code: Code): string => codeKey(code).replace(/\d+$/, "");
export const codeNumber = (code: Code): number => Number(/\d*$/.exec(code)?.[0]);

/** R31: an army's first letter is a capital. */
export function writeCode(letters: string, number: number, isArmy: boolean): Code {
  const code = `${letters.toLowerCase()}${number}`;
  return isArmy ? code.charAt(0).toUpperCase() + code.slice(1) : code;
}

export const isArmyCode = (code: Code): boolean => /^\p{Lu}/u.test(code);
