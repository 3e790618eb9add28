import { fold } from "../../rules/words";

/** The core book says which dice are rolled, so they are all given. */
export interface Handful {
  readonly faces: number;
  readonly rolled: number;
  readonly kept: number;
  /** A die that shows its highest face is rolled again, and added. */
  readonly explodes: boolean;
}

export const MOST_FACES = 100;
export const MOST_DICE = 30;

/** MurmurHash3's finaliser. Without it, rolls whose names differ in one letter would follow each other. */
function scrambled(hash: number): number {
  const once = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** The campaign's lots need a `TextEncoder`, which a custom function is not given. */
const hashOf = (text: string): number =>
  [...text].reduce((hash, letter) => scrambled(hash ^ letter.codePointAt(0)!), 0);

/** The sum of the best dice. A roll of the same name from the same seed always comes out the same. */
export function rollDice(seed: string, name: string, { faces, rolled, kept, explodes }: Handful): number {
  let thrown = 0;
  function die(): number {
    const face = 1 + (hashOf([fold(seed), fold(name), thrown++].join("\n")) % faces);
    return explodes && face === faces ? face + die() : face;
  }
  return Array.from({ length: rolled }, die)
    .sort((a, b) => b - a)
    .slice(0, kept)
    .reduce((sum, face) => sum + face, 0);
}
