/** The red cells of a workbook: the formula that each should hold, and the value that the engine gives it. */
import { cellName, fixedAreaName, sheetPrefix, type Address } from "./address";
import { ifEmpty } from "./blanks";
import { formulaAt, pageNamed, type Value } from "./book";
import { isStored, keyOf, type Derived, type References } from "./description";
import { addressOf, areaOf, columnsOf, greyAreas, referenceTo, type Layout, type Layouts } from "./layout";
import type { Plan, SheetPlan } from "./plan";
import type { Reading } from "./reading";

type Red = Derived<object, unknown> & { readonly formula: (at: References) => string };

const redColumns = (layout: Layout): Red[] =>
  columnsOf(layout).filter((column): column is Red => !isStored(column) && column.formula !== undefined);

const linesOf = ({ first, last, end }: Layout): number[] =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i).filter((line) => line !== end);

/** Stands for a sheet or a column that has been deleted, as it does in Excel. */
const LOST = "#REF!";

/** The parts of `References` that are the same on every row of a sheet. */
function fixedReferences(layouts: Layouts, own: Layout): Omit<References, "cell" | "soFar"> {
  const known = new Map<string, string>();
  function column(sheet: string, header: string): string {
    const layout = layouts.get(sheet);
    if (!layout?.offsets.has(header)) return LOST;
    return layout === own ? fixedAreaName(areaOf(layout, header)) : referenceTo(layout, header);
  }
  return {
    has: (sheet) => layouts.has(sheet),
    column(sheet, header) {
      const key = `${sheet}!${header}`;
      const reference = known.get(key) ?? column(sheet, header);
      known.set(key, reference);
      return reference;
    },
    form(sheet) {
      const layout = layouts.get(sheet);
      if (!layout) return LOST;
      const row = Math.min(...layout.offsets.values());
      const rows = Math.max(...layout.offsets.values()) - row + 1;
      return sheetPrefix(layout.name) + fixedAreaName({ row, column: layout.first - 1, rows, columns: 2 });
    },
  };
}

function formulaWriter(layouts: Layouts, layout: Layout): (column: Red, line: number) => string {
  const fixed = fixedReferences(layouts, layout);
  const key = keyOf(layout.sheet).header;
  return ({ formula }, line) => {
    const cell = (header: string) =>
      layout.offsets.has(header) ? cellName(addressOf(layout, header, line)) : LOST;
    const soFar = (header: string) =>
      `${fixedAreaName(areaOf(layout, header, layout.first, layout.first))}:${cell(header)}`;
    const body = formula({ cell, soFar, ...fixed });
    return `=${layout.sheet.form ? body : ifEmpty(cell(key), '""', body)}`;
  };
}

/** Compares formula text, since cutting and pasting a grey cell redirects the formulas that read it. */
export function planActivation({ book, layouts }: Reading): Plan {
  const wrong: Address[] = [];
  let activated = false;
  const sheets = [...layouts.values()].map((layout): SheetPlan => {
    const page = pageNamed(book, layout.name);
    const formulaFor = formulaWriter(layouts, layout);
    const runs: { header: string; from: number; formulas: string[][] }[] = [];
    for (const column of redColumns(layout)) {
      for (const line of linesOf(layout)) {
        const address = addressOf(layout, column.header, line);
        const [wanted, found] = [
          formulaFor(column, line),
          page && formulaAt(page, address.row, address.column),
        ];
        // What refers to something deleted cannot be mended: the finding about the deletion says what to do.
        if (wanted.includes(LOST)) break;
        if (found === wanted) {
          activated = true;
          continue;
        }
        wrong.push(address);
        const run = runs.at(-1);
        if (run?.header === column.header && run.from + run.formulas.length === line)
          run.formulas.push([wanted]);
        else runs.push({ header: column.header, from: line, formulas: [[wanted]] });
      }
    }
    const writes = runs.map(({ header, from, formulas }) => ({
      area: areaOf(layout, header, from, from + formulas.length - 1),
      formulas,
    }));
    return { sheet: layout.name, writes, unlocked: greyAreas(layout) };
  });
  return { sheets, activated, damaged: activated ? wrong : [] };
}

export interface RedValue extends Address {
  /** `null` where the cell shows nothing. */
  readonly value: Value;
  /** A file leaves it blank. */
  readonly live: boolean;
}

export function redValues({ design, layouts, lists, content }: Reading): RedValue[] {
  const context = design.derive(content);
  return [...layouts.values()].flatMap((layout) => {
    const rows = new Map(layout.lines.map((line, i) => [line, lists[layout.sheet.list]?.[i]]));
    return redColumns(layout).flatMap((column) =>
      linesOf(layout).map((line) => {
        const row = rows.get(line);
        const value = row ? column.value(row, context) : null;
        return { value, live: column.live ?? false, ...addressOf(layout, column.header, line) };
      }),
    );
  });
}
