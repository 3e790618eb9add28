import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CASE_FILES } from "./all";

const manual = readFileSync(join(__dirname, "../../docs/rulings.md"), "utf8");
const RULINGS = [...manual.matchAll(/^\*\*(R\d+) /gm)].map(([, ruling]) => ruling);
const CASES = CASE_FILES.flatMap(({ cases }) => cases.map(({ written }) => written));

test("the manual numbers its rulings from 1, with no gap", () => {
  expect(RULINGS.length).toBeGreaterThan(0);
  expect(RULINGS).toEqual(RULINGS.map((_, index) => `R${index + 1}`));
});

test("every ruling has a case", () => {
  const shown = new Set(CASES.flatMap(({ rulings }) => rulings));
  expect(RULINGS.filter((ruling) => !shown.has(ruling))).toEqual([]);
});

test("every case cites the manual's rulings, and expects something", () => {
  const isSound = ({ rulings, turns, faults }) =>
    rulings?.length > 0 &&
    rulings.every((ruling) => RULINGS.includes(ruling)) &&
    (faults || turns.some((turn) => turn.expect));
  expect(CASES.filter((written) => !isSound(written)).map(({ name }) => name)).toEqual([]);
});
