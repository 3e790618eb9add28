import { Linter } from "eslint";
import config from "../eslint.config";

const broken = (file, code) => new Linter().verify(code, config, file).map(({ ruleId }) => ruleId);

test.each([
  ["src/rules/a.ts", 'export * from "../game/view";', "rokugan/import-direction"],
  ["src/game/orders/a.ts", 'void import("../../sheets/book");', "rokugan/import-direction"],
  ["src/sheets/a.ts", 'import "../files/read";', "rokugan/import-direction"],
  ["src/cli/a.ts", 'import "../taskpane/index";', "rokugan/import-direction"],
  ["src/sheets/a.ts", 'import "hucre/xlsx";', "no-restricted-imports"],
  ["src/game/a.ts", 'import "node:fs";', "no-restricted-imports"],
  ["src/game/a.ts", "Date.now();", "no-restricted-globals"],
  ["src/rules/a.ts", "Math.random();", "no-restricted-properties"],
  ["src/taskpane/a.tsx", "Excel.run();", "no-restricted-globals"],
])("lint refuses in %s: %s", (file, code, rule) => {
  expect(broken(file, code)).toEqual([rule]);
});

test("lint lets imports point towards the rules", () => {
  expect(broken("src/sheets/a.ts", 'import "../game/view"; import "../rules/words";')).toEqual([]);
});
