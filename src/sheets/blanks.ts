/** People clear a cell with the space bar. We read it as empty, and so must our formulas. */

export const isEmpty = (cell: string): string => `TRIM(${cell})=""`;

export const ifEmpty = (cell: string, then: string | number, otherwise: string | number = cell): string =>
  `IF(${isEmpty(cell)},${then},${otherwise})`;
