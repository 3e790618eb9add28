import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

const withSortedKeys = (_: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Short enough to type, and the same for equal data however it was put together. */
export const digestOf = (data: object): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(data, withSortedKeys)))).slice(0, 12);
