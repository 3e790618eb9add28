import { runCase } from "../../scripts/cases/play";
import { CASE_FILES } from "./all";

describe.each(CASE_FILES)("$file", ({ cases }) => {
  test.each(cases.map(({ name, written }) => [name, written]))("%s", (_, written) => {
    expect(runCase(written)).toEqual([]);
  });
});
