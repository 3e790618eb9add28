import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readCases } from "../../scripts/cases/read";

export const CASE_FILES = readdirSync(__dirname)
  .filter((file) => file.endsWith(".yaml"))
  .map((file) => ({ file, cases: readCases(join(__dirname, file)) }));
