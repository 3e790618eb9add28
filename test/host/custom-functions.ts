/** The built custom functions, called from HyperFormula the way Excel calls them. */
import {
  CellError,
  EmptyValue,
  ErrorType,
  FunctionPlugin,
  HyperFormula,
  SimpleRangeValue,
} from "hyperformula";
import { implementations, metadata } from "../functions/bundle";

const ERROR_TYPES = {
  "#VALUE!": ErrorType.VALUE,
  "#N/A": ErrorType.NA,
  "#DIV/0!": ErrorType.DIV_BY_ZERO,
  "#NUM!": ErrorType.NUM,
};

const functions = new Map(metadata.map((it) => [`ROKUGAN.${it.name}`, it]));
const names = [...functions.keys()];

/** HyperFormula wraps some numbers (percentages, dates) in an object. */
const unwrap = (value) => value?.val ?? value;

function toArgument(value, parameter, blank) {
  const rows = value instanceof SimpleRangeValue ? value.data : [[value]];
  const cells = rows.map((row) => row.map((cell) => toScalar(unwrap(cell), parameter.type ?? "any", blank)));
  if (parameter.dimensionality === "matrix") return cells;
  if (cells.length > 1 || cells[0].length > 1) throw new CellError(ErrorType.VALUE, "A range for a scalar");
  return cells[0][0];
}

function toScalar(value, type, blank) {
  if (value instanceof CellError) throw value;
  if (value === EmptyValue) return blank;
  if (type === "string") return String(value);
  if (type === "number" && typeof value !== "number") {
    if (value === "" || Number.isNaN(Number(value))) throw new CellError(ErrorType.VALUE, "Not a number");
    return Number(value);
  }
  return value;
}

function fromResult(result) {
  if (!Array.isArray(result)) return result ?? 0;
  const rows = Array.from(result, (row) => Array.from(row, (cell) => cell ?? 0));
  return rows.flat().length === 1 ? rows[0][0] : SimpleRangeValue.onlyValues(rows);
}

class Rokugan extends FunctionPlugin {
  static implementedFunctions = Object.fromEntries(names.map((name) => [name, { method: "call" }]));

  call({ procedureName, args }, state) {
    const { id, parameters } = functions.get(procedureName);
    const required = parameters.filter((parameter) => !parameter.optional).length;
    if (args.length < required || args.length > parameters.length) {
      return new CellError(ErrorType.NA, `Wrong number of arguments for ${procedureName}`);
    }
    try {
      const values = parameters.map((parameter, at) =>
        at >= args.length || args[at].type === "EMPTY"
          ? null
          : toArgument(this.evaluateAst(args[at], state), parameter, this.config.context.blankArgument),
      );
      return fromResult(implementations.get(id)(...values, { functionName: procedureName }));
    } catch (error) {
      if (error instanceof CellError) return error;
      return new CellError(ERROR_TYPES[error.code] ?? ErrorType.VALUE, error.message);
    }
  }
}

HyperFormula.registerFunctionPlugin(Rokugan, {
  enGB: Object.fromEntries(names.map((name) => [name, name])),
});
