import type { Value } from "../sheets/book";

/**
 * What to send so that a cell ends up holding exactly `value`. Excel parses every string, making a date of
 * `1-2-3` and a formula of `-2 mov`, unless an apostrophe leads it; and it takes null for "leave as it is".
 */
export function toEntry(value: Value, numberFormat = "General"): string | number | boolean {
  if (value === null || value === "") return "";
  if (typeof value !== "string") return value;
  // Nobody has confirmed that a text cell drops the apostrophe, so there it is used only against a formula.
  return numberFormat === "@" && !/^['=+-]/.test(value) ? value : `'${value}`;
}
