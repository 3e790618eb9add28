export const total = <Row>(rows: readonly Row[] | undefined, amount: (row: Row) => number): number =>
  (rows ?? []).reduce((sum, row) => sum + amount(row), 0);
