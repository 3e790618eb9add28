import type { Address } from "../../sheets/address";
import type { Value } from "../../sheets/book";
import type { Drawing } from "../../sheets/drawing";

export interface Entry extends Address {
  readonly value: Value;
}

/**
 * Opening a sheet wipes Excel's undo list, so "if needed" leaves alone a workbook that looks right. Only
 * "always" reopens a grey cell that has come to be locked, as cutting and pasting leaves one.
 */
export type When = "always" | "if needed";

/**
 * The workbook that the pane is working on, wherever it lives. Each change, whoever makes it, reaches the
 * tabs through the store; it is there by the time the call that made it resolves.
 */
interface Cells {
  /** Reads every cell afresh. */
  read(): Promise<void>;
  /** For grey cells only. */
  write(entries: readonly Entry[]): Promise<void>;
  /** Brings a cell into view. */
  select(address: Address): Promise<void>;
  addRows(sheet: string, count: number): Promise<void>;
  /** Makes every red cell right and locks all but the grey ones. Resolves to how many had been damaged. */
  activate(when: When): Promise<number>;
  /** The workbook as it stands, as an .xlsx. */
  toFile(): Promise<Uint8Array>;
}

export interface ExcelWorkbook extends Cells {
  readonly door: "excel";
  /** Draws in an empty workbook, and activates it. */
  fill(drawing: Drawing): Promise<void>;
  /** For the next change that must open the sheets. If it works, they are locked with it again. */
  tryPassword(password: string): void;
  unlock(): Promise<void>;
  lock(password: string): Promise<void>;
}

export interface PageWorkbook extends Cells {
  readonly door: "page";
  /** Tells one opened file from another. */
  readonly id: string;
  readonly name: string;
  /** Downloads the file, with everything typed in it. */
  save(): Promise<void>;
}

export type OpenWorkbook = ExcelWorkbook | PageWorkbook;
