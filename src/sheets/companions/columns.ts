/** Columns and formulas described by label, so that one description serves both languages. */
import type { Label } from "../../i18n/labels";
import { isEmpty } from "../blanks";
import type { Value } from "../book";
import type { Derived, References, Stored } from "../description";
import type { Kind } from "../kinds";

export type Test = readonly [column: Label, criterion: string];

function formulasAt(at: References) {
  const all = ({ sheet, header }: Label) => at.column(sheet, header);
  const cell = ({ header }: Label) => at.cell(header);
  const tests = (list: readonly Test[]) =>
    list.flatMap(([label, criterion]) => [all(label), criterion]).join();
  return {
    /** This row's cell. */
    cell,
    /** The whole column; of a form, the one cell. */
    all,
    soFar: ({ header }: Label) => at.soFar(header),
    sum: (label: Label, ...where: Test[]) => `SUMIFS(${all(label)},${tests(where)})`,
    highest: (label: Label, ...where: Test[]) => `MAXIFS(${all(label)},${tests(where)})`,
    count: (...where: Test[]) => `COUNTIFS(${tests(where)})`,
    lookUp: (label: Label, [by, key]: Test) =>
      `IFERROR(INDEX(${all(label)},MATCH(${key},${all(by)},0),1),"")`,
    /** A custom function. A label stands for this row's cell. */
    call: (name: string, ...args: (Label | string)[]) =>
      `ROKUGAN.${name}(${args.map((it) => (typeof it === "string" ? it : cell(it))).join()})`,
  };
}

export type Formulas = ReturnType<typeof formulasAt>;

export const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** One cell of a result that fills several. */
export const nth = (place: number, call: string): string => `INDEX(${call},1,${place})`;

export const unlessBlank = (cells: readonly string[], formula: string): string =>
  cells.length === 0 ? formula : `IF(OR(${cells.map(isEmpty).join()}),"",${formula})`;

export const grey = <Field extends string, T>(
  { field, header, hint, section }: Label<Field>,
  kind: Kind<T>,
  options?: Pick<Stored<Field, T>, "width" | "wrap" | "forgiven">,
): Stored<Field, T> => ({ field, header, hint, section, kind, ...options });

/** A grey column that formulas understand however it is spelt, as custom functions do. */
export const argument = <Field extends string, T>(label: Label<Field>, kind: Kind<T>): Stored<Field, T> =>
  grey(label, kind, { forgiven: true });

export type With<Row, Field extends keyof Row> = Row & { readonly [F in Field]: NonNullable<Row[F]> };

interface Red<Row, Context, Field extends keyof Row & string> extends Pick<
  Derived<Row, Context>,
  "width" | "wrap" | "format"
> {
  /** Until these are filled in, the cell shows nothing. */
  readonly needs?: readonly Label<Field>[];
  formula(at: Formulas): string;
  value(row: With<Row, Field>, context: Context): Value | undefined;
}

/** Gives the function that describes the red columns of one kind of row. */
export const redColumns =
  <Row, Context = unknown>() =>
  <Field extends keyof Row & string = never>(
    { header, hint, section }: Label,
    { needs = [], formula, value, ...looks }: Red<Row, Context, Field>,
  ): Derived<Row, Context> => ({
    ...{ header, hint, section, ...looks },
    formula: (at) =>
      unlessBlank(
        needs.map((need) => at.cell(need.header)),
        formula(formulasAt(at)),
      ),
    value: (row, context) =>
      needs.some(({ field }) => row[field] === null)
        ? null
        : (value(row as With<Row, Field>, context) ?? null),
  });
