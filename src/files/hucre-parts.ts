/** Parts of hucre that its package does not list. Its version is pinned, so these paths hold. */
export { parseRecords, Reader, SID, type BiffRecord } from "../../node_modules/hucre/dist/xls/biff.mjs";
export { readCfb } from "../../node_modules/hucre/dist/xlsx/crypto/cfb.mjs";
export { ZipReader } from "../../node_modules/hucre/dist/zip/reader.mjs";
