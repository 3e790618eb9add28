import { fold } from "../rules/words";
import type { Area } from "./address";

/** What a cell can be given. `null` is an empty cell; a string is always text, whatever it looks like. */
export type Value = string | number | boolean | null;

/** What a cell can show: also an error such as `#NAME?`. An empty cell may be read as `""`. */
export type Cell = Value | { readonly error: string };

/** One sheet as read. Rows start at A1, and may be short or absent. */
export interface Page {
  readonly name: string;
  readonly cells: readonly (readonly Cell[] | undefined)[];
  /** Beside `cells`: the text of each formula, in English and with its `=`. */
  readonly formulas: readonly (readonly (string | null | undefined)[] | undefined)[];
  /** Known only of files. */
  readonly merges?: readonly Area[];
}

/** A workbook as read, from a file or from Excel alike. */
export interface Book {
  readonly pages: readonly Page[];
}

/** People rename sheets in another case, or without the accents. */
export const pageNamed = (book: Book, name: string): Page | undefined =>
  book.pages.find((page) => page.name === name) ?? book.pages.find((page) => fold(page.name) === fold(name));

export const cellAt = (page: Page, row: number, column: number): Cell => page.cells[row]?.[column] ?? null;

export const formulaAt = (page: Page, row: number, column: number): string | undefined =>
  page.formulas[row]?.[column] ?? undefined;

export const isErrorCell = (cell: Cell): cell is { readonly error: string } =>
  typeof cell === "object" && cell !== null;

/** An error as its text. */
export const shown = (cell: Cell): Value => (isErrorCell(cell) ? cell.error : cell);

export const isBlank = (cell: Cell): boolean => cell === null || (typeof cell === "string" && !cell.trim());

/** Whether a cell holds these words, however they were retyped. */
export const isText = (cell: Cell, text: string): boolean =>
  typeof cell === "string" && cell.length >= text.length && fold(cell) === fold(text);

/** How Excel, LibreOffice and Google Sheets name the copy of a sheet. */
const COPY = /^(?:(.+?) ?(?:\(\d+\)|_\d+)|(?:copia de|copy of|copie de) (.+))$/;

/** The folded name of the sheet that this one is a copy of, if it is named as one. */
export const originalName = (name: string): string | undefined =>
  COPY.exec(fold(name))?.slice(1).find(Boolean);
