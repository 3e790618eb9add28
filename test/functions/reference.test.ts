import { readFileSync } from "node:fs";
import { HyperFormula } from "hyperformula";
import { readFunctionHelp } from "../../scripts/metadata";
import { PAGE, upToDatePage } from "../../scripts/reference";
import "../host/custom-functions";

const excel = HyperFormula.buildFromArray([[]], { licenseKey: "gpl-v3", context: { blankArgument: 0 } });

const shown = (value) => String(typeof value === "number" ? +value.toPrecision(10) : (value.value ?? value));

test("the reference is what `npm run docs` writes", () => {
  expect(readFileSync(PAGE, "utf8")).toBe(upToDatePage());
});

describe.each(readFunctionHelp())("$name", ({ examples }) => {
  test("has examples, and they are true", () => {
    expect(examples).not.toEqual([]);
    const calculated = examples.map(({ formula }) => ({
      formula,
      result: [excel.calculateFormula(formula, 0)].flat(2).map(shown),
    }));
    expect(calculated).toEqual(examples);
  });
});
