import { isCode, codeKey } from "../../src/game/codes";

const TOLERANCE = 1e-6;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether `actual` has all that `expected` names. Lists match item for item, and codes in any case (R31). */
export function matches(expected: unknown, actual: unknown): boolean {
  if (Array.isArray(expected)) {
    return (
      Array.isArray(actual) &&
      expected.length === actual.length &&
      expected.every((item, index) => matches(item, actual[index]))
    );
  }
  if (isRecord(expected)) {
    return isRecord(actual) && Object.entries(expected).every(([key, value]) => matches(value, actual[key]));
  }
  if (typeof expected === "number" && typeof actual === "number")
    return Math.abs(expected - actual) < TOLERANCE;
  if (typeof expected === "string" && typeof actual === "string" && isCode(expected)) {
    return codeKey(expected) === codeKey(actual);
  }
  return expected === actual;
}

/** As a case would write it. */
export function show(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(show).join(", ")}]`;
  if (!isRecord(value)) return String(value ?? "none");
  const pairs = Object.entries(value).map(([key, inner]) => `${key}: ${show(inner)}`);
  return `{${pairs.join(", ")}}`;
}

/** A line for each value that differs, named by its path. */
export function differences(path: string, expected: unknown, actual: unknown): string[] {
  if (isRecord(expected) && isRecord(actual)) {
    return Object.entries(expected).flatMap(([key, value]) =>
      differences(`${path}.${key}`, value, actual[key]),
    );
  }
  return matches(expected, actual) ? [] : [`${path}: expected ${show(expected)}, got ${show(actual)}`];
}
