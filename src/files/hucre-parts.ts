/**
 * Parts of hucre that its package does not list. Its version is pinned, so these paths hold. Its .xls reader
 * loses cells and errors that only the records show (xls.ts), and its zip reader, unlike fflate's, holds each
 * part to its checksum, so a damaged .ods is refused rather than misread.
 */
export { parseRecords, Reader, SID, type BiffRecord } from "../../node_modules/hucre/dist/xls/biff.mjs";
export { readCfb, writeCfb } from "../../node_modules/hucre/dist/xlsx/crypto/cfb.mjs";
export { ZipReader } from "../../node_modules/hucre/dist/zip/reader.mjs";
