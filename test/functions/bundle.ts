/** dist/functions.js, loaded as Excel loads it, with nothing but `CustomFunctions` defined. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { DIST } from "../host/dist";

export class FunctionError {
  constructor(
    readonly code: string,
    readonly message?: string,
  ) {}
}

export const source = readFileSync(join(DIST, "functions.js"), "utf8");
export const metadata = JSON.parse(readFileSync(join(DIST, "functions.json"), "utf8")).functions;

export const implementations = new Map();
runInNewContext(source, {
  CustomFunctions: {
    associate: (id, implementation) => implementations.set(id, implementation),
    Error: FunctionError,
    ErrorCode: {
      invalidValue: "#VALUE!",
      notAvailable: "#N/A",
      divisionByZero: "#DIV/0!",
      invalidNumber: "#NUM!",
    },
  },
});

/** Excel passes null for each omitted argument, and then an invocation object. */
export function call(name, ...args) {
  const { parameters } = metadata.find((it) => it.name === name);
  const passed = parameters.map((_, at) => (at < args.length ? args[at] : null));
  return implementations.get(name)(...passed, { functionName: name });
}

/** The message that the cell shows beside #VALUE!. */
export function refusal(name, ...args) {
  let result;
  try {
    result = call(name, ...args);
  } catch (error) {
    if (error instanceof FunctionError && error.code === "#VALUE!") return error.message;
    throw error;
  }
  throw new Error(`${name} gave ${result} instead of an error`);
}

export const column = (...values) => values.map((value) => [value]);
