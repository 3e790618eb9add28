import { zipSync } from "fflate";

/** Workbooks are compressed already, so the files are only stored. */
export const zip = (files: readonly { readonly path: string; readonly bytes: Uint8Array }[]): Uint8Array =>
  zipSync(Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])), { level: 0 });
