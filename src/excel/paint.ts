/** The parts of a drawing that a new sheet and a grown list have in common. */
import type { Area } from "../sheets/address";
import type { Value } from "../sheets/book";
import { type DrawnSheet, FONT, type Input, type Look, LOOKS } from "../sheets/drawing";
import { toEntry } from "./entry";
import { enterRows, rangeOf } from "./ranges";
import { type Command, command } from "./requests";

const ALIGNMENTS = { left: "Left", center: "Center" } as const;

/** A style is some twenty properties, each a command on the wire. */
const STYLE_BYTES = 6_000;

/** Writes rows from column A, padding the short ones with empty cells. */
export function paintValues(sheet: string, row: number, cells: readonly (readonly Value[])[]): Command[] {
  const length = cells.reduce((longest, values) => Math.max(longest, values.length), 1);
  const entries = Array.from(cells, (values = []) =>
    Array.from({ length }, (_, at) => toEntry(values[at] ?? null)),
  );
  return enterRows({ sheet, row, column: 0 }, entries);
}

export const paintStyles = (sheet: string, styles: DrawnSheet["styles"]): Command[] =>
  styles.map(({ area, style }) => ({
    bytes: STYLE_BYTES,
    queue(context) {
      const range = rangeOf(context, sheet, area);
      const { fill, ink, border, size, bold = false, italic = false }: Look = LOOKS[style.role];
      const { format } = range;
      range.numberFormat = [[style.format]];
      format.horizontalAlignment = ALIGNMENTS[style.align];
      format.verticalAlignment = "Center";
      format.wrapText = style.wrap;
      Object.assign(format.font, { name: FONT, color: `#${ink}`, size, bold, italic });
      if (fill) format.fill.color = `#${fill}`;
      else format.fill.clear();
      for (const edge of border ? edgesOf(area) : []) {
        Object.assign(format.borders.getItem(edge), { style: "Continuous", color: `#${border}` });
      }
    },
  }));

function edgesOf({ rows, columns }: Area): Excel.BorderIndex[] {
  const { edgeTop, edgeBottom, edgeLeft, edgeRight, insideHorizontal, insideVertical } = Excel.BorderIndex;
  const inside = [...(rows > 1 ? [insideHorizontal] : []), ...(columns > 1 ? [insideVertical] : [])];
  return [edgeTop, edgeBottom, edgeLeft, edgeRight, ...inside];
}

export const paintInputs = (sheet: string, inputs: readonly Input[]): Command[] =>
  inputs.map((input) =>
    command((context) => {
      const validation = rangeOf(context, sheet, input.area).dataValidation;
      // Excel can refuse a rule over cells of which only some have one.
      validation.clear();
      if (input.list) {
        validation.rule = { list: { inCellDropDown: true, source: `=${input.list}` } };
        validation.errorAlert = { showAlert: false, style: "Information", title: "", message: "" };
      }
      validation.prompt = { showPrompt: true, title: input.title, message: input.hint };
    }, input),
  );
