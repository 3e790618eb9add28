/** `npm run -s case -- FILE…` exits 0 if every case passes, 1 if one does not, 2 if a file cannot be read. */
import { resolve } from "node:path";
import { runCase } from "./play";
import { readCases, type WrittenCase } from "./read";

const files = process.argv.slice(2);
const tally = { passed: 0, failed: 0, unread: 0 };

function casesIn(file: string): WrittenCase[] {
  try {
    // npm runs a script in the project's folder, and says here where the user is.
    return readCases(resolve(process.env.INIT_CWD ?? ".", file));
  } catch (error) {
    console.error(`${file}: ${(error as Error).message}`);
    tally.unread += 1;
    return [];
  }
}

function faultsOf(written: unknown): string[] {
  try {
    return runCase(written);
  } catch (error) {
    return [`the engine failed: ${(error as Error).stack}`];
  }
}

for (const file of files) {
  for (const { name, written } of casesIn(file)) {
    const faults = faultsOf(written);
    tally[faults.length > 0 ? "failed" : "passed"] += 1;
    if (faults.length > 0) console.log([`FAIL ${file}: ${name}`, ...faults].join("\n  "));
  }
}

if (files.length === 0) console.error("Usage: npm run -s case -- FILE…");
else console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = files.length === 0 || tally.unread > 0 ? 2 : Math.min(tally.failed, 1);
