/** What Excel makes of a value that is typed into a cell or written through the API. */

export type Constant = string | number | boolean;

export type Content =
  { readonly value: Constant } | { readonly error: string } | { readonly formula: string } | undefined;

export interface Entry {
  readonly content: Content;
  /** Set when the entry changes a General cell's format, as a date does. */
  readonly numberFormat?: string;
}

const ERRORS = ["#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A"];
const NUMBER = /^[+-]?(\d{1,3}(,\d{3})+|\d+)?(\.\d+)?(e[+-]?\d+)?%?$/i;
const THIS_YEAR = 2027;

export function interpret(input: Constant, numberFormat: string, apostropheStaysInTextCells: boolean): Entry {
  if (input === "") return { content: undefined };
  if (typeof input !== "string") return { content: { value: input } };
  const isTextCell = numberFormat === "@";
  if (input.startsWith("'") && !(isTextCell && apostropheStaysInTextCells)) {
    return { content: { value: input.slice(1) } };
  }
  return isTextCell ? { content: { value: input } } : parse(input);
}

/** Always by US conventions, whatever the user's locale. */
function parse(input: string): Entry {
  const text = input.trim();
  if (/^[+-]?\.?\d/.test(text) && NUMBER.test(text)) {
    const number = parseFloat(text.replaceAll(",", ""));
    return text.endsWith("%")
      ? { content: { value: number / 100 }, numberFormat: "0%" }
      : { content: { value: number } };
  }
  if (/^[=+-]./s.test(input)) return { content: { formula: tidyFormula(input.replace(/^=?/, "=")) } };
  if (/^(true|false)$/i.test(text)) return { content: { value: text.toLowerCase() === "true" } };
  if (ERRORS.includes(text.toUpperCase())) return { content: { error: text.toUpperCase() } };

  const time = /^(\d{1,2}):([0-5]?\d)$/.exec(text);
  if (time)
    return { content: { value: (Number(time[1]) + Number(time[2]) / 60) / 24 }, numberFormat: "h:mm" };
  const serial = dateSerial(text);
  if (serial) return { content: { value: serial }, numberFormat: "m/d/yyyy" };
  return { content: { value: input } };
}

function dateSerial(text: string): number | undefined {
  if (!/^\d+([-/]\d+){1,2}$/.test(text)) return undefined;
  const parts = text.split(/[-/]/).map(Number);
  const [month, day, year = THIS_YEAR] = parts[0] > 1899 ? [parts[1], parts[2] ?? 1, parts[0]] : parts;
  if (month < 1 || month > 12 || day < 1 || day > 31) return undefined;
  const fullYear = year < 30 ? 2000 + year : year < 100 ? 1900 + year : year;
  return serialOf(new Date(Date.UTC(fullYear, month - 1, day)));
}

export const serialOf = (date: Date) => date.getTime() / 86_400_000 + 25_569;

/** Excel keeps its own spelling of a formula: functions in capitals, and no quotes that a sheet can spare. */
function tidyFormula(formula: string): string {
  return formula.replace(/"[^"]*"|'([^']*)'!|\b[a-z][\w.]*\(/gi, (token, sheet?: string) => {
    if (token.startsWith('"') || token.includes("_xldudf_")) return token;
    if (sheet === undefined) return token.toUpperCase();
    return /^\p{L}[\p{L}\d_]*$/u.test(sheet) ? `${sheet}!` : token;
  });
}
