import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Draws a whole number from `least` to `most`, both included. */
export type Lot = (least: number, most: number) => number;

/** R40: each thing drawn has a stream of its own, hashed so that no draw gives the seed away. */
export function lotFor(seed: string, ...what: readonly (string | number)[]): Lot {
  const digest = new DataView(sha256(utf8ToBytes(JSON.stringify([seed, ...what]))).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
  return (least, most) => uniformInt(generator, least, most);
}

export function shuffled<T>(items: readonly T[], lot: Lot): T[] {
  return items
    .map((item) => ({ item, ticket: lot(0, 2 ** 31) }))
    .sort((a, b) => a.ticket - b.ticket)
    .map(({ item }) => item);
}

export const drawn = <T>(items: readonly T[], lot: Lot): T | undefined =>
  items.length > 0 ? items[lot(0, items.length - 1)] : undefined;
