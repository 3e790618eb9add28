/** A workbook described as data. Drawing, reading, checking and locking all follow from it. */
import type { Finding } from "../game/findings";
import { say, type Advice, type Catalogue } from "../i18n/catalogue";
import type { FirstTexts } from "../i18n/languages";
import type { Value } from "./book";
import type { Role } from "./drawing";
import type { Kind } from "./kinds";

/** Grey cells are for whoever holds the workbook, red ones hold a formula, and plain ones were issued. */
export const ZONES = ["grey", "red", "plain"] as const;
export type Zone = (typeof ZONES)[number];

/** What a formula may refer to. Each gives Excel text. */
export interface References {
  /** This row's cell. */
  cell(header: string): string;
  /** This sheet's column from its first row down to this one. */
  soFar(header: string): string;
  /** A whole column, spare rows included; of a form, the one cell. */
  column(sheet: string, header: string): string;
  /** A form's names and values, as two columns. */
  form(sheet: string): string;
  has(sheet: string): boolean;
}

interface Headed {
  readonly header: string;
  readonly hint: string;
  /** In characters. A column that does not wrap also grows to fit its content. */
  readonly width?: number;
  readonly wrap?: boolean;
  /** In a form, a heading above this line. */
  readonly section?: string;
}

/** A column that holds a field of the row. */
export interface Stored<Field, T> extends Headed {
  readonly field: Field;
  readonly kind: Kind<T>;
  /** Without it, the sheet's. */
  readonly zone?: "grey" | "plain";
  /** No written value and no result of the game depends on it: it is never locked, and may be deleted. */
  readonly aside?: boolean;
  /** The formulas that read it forgive the spellings that we do. */
  readonly forgiven?: boolean;
}

/** A column that is worked out, and never read back. It is red if it has a formula. */
export interface Derived<Row, Context> extends Headed {
  value(row: Row, context: Context): Value;
  /** Without the `=`. In a list it is wrapped so that an empty row shows nothing. */
  readonly formula?: (at: References) => string;
  /** An Excel number format. */
  readonly format?: string;
  /** It follows open cells, so a file leaves it blank rather than let it go stale. */
  readonly live?: boolean;
}

export type Column<Row, Context> =
  { [Field in keyof Row]: Stored<Field, Row[Field]> }[keyof Row] | Derived<Row, Context>;

export type AnyColumn<Context = unknown> = Stored<string, unknown> | Derived<object, Context>;

export const stored = <Field extends string, T>(
  header: string,
  field: Field,
  kind: Kind<T>,
  hint: string,
  options?: Pick<Stored<Field, T>, "width" | "wrap" | "zone" | "aside">,
): Stored<Field, T> => ({ header, field, kind, hint, ...options });

export const derived = <Row, Context>(
  header: string,
  hint: string,
  rest: Omit<Derived<Row, Context>, "header" | "hint">,
): Derived<Row, Context> => ({ header, hint, ...rest });

interface Named {
  readonly name: string;
  /** One line, shown under the title and in the first sheet's index. */
  readonly about: string;
  /** A form has one row of data, laid out downward: a name and its value on each line. */
  readonly form?: boolean;
}

/** The first stored column names the row: other sheets refer to it, and formulas wait for it. */
export interface Table<Row, Context> extends Named {
  readonly columns: readonly Column<Row, Context>[];
  /** A look for some cells other than their zone's, given the row above. */
  roleOf?(header: string, row: Row, above: Row | undefined): Role | undefined;
}

interface Use {
  /** Its rows go by this name in what is read, and in findings. */
  readonly list: string;
  readonly zone: "grey" | "plain";
  /** Empty rows to fill in. A list that has some can be given more. */
  readonly spare?: number;
  /** It is left out when it has no rows. No formula may refer to it. */
  readonly optional?: boolean;
  /** A long list that is there for the program: its rows go almost unstyled, since styles are slow to write. */
  readonly bare?: boolean;
}

/** A table as one workbook uses it. */
export interface Sheet<Content = unknown, Context = unknown> extends Named, Use {
  readonly columns: readonly AnyColumn<Context>[];
  rows(content: Content): readonly object[];
  roleOf?(header: string, row: object, above: object | undefined): Role | undefined;
}

/** Checks that the table fits the rows, and then forgets their type, so that sheets can share a list. */
export const sheetOf = <Row extends object, Content, Context>(
  table: Table<Row, Context>,
  use: Use & { rows(content: Content): readonly Row[] },
): Sheet<Content, Context> => ({ ...table, ...use, columns: table.columns as readonly AnyColumn<Context>[] });

/** The words that every workbook has, in its language. */
export interface Phrases {
  readonly cover: string;
  readonly lists: string;
  readonly aboutLists: string;
  readonly legend: string;
  readonly zones: Readonly<Record<Zone, readonly [name: string, meaning: string]>>;
  readonly index: string;
  readonly kind: string;
  readonly format: string;
  /** Closes a list that can grow, and so says how far its rows reach. */
  readonly end: string;
}

/** The rows of each sheet, by the name of its list. */
export type Lists = Readonly<Record<string, readonly object[]>>;

interface Worded {
  readonly code: string;
  readonly advice: Advice;
}

export const worded = <Problem extends { code: string }>(
  findings: readonly Finding<Problem, string>[],
  catalogue: NoInfer<Catalogue<Problem, Advice>>,
): Finding<Worded, string>[] =>
  findings.map(({ problem, ...rest }) => ({
    ...rest,
    problem: { code: problem.code, advice: say<Problem, Advice>(catalogue, problem) },
  }));

/** `Content` is what the workbook holds; `Context` is what its derived columns are worked out from. */
export interface Design<Content = unknown, Context = unknown> {
  /** Written in the first sheet, where it tells this workbook from any other. */
  readonly kind: string;
  readonly format: number;
  readonly phrases: Phrases;
  /** What to do, in three lines. */
  readonly steps: readonly string[];
  /** Red values follow the grey cells, so in a file those stay locked until it is activated. */
  readonly guarded: boolean;
  readonly sheets: readonly Sheet<Content, Context>[];
  /** The title, the line that every sheet repeats, and any more lines for the first sheet. */
  heading(content: Content): readonly [title: string, caption: string, ...lines: string[]];
  assemble(lists: Lists): Content;
  derive(content: Content): Context;
  /** What the game finds wrong in content that could be read. */
  check(content: Content, texts: FirstTexts): readonly Finding<Worded, string>[];
}

export const isStored = (column: AnyColumn): column is Stored<string, unknown> => "field" in column;

export const keyOf = (sheet: Sheet): Stored<string, unknown> =>
  sheet.columns.find(isStored) as Stored<string, unknown>;

export function zoneOf(sheet: Sheet, column: AnyColumn): Zone {
  if (isStored(column)) return column.zone ?? sheet.zone;
  return column.formula ? "red" : "plain";
}

export const valueOf = (column: AnyColumn, row: object, context: unknown): Value =>
  isStored(column)
    ? column.kind.write((row as Record<string, unknown>)[column.field])
    : column.value(row, context);
