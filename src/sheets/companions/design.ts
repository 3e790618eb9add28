/** What the companion games' workbooks have in common. */
import type { CompanionFinding } from "../../companions/findings";
import type { Tongue } from "../../companions/words";
import { companionProblems as en } from "../../i18n/en/companion-problems";
import { companionProblems as es } from "../../i18n/es/companion-problems";
import { companionProblems as fr } from "../../i18n/fr/companion-problems";
import type { Label } from "../../i18n/labels";
import type { Value } from "../book";
import { sheetOf, worded, type Design, type Lists, type Sheet, type Table } from "../description";
import { text } from "../kinds";
import { FRENCH, SPANISH } from "../phrases";
import { standInFor } from "../rows";

/** Raise it when a workbook can no longer be read by the release before. */
const FORMAT = 1;

const PHRASES = { es: SPANISH, fr: FRENCH };

/** They are not among the pane's texts, which a Conquista Rokugan player has to load. */
const PROBLEMS = { es, en, fr };

type RowOf<Held> = (Held extends readonly (infer Row)[] ? Row : Held) & object;

/** Gives the function that puts a table on the part of the content that it holds: a list, or a form's one row. */
export const sheetsOf =
  <Content, Context>() =>
  <List extends keyof Content & string>(
    list: List,
    table: Table<RowOf<Content[List]>, Context>,
    spare?: number,
  ) =>
    sheetOf(table, {
      list,
      spare,
      zone: "grey",
      rows: (content: Content) => [content[list]].flat() as RowOf<Content[List]>[],
    });

/** A table of the rules, to be read by people only. */
export const referenceSheet = (
  title: Pick<Sheet, "name" | "about">,
  columns: readonly (readonly [Pick<Label, "header" | "hint">, width?: number])[],
  rows: readonly (readonly Value[])[],
): Sheet => ({
  ...title,
  list: title.name,
  zone: "plain",
  optional: true,
  columns: columns.map(([{ header, hint }, width], i) => ({
    ...{ header, hint, width, field: String(i), aside: true, wrap: width !== undefined },
    kind: { ...text, isText: false, write: (value) => value as Value },
  })),
  rows: () => rows.map((row) => ({ ...row })),
});

export interface Cover {
  readonly title: string;
  readonly caption: string;
  readonly credit: string;
  readonly steps: readonly string[];
}

interface Game<Content, Context> extends Pick<Design<Content, Context>, "sheets" | "derive"> {
  check(content: Content): readonly CompanionFinding[];
}

export const companionDesign = <Content, Context>(
  tongue: Tongue,
  { title, caption, credit, steps }: Cover,
  { sheets, derive, check }: Game<Content, Context>,
): Design<Content, Context> => ({
  ...{ kind: title, format: FORMAT, phrases: PHRASES[tongue], guarded: true, steps, sheets, derive },
  heading: () => [title, caption, credit],
  assemble: (lists) => contentOf(sheets, lists) as Content,
  check: (content, { language }) => worded(check(content), PROBLEMS[language]),
});

const contentOf = (sheets: readonly Sheet[], lists: Lists): object =>
  Object.fromEntries(
    sheets
      .filter(({ zone }) => zone === "grey")
      .map(({ list, form }) => [list, form ? lists[list]?.[0] : lists[list]]),
  );

/** The content of a workbook in which nothing has been typed. */
export const blankContent = <Content>({ sheets, assemble }: Design<Content>): Content =>
  assemble(Object.fromEntries(sheets.map((sheet) => [sheet.list, sheet.form ? [standInFor(sheet)] : []])));
