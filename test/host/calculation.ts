/** Formula results, from HyperFormula. It is GPL, so it serves the tests and never ships. */
import { CellError, DetailedCellError, FunctionPlugin, HyperFormula } from "hyperformula";
import { SHEET_COLUMNS, SHEET_ROWS } from "./address";
import "./custom-functions";
import type { Constant, Content } from "./entry";
import type { Sheet, Workbook } from "./workbook";

export type Result = { readonly value: Constant } | { readonly error: string; readonly why?: string };

/** Where HyperFormula is more forgiving than Excel, and would hide an error that a user would see. */
class LikeExcel extends FunctionPlugin {
  static implementedFunctions = { IF: { method: "lazyIf" } };

  constructor(interpreter) {
    super(interpreter);
    // `""+1` is #VALUE! in Excel.
    const helper = this.arithmeticHelper;
    const toNumber = helper.coerceToMaybeNumber.bind(helper);
    helper.coerceToMaybeNumber = (value) => (value === "" ? undefined : toNumber(value));
  }

  lazyIf({ args: [condition, then, otherwise] }, state) {
    const holds = this.coerceToType(this.evaluateAst(condition, state), { argumentType: "BOOLEAN" }, state);
    if (holds instanceof CellError) return holds;
    if (holds === undefined) return new CellError("VALUE", "The condition is not true or false");
    const branch = holds ? then : otherwise;
    return branch ? this.evaluateAst(branch, state) : false;
  }
}
HyperFormula.registerFunctionPlugin(LikeExcel);

function toRaw(content: Content) {
  if (!content) return null;
  if ("formula" in content) return content.formula;
  if ("error" in content) return content.error;
  return typeof content.value === "string" ? `'${content.value}` : content.value;
}

/** Past this, building the engine anew is quicker than updating it. */
const MOST_INCREMENTAL_CHANGES = 500;

export class Calculation {
  private engine?: HyperFormula;

  constructor(private readonly workbook: Workbook) {}

  /** What a cell shows; undefined when it is empty. */
  result(sheet: Sheet, row: number, column: number): Result | undefined {
    const content = sheet.content(row, column);
    if (!content || !("formula" in content)) return content;
    if (this.workbook.quirks.manualCalculation) return { value: 0 };
    const engine = this.upToDate();
    const value = engine.getCellValue({ sheet: engine.getSheetId(sheet.name), row, col: column });
    return value instanceof DetailedCellError
      ? { error: value.value, why: value.message }
      : { value: value ?? 0 };
  }

  private upToDate(): HyperFormula {
    const changed = this.workbook.uncalculated;
    if (changed?.length === 0) return this.engine;
    if (!changed || changed.length > MOST_INCREMENTAL_CHANGES) {
      this.rebuild();
    } else {
      this.engine.batch(() => {
        for (const cell of changed) {
          const address = { sheet: this.engine.getSheetId(cell.sheet.name), row: cell.row, col: cell.column };
          this.engine.setCellContents(address, toRaw(cell.sheet.content(cell.row, cell.column)));
        }
      });
    }
    this.workbook.uncalculated = [];
    return this.engine;
  }

  private rebuild() {
    const { sheets, names, quirks } = this.workbook;
    this.engine?.destroy();
    this.engine = HyperFormula.buildFromSheets(
      Object.fromEntries(
        sheets.map(({ name, contents }) => [
          name,
          Array.from(contents, (row) => Array.from(row ?? [], toRaw)),
        ]),
      ),
      {
        licenseKey: "gpl-v3",
        context: quirks,
        maxRows: SHEET_ROWS,
        maxColumns: SHEET_COLUMNS,
        accentSensitive: true,
        evaluateNullToZero: true,
        useArrayArithmetic: true,
        smartRounding: false,
        undoLimit: 0,
      },
      [["TRUE", "=TRUE()"], ["FALSE", "=FALSE()"], ...names].map(([name, expression]) => ({
        name,
        expression,
      })),
    );
  }
}
