import type { Bare, Coded } from "../game/findings";
import type { Address } from "./address";

/** Why what a cell holds is not a value of its kind. */
export type Complaint = Coded<{
  notANumber: { text: string };
  notWhole: { text: string };
  outOfRange: { text: string; least: number; most: number };
  notNumbers: { text: string };
  unknownWord: { text: string; choices: readonly string[]; nearest: string | undefined };
}>;

export type SheetProblem =
  | Complaint
  | Coded<{
      missingSheet: { sheet: string };
      missingHeader: { sheet: string; header: string };
      repeatedHeader: { header: string };
      blank: { header: string };
      errorValue: { error: string };
      uncalculated: Bare;
      merged: Bare;
      valuesApart: Bare;
      copiedSheet: { sheet: string };
      respell: { text: string; spelling: string; isNumber: boolean };
    }>;

/** Something that could not be read. What was read holds a stand-in for it. */
export interface Misread extends Address {
  readonly problem: SheetProblem;
}
