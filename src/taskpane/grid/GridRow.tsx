import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { memo, type ReactNode } from "react";

import { cellName } from "../../sheets/address";
import type { Cell } from "../../sheets/book";
import type { DrawnSheet, Style } from "../../sheets/drawing";
import type { CellFinding } from "../../sheets/findings";
import { Icon } from "../ui/Icon";
import { useTones } from "../ui/tones";
import { useNumbers } from "../ui/useNumbers";
import { inputAt, isForm, isLine, styleAt, textOf } from "./cells";
import { useLooks } from "./looks";

export const ROW_HEIGHT = 28;

const useStyles = makeStyles({
  cell: {
    display: "flex",
    flex: "none",
    alignItems: "center",
    gap: "4px",
    boxSizing: "border-box",
    minHeight: `${ROW_HEIGHT}px`,
    padding: "3px 6px",
    whiteSpace: "nowrap",
  },
  text: { flex: 1, minWidth: 0, overflow: "clip", textOverflow: "ellipsis" },
  wrap: { whiteSpace: "pre-wrap" },
  centre: { textAlign: "center" },
  line: { position: "sticky", left: 0, width: "100cqw", whiteSpace: "pre-wrap" },
  frozen: { position: "sticky", left: 0, zIndex: 1 },
  // On a phone, a form's names stay in view beside their values.
  half: { maxWidth: "50cqw" },
  marked: {
    backgroundColor: "var(--wash)",
    boxShadow: "inset 0 0 0 1.5px var(--tone)",
    "& > svg": { color: "var(--tone)" },
  },
  active: { outline: `2px solid ${tokens.colorBrandForeground1}`, outlineOffset: "-2px" },
  // Only the active cell is positioned, for its editor: a layer for each would slow scrolling.
  anchor: { position: "relative" },
  editing: { zIndex: 2 },
});

export const cellId = (row: number, column: number): string => `cell-${cellName({ row, column })}`;

interface Props {
  readonly sheet: DrawnSheet;
  readonly row: number;
  readonly widths: readonly number[];
  readonly valueAt: (row: number, column: number) => Cell;
  /** By the cell's name. */
  readonly marks: ReadonlyMap<string, CellFinding>;
  /** The selected column and its editor, if they are in this row. */
  readonly active?: number;
  readonly editor?: ReactNode;
  readonly onPress: (row: number, column: number) => void;
}

function shown(cell: Cell, { format }: Style, numbers: Intl.NumberFormat): string {
  if (typeof cell !== "number") return textOf(cell);
  return format.includes("%") ? `${numbers.format(cell * 100)} %` : numbers.format(cell);
}

export const GridRow = memo(function GridRow({
  sheet,
  row,
  widths,
  valueAt,
  marks,
  active,
  editor,
  onPress,
}: Props) {
  const styles = useStyles();
  const looks = useLooks();
  const tones = useTones();
  const numbers = useNumbers();
  const line = isLine(sheet, row);
  return (line ? [undefined] : widths).map((width, column) => {
    const at = { row, column };
    const style = styleAt(sheet, at);
    const mark = marks.get(cellName(at))?.gravity;
    const isActive = line ? active !== undefined : active === column;
    return (
      <div
        key={column}
        id={cellId(row, column)}
        role={style.role.endsWith("Header") ? "columnheader" : "gridcell"}
        aria-selected={isActive}
        aria-readonly={style.role !== "grey"}
        aria-invalid={mark !== undefined && mark !== "warning"}
        style={{ width }}
        className={mergeClasses(
          styles.cell,
          isActive && styles.anchor,
          looks[style.role],
          style.wrap && styles.wrap,
          style.align === "center" && styles.centre,
          line ? styles.line : column === 0 && sheet.freeze.columns > 0 && styles.frozen,
          !line && column < 2 && isForm(sheet) && styles.half,
          mark && tones[mark],
          mark && styles.marked,
          isActive && styles.active,
          isActive && editor !== undefined && styles.editing,
        )}
        onClick={() => onPress(row, column)}
      >
        {mark && <Icon name={mark} size={14} />}
        <span className={styles.text}>{shown(valueAt(row, column), style, numbers)}</span>
        {isActive && inputAt(sheet, at)?.list && <Icon name="more" size={14} />}
        {isActive && editor}
      </div>
    );
  });
});
