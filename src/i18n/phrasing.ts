import type { Language } from "./languages";

/** Numbers, lists and plurals as a language writes them. */
export function phrasing(language: Language) {
  let formats: [Intl.NumberFormat, Intl.ListFormat, Intl.PluralRules] | undefined;
  // Making a formatter loads locale data, which a run that words nothing should not wait for.
  const formatters = () =>
    (formats ??= [
      new Intl.NumberFormat(language, { maximumFractionDigits: 2 }),
      new Intl.ListFormat(language),
      new Intl.PluralRules(language),
    ]);
  const number = (value: number): string => formatters()[0].format(value);
  return {
    number,
    /** A change: `+2`, `−1`. */
    signed: (value: number): string => `${["−", "", "+"][Math.sign(value) + 1]}${number(Math.abs(value))}`,
    list: (items: readonly (string | number)[]): string => formatters()[1].format(items.map(String)),
    count: (value: number, one: string, many: string): string =>
      `${number(value)} ${formatters()[2].select(value) === "one" ? one : many}`,
  };
}
