/** "Not understood" and "not allowed" are errors, and void the order. A warning voids nothing. */
export type Gravity = "unclear" | "illegal" | "warning";

/** A union of `{ code, ...facts }`, from a table of the facts that go with each code. */
export type Coded<Table> = {
  [Code in keyof Table]: { readonly code: Code } & Readonly<Table[Code]>;
}[keyof Table];

/** For a code that needs no facts. */
export type Bare = object;

/** Something wrong in `list[index][field]` of the orders or of the campaign. */
export interface Finding<Problem, List extends string> {
  readonly gravity: Gravity;
  readonly problem: Problem;
  readonly list: List;
  readonly index: number;
  readonly field: string;
}

export const isError = ({ gravity }: { gravity: Gravity }): boolean => gravity !== "warning";
