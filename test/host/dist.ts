import { join } from "node:path";

/** The built add-in that the host runs. */
export const DIST = join(__dirname, "../../dist");

/** Microsoft's own client library, unmodified. */
export const OFFICE_JS = join(__dirname, "../../node_modules/@microsoft/office-js/dist");
