const MEGABYTE = 1024 * 1024;

/** Far above any real campaign, and low enough that a file past them is refused before it is parsed. */
export const LIMITS = {
  fileBytes: 25 * MEGABYTE,
  unpackedBytes: 128 * MEGABYTE,
  /** Of one sheet. */
  rows: 200_000,
} as const;

export const inMegabytes = (bytes: number): number => bytes / MEGABYTE;
