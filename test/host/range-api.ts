/** Excel.Range and what hangs from it, as the wire protocol names them. */
import {
  type Box,
  boxAt,
  contains,
  formatBox,
  height,
  mapBox,
  overlaps,
  WHOLE_SHEET,
  width,
  without,
} from "./address";
import { NotModelled, Refusal } from "./errors";
import type { TestExcel } from "./excel";
import type { Sheet, Validation } from "./workbook";
import { sheetApi } from "./workbook-api";

const MOST_CELLS_READ = 5_000_000;
const VALUE_TYPES = { string: "String", number: "Double", boolean: "Boolean" };
const FONT = ["Bold", "Italic", "Color", "Size", "Name", "Underline"];

/** An object whose listed properties can be set, and nothing else. */
export function settable(names: readonly string[], set: (name: string, value) => void, members = {}) {
  for (const name of names) Object.defineProperty(members, name, { set: (value) => set(name, value) });
  return members;
}

export class RangeApi {
  constructor(
    private readonly excel: TestExcel,
    readonly sheet: Sheet,
    readonly box: Box,
  ) {
    if (height(box) < 1 || width(box) < 1 || !contains(WHOLE_SHEET, box)) {
      throw new Refusal("InvalidArgument", "the range is empty or off the sheet");
    }
  }

  get Worksheet() {
    return sheetApi(this.excel, this.sheet);
  }
  get Address() {
    return `${this.sheet.name}!${formatBox(this.box)}`;
  }
  get RowIndex() {
    return this.box.top;
  }
  get ColumnIndex() {
    return this.box.left;
  }
  get RowCount() {
    return height(this.box);
  }
  get ColumnCount() {
    return width(this.box);
  }

  get Values() {
    return this.read((row, column) => this.shown(row, column));
  }
  set Values(values) {
    this.sheet.enter(this.box, this.spread(values));
    this.excel.changed(this.sheet, this.box);
  }

  get Formulas() {
    return this.read((row, column) => this.sheet.content(row, column)?.formula ?? this.shown(row, column));
  }
  set Formulas(formulas) {
    this.Values = formulas;
  }

  get ValueTypes() {
    return this.read((row, column) => {
      const result = this.excel.calculation.result(this.sheet, row, column);
      return !result ? "Empty" : "error" in result ? "Error" : VALUE_TYPES[typeof result.value];
    });
  }

  get NumberFormat() {
    return this.read((row, column) => this.sheet.format(row, column).numberFormat);
  }
  set NumberFormat(formats) {
    this.sheet.refuseIfProtected();
    const all = this.spread(formats);
    this._ValidateArraySize(all.length, all[0].length);
    mapBox(this.box, (row, column) => {
      this.sheet.storeFormat(boxAt(row, column), {
        numberFormat: all[row - this.box.top][column - this.box.left],
      });
    });
  }

  get Format() {
    const { sheet, box } = this;
    const look = (prefix: string) => (name: string, value) => this.restyle({ [prefix + name]: value });
    const lock = (locked: boolean) => this.restyle({ locked });
    const format = {
      Fill: settable(["Color", "Pattern", "PatternColor"], look("Fill."), {
        Clear: () => this.restyle({ "Fill.Color": undefined }),
      }),
      Font: settable(FONT, look("Font.")),
      Borders: { GetItem: (edge: string) => settable(["Style", "Color", "Weight"], look(`${edge}.`)) },
      Protection: {
        get Locked() {
          const locks = new Set(mapBox(box, (row, column) => sheet.format(row, column).locked).flat());
          return locks.size > 1 ? null : locks.has(true);
        },
        set Locked(locked) {
          lock(locked);
        },
      },
      set ColumnWidth(points: number) {
        sheet.refuseIfProtected("allowFormatColumns");
        for (let column = box.left; column <= box.right; column++) sheet.columnWidths.set(column, points);
      },
      set RowHeight(points: number) {
        sheet.refuseIfProtected("allowFormatRows");
        for (let row = box.top; row <= box.bottom; row++) sheet.rowHeights.set(row, points);
      },
    };
    return settable(
      ["HorizontalAlignment", "VerticalAlignment", "WrapText", "IndentLevel"],
      look(""),
      format,
    );
  }

  get DataValidation() {
    const { sheet, box } = this;
    const Clear = () => {
      sheet.refuseIfProtected();
      sheet.validations = sheet.validations.flatMap((it) =>
        without(it.box, box).map((box) => ({ ...it, box })),
      );
    };
    const set = (name: string, value) => {
      sheet.refuseIfProtected();
      checkValidationLimits(name, value);
      let validation: Validation | undefined = sheet.validationAt(box);
      if (validation && formatBox(validation.box) !== formatBox(box)) {
        throw new Refusal("GeneralException", "the range is partly validated already");
      }
      if (!validation) sheet.validations.push((validation = { box }));
      validation[name[0].toLowerCase() + name.slice(1)] = value;
    };
    return settable(["Rule", "Prompt", "ErrorAlert", "IgnoreBlanks"], set, { Clear });
  }

  get ConditionalFormats() {
    const { sheet, box } = this;
    sheet.refuseIfProtected();
    return {
      ClearAll() {
        sheet.conditionalFormats = sheet.conditionalFormats.flatMap((it) =>
          without(it.box, box).map((box) => ({ ...it, box })),
        );
      },
      Add(type: string) {
        if (type !== "Custom") throw new NotModelled(`conditional formats of type ${type}`);
        const added = { box, formula: undefined, looks: {} };
        const look = (prefix: string) => (name: string, value) => (added.looks[prefix + name] = value);
        return {
          Id: String(sheet.conditionalFormats.push(added)),
          Custom: {
            Rule: settable(["Formula"], (_, formula) => (added.formula = formula)),
            Format: { Fill: settable(["Color"], look("Fill.")), Font: settable(FONT, look("Font.")) },
          },
        };
      },
    };
  }

  GetUsedRangeOrNullObject(valuesOnly: boolean) {
    const used = this.sheet.usedBox(valuesOnly, this.box);
    return used ? new RangeApi(this.excel, this.sheet, used) : null;
  }

  GetRow(row: number) {
    return new RangeApi(this.excel, this.sheet, boxAt(this.box.top + row, this.box.left, 1, width(this.box)));
  }

  GetBoundingRect({ box }: RangeApi) {
    return new RangeApi(this.excel, this.sheet, {
      top: Math.min(box.top, this.box.top),
      left: Math.min(box.left, this.box.left),
      bottom: Math.max(box.bottom, this.box.bottom),
      right: Math.max(box.right, this.box.right),
    });
  }

  Merge() {
    this.sheet.refuseIfProtected();
    this.sheet.merges = [...this.sheet.merges.filter((merge) => !overlaps(merge, this.box)), this.box];
  }

  Select() {
    this.excel.selected(this.sheet, this.box);
  }

  _ValidateArraySize(rows: number, columns: number) {
    if (rows !== height(this.box) || columns !== width(this.box)) {
      throw new Refusal("InvalidArgument", "the array does not match the size of the range");
    }
  }

  private shown(row: number, column: number) {
    const result = this.excel.calculation.result(this.sheet, row, column);
    return result?.value ?? result?.error ?? "";
  }

  private read<T>(at: (row: number, column: number) => T): T[][] | null {
    return height(this.box) * width(this.box) > MOST_CELLS_READ ? null : mapBox(this.box, at);
  }

  /** A single value, bare or as a 1×1 array, fills the whole range. */
  private spread(given) {
    const rows = Array.isArray(given) ? given : [[given]];
    return rows.length === 1 && rows[0].length === 1 ? mapBox(this.box, () => rows[0][0]) : rows;
  }

  private restyle(change) {
    this.sheet.refuseIfProtected();
    if (Object.values(change).includes(null)) throw new Refusal("InvalidArgument", "a null format");
    this.sheet.storeFormat(this.box, change);
  }
}

function checkValidationLimits(name: string, value) {
  const tooLong =
    value.title?.length > 32 ||
    value.message?.length > 255 ||
    (name === "Rule" && value.list?.source.length > 255);
  if (tooLong) throw new Refusal("InvalidArgument", `the validation's ${name} is too long`);
}
