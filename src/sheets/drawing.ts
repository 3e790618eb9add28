/** A workbook ready to be written, to a file or through Excel. It holds no formula. */
import type { Area } from "./address";
import type { Value } from "./book";

export interface Look {
  /** Colours are `RRGGBB`. */
  readonly fill?: string;
  readonly ink: string;
  /** A thin line around every cell. */
  readonly border?: string;
  readonly size: number;
  readonly bold?: boolean;
  readonly italic?: boolean;
}

const INK = "1F1F1F";
const HEADER = { ink: "FFFFFF", border: "FFFFFF", size: 10, bold: true };

/** Zones differ in print and to the colour-blind too: grey cells are boxed, red ones are in italics. */
export const LOOKS = {
  title: { ink: "7A1F1F", size: 16, bold: true },
  heading: { ink: "7A1F1F", size: 11, bold: true },
  prose: { ink: INK, size: 11 },
  note: { ink: "595959", size: 9, italic: true },
  plainHeader: { ...HEADER, fill: "2B3A55" },
  greyHeader: { ...HEADER, fill: "595959" },
  redHeader: { ...HEADER, fill: "9C2A2A", italic: true },
  plain: { ink: INK, border: "E3E3E3", size: 10 },
  bare: { ink: INK, size: 10 },
  grey: { fill: "E7E7E7", ink: INK, border: "808080", size: 10 },
  red: { fill: "FBE0DD", ink: "8B1A1A", border: "F0C4BF", size: 10, italic: true },
  scroll: { fill: "FBF3DC", ink: "4A3418", border: "C9A961", size: 11, italic: true },
  /** In a report: the name of a section on its first line and on the rest, and the lines that stand out. */
  chapter: { fill: "2B3A55", ink: "FFFFFF", border: "2B3A55", size: 10, bold: true },
  margin: { fill: "E9EDF4", ink: "E9EDF4", border: "E9EDF4", size: 10 },
  headline: { fill: "F1F5FB", ink: "1B2740", border: "C3CDDF", size: 10 },
  aside: { ink: "6B6B6B", border: "E3E3E3", size: 9 },
} as const satisfies Record<string, Look>;

export type Role = keyof typeof LOOKS;

export const FONT = "Calibri";

/** Cells are centred vertically. */
export interface Style {
  readonly role: Role;
  /** An Excel number format; `@` keeps what is typed as text. */
  readonly format: string;
  readonly align: "left" | "center";
  readonly wrap: boolean;
}

/** The help shown while a cell is selected, and its drop-down. A list never refuses what is typed. */
export interface Input {
  readonly area: Area;
  readonly title: string;
  readonly hint: string;
  /** A reference without the `=`, such as `Listas!$A$5:$A$9`. */
  readonly list?: string;
}

export interface DrawnSheet {
  readonly name: string;
  /** `RRGGBB` */
  readonly tab: string;
  /** From A1. Rows may be short. */
  readonly cells: readonly (readonly Value[])[];
  /** They never overlap. */
  readonly styles: readonly { readonly area: Area; readonly style: Style }[];
  readonly merges: readonly Area[];
  /** In characters, from column A. */
  readonly widths: readonly number[];
  readonly heights: readonly { readonly row: number; readonly points: number }[];
  readonly freeze: { readonly rows: number; readonly columns: number };
  readonly inputs: readonly Input[];
  /** A4, one page wide, with the frozen rows repeated on each page. */
  readonly print: { readonly landscape: boolean; readonly area: Area };
  /** Every sheet is protected, with no password, and shows no grid. Only these cells are open. */
  readonly unlocked: readonly Area[];
}

export interface Drawing {
  readonly sheets: readonly DrawnSheet[];
}

/** Spare rows for a list. They are drawn below it, over its closing line. */
export interface Growth {
  readonly sheet: string;
  /** The first row to draw, and what goes in it and the next ones from column A; `null` clears a cell. */
  readonly row: number;
  readonly cells: readonly (readonly Value[])[];
  readonly styles: DrawnSheet["styles"];
  readonly inputs: readonly Input[];
}
