const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/;
/** A thousand to some and one to others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** A number as people type it: `3`, `+2`, `2.5` or `2,5`. */
export function readNumber(typed: string): number | undefined {
  const text = typed.trim().replace("−", "-");
  return DECIMAL.test(text) && !AMBIGUOUS.test(text) ? Number(text.replace(",", ".")) : undefined;
}
