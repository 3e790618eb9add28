import { readFunctionHelp } from "../../scripts/metadata";
import { call, refusal } from "../functions/bundle";

const companions = readFunctionHelp().filter(({ name }) => /^(MASAS|HONOR|IMPETUS)_/.test(name));

describe.each(companions)("$name", ({ name, parameters, examples }) => {
  const given = JSON.parse(`[${/\((.*)\)/.exec(examples[0].formula)[1]}]`);
  const valid = parameters.map((_, at) => given[at] ?? null);
  const names = parameters.map((parameter) => parameter.name);

  function outcome(args) {
    try {
      return call(name, ...args);
    } catch (error) {
      return error.message;
    }
  }

  test('takes an empty cell alike as null, "" or 0', () => {
    names.forEach((_, at) => {
      const [first, ...others] = [0, "", null].map((blank) => outcome(valid.with(at, blank)));
      expect(others).toEqual([first, first]);
    });
  });

  test("refuses nonsense by the argument's name, in a message that Excel shows whole", () => {
    names.forEach((parameter, at) => {
      const takesAnyText = name === "MASAS_DADOS" && at < 2;
      for (const nonsense of [{ type: "Entity" }, ...(takesAnyText ? [] : ["muchos".repeat(99)])]) {
        expect(refusal(name, ...valid.with(at, nonsense))).toMatch(
          new RegExp(`^(?=${parameter}: ).{0,255}$`),
        );
      }
    });
  });
});
