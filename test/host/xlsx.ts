import { readXlsx } from "hucre/xlsx";
import { boxAt, parseBox } from "./address";
import { type Content, serialOf } from "./entry";
import type { Sheet, Workbook } from "./workbook";

/** Opens a file's values, formulas, number formats, locks, protection, drop-down lists and names. */
export async function loadXlsx(workbook: Workbook, bytes: Uint8Array) {
  const file = await readXlsx(bytes, { readStyles: true });
  for (const source of file.sheets) {
    const sheet = workbook.add(source.name);
    source.rows.forEach((values, row) => {
      values.forEach((value, column) => loadCell(sheet, row, column, { value }));
    });
    for (const [key, cell] of source.cells ?? []) {
      const [row, column] = key.split(",").map(Number);
      loadCell(sheet, row, column, cell);
    }
    sheet.validations = (source.dataValidations ?? []).flatMap((validation) =>
      validation.range.split(" ").map((area) => ({
        box: parseBox(area),
        rule:
          validation.type === "list"
            ? { list: { source: validation.values?.join(",") ?? `=${validation.formula1}` } }
            : { [validation.type]: validation },
        errorAlert: {
          showAlert: validation.showErrorMessage ?? false,
          style: validation.errorStyle ?? "stop",
        },
      })),
    );
    if (source.hidden || source.veryHidden) sheet.visibility = "Hidden";
    if (source.protection?.sheet)
      sheet.protect({ allowFormatColumns: source.protection.formatColumns === true });
  }
  for (const { name, range } of file.namedRanges ?? []) {
    if (!name.startsWith("_xlnm.")) workbook.names.set(name, `=${range}`);
  }
}

function loadCell(sheet: Sheet, row: number, column: number, cell) {
  sheet.store(row, column, contentOf(cell));
  if (!cell.style) return;
  sheet.storeFormat(boxAt(row, column), {
    locked: cell.style.protection?.locked ?? true,
    numberFormat: cell.style.numFmt ?? "General",
  });
}

function contentOf({ value, type, formula }): Content {
  if (formula) return { formula: `=${formula}` };
  if (type === "error") return { error: value };
  if (value === null || value === "") return undefined;
  return { value: typeof value === "object" ? serialOf(value) : value };
}
