import type { Address, Area } from "./address";

export interface SheetPlan {
  readonly sheet: string;
  /** Only red cells whose formula is absent or wrong. `formulas` has the shape of `area`. */
  readonly writes: readonly { readonly area: Area; readonly formulas: readonly (readonly string[])[] }[];
  /** The grey cells. Every other cell of the sheet is locked. */
  readonly unlocked: readonly Area[];
}

/** What makes a workbook live, or mends it. Carrying it out twice is harmless. */
export interface Plan {
  readonly sheets: readonly SheetPlan[];
  /** Whether the workbook had been activated before. */
  readonly activated: boolean;
  /** In an activated workbook, the red cells that were overwritten, emptied or redirected. */
  readonly damaged: readonly Address[];
}
