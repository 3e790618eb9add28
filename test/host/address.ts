/** A1 addresses, parsed apart from the add-in's own code so that a mistake there cannot cancel out here. */

export const SHEET_ROWS = 1_048_576;
export const SHEET_COLUMNS = 16_384;

/** Zero-based and inclusive. */
export interface Box {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export const WHOLE_SHEET: Box = { top: 0, left: 0, bottom: SHEET_ROWS - 1, right: SHEET_COLUMNS - 1 };

export const boxAt = (top: number, left: number, rows = 1, columns = 1): Box => ({
  top,
  left,
  bottom: top + rows - 1,
  right: left + columns - 1,
});

export const height = (box: Box) => box.bottom - box.top + 1;
export const width = (box: Box) => box.right - box.left + 1;

export const overlaps = (a: Box, b: Box) =>
  a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;

export const contains = (outer: Box, inner: Box) =>
  outer.top <= inner.top &&
  inner.bottom <= outer.bottom &&
  outer.left <= inner.left &&
  inner.right <= outer.right;

/** What is left of `box` once `hole` is cut out of it. */
export function without(box: Box, hole: Box): Box[] {
  if (!overlaps(box, hole)) return [box];
  const band = { ...box, top: Math.max(box.top, hole.top), bottom: Math.min(box.bottom, hole.bottom) };
  return [
    { ...box, bottom: hole.top - 1 },
    { ...box, top: hole.bottom + 1 },
    { ...band, right: hole.left - 1 },
    { ...band, left: hole.right + 1 },
  ].filter((part) => height(part) > 0 && width(part) > 0);
}

export function mapBox<T>(box: Box, at: (row: number, column: number) => T): T[][] {
  return Array.from({ length: height(box) }, (_, row) =>
    Array.from({ length: width(box) }, (_, column) => at(box.top + row, box.left + column)),
  );
}

export const columnLetters = (column: number): string =>
  (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

const columnIndex = (letters: string) =>
  [...letters.toUpperCase()].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** One area: `B2`, `B2:C9`, `B:C` or `2:9`. Lists of areas are refused, as their separator varies by locale. */
export function parseBox(address: string): Box | undefined {
  const match = /^([A-Z]{0,3})(\d*)(?::([A-Z]{0,3})(\d*))?$/i.exec(address.replaceAll("$", ""));
  if (!match) return undefined;
  const [, left, top, right = left, bottom = top] = match;
  if (!address.includes(":") && !(left && top)) return undefined;
  return {
    top: top ? Number(top) - 1 : 0,
    left: left ? columnIndex(left) : 0,
    bottom: bottom ? Number(bottom) - 1 : SHEET_ROWS - 1,
    right: right ? columnIndex(right) : SHEET_COLUMNS - 1,
  };
}

export function formatBox(box: Box): string {
  const first = `${columnLetters(box.left)}${box.top + 1}`;
  const last = `${columnLetters(box.right)}${box.bottom + 1}`;
  return first === last ? first : `${first}:${last}`;
}

/** `Tropas!B2` or `'Hoja 1'!B2:C9`. */
export function splitAddress(address: string): { sheet?: string; local: string } {
  const bang = address.lastIndexOf("!");
  if (bang < 0) return { local: address };
  const sheet = address.slice(0, bang).replace(/^'|'$/g, "").replaceAll("''", "'");
  return { sheet, local: address.slice(bang + 1) };
}
