import { fold } from "../../rules/words";
import { tally, type Verdict } from "./inspect";

const numberCheck =
  (whole: boolean) =>
  (value: number | null, least: number | null = 0, most: number | null = null): Verdict => {
    if (value === null) return false;
    const isNumber = whole ? Number.isSafeInteger(value) : Number.isFinite(value);
    const fits = isNumber && value >= (least ?? value) && value <= (most ?? value);
    return !fits && { code: "outOfRange", value, least, most, whole };
  };

/** From 0 up, unless other bounds are given. An optional value passes when it is absent. */
export const amount = numberCheck(false);
export const count = numberCheck(true);

export const filled = (text: string): Verdict => fold(text) === "" && { code: "blank" };

export const email = (text: string): Verdict =>
  text !== "" && !/^[^\s@,;<>]+@[^\s@,;<>]+$/.test(text) && { code: "badEmail", text };

/** A check that no two rows have one name, however it is capitalised or accented. */
export function unique(): (name: string | number) => Verdict {
  const seen = tally();
  return (name) => seen(fold(String(name))) > 1 && { code: "duplicate", name: String(name) };
}

/** A check for the names that players type, several to a cell. */
export function listable(): (name: string) => Verdict {
  const once = unique();
  return (name) => filled(name) || (/[,;\n]/.test(name) && { code: "unlistable", name }) || once(name);
}
