/** R6: strength is a percentage that changes by quarters. */
export const FULL_STRENGTH = 100;
export const QUARTER = 25;
export const STRENGTHS = [100, 75, 50, 25] as const;

/** R6: a troop's At or Def as it fights. */
export const fightingValue = (printed: number, strength: number, bonus: number): number =>
  (printed * strength) / FULL_STRENGTH + bonus;

/** R7: the strengths left after losing a share, the first listed falling first. 0 is a destroyed troop. */
export function strengthsAfter(strengths: readonly number[], share: number): number[] {
  const quarters = strengths.reduce((a, b) => a + b, 0) / QUARTER;
  let toLose = Math.floor(share * quarters) * QUARTER;
  return strengths.map((strength) => {
    const lost = Math.min(strength, toLose);
    toLose -= lost;
    return strength - lost;
  });
}

export const TURNS_PER_QUARTER = 3;

/** R27: what it takes to make good a loss of 0, 25, 50 or 75 per cent. No other loss is in the table. */
export function resupply(percentLost: number): { koku: number; turns: number } | undefined {
  const quarters = percentLost / QUARTER;
  return [0, 1, 2, 3].includes(quarters)
    ? { koku: quarters, turns: quarters * TURNS_PER_QUARTER }
    : undefined;
}
