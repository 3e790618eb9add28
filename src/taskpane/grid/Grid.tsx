import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import {
  type ClipboardEvent,
  type KeyboardEvent,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";

import { cellName, type Position } from "../../sheets/address";
import type { Cell } from "../../sheets/book";
import type { Drawing, DrawnSheet } from "../../sheets/drawing";
import type { CellFinding } from "../../sheets/findings";
import { usePane } from "../store";
import { CellEditor, type Edit } from "./CellEditor";
import { choicesFor, extentOf, fromClipboard, inputAt, isLine, isOpen, styleAt, textOf } from "./cells";
import { cellId, GridRow, ROW_HEIGHT } from "./GridRow";
import { moved } from "./moves";
import { useTyping } from "./useTyping";

const useStyles = makeStyles({
  grid: {
    flex: 1,
    minHeight: 0,
    overflow: "auto",
    containerType: "size",
    outlineStyle: "none",
    backgroundColor: tokens.colorNeutralBackground1,
    fontSize: "13px",
    lineHeight: "18px",
  },
  rows: { position: "relative", display: "flow-root", minWidth: "100%" },
  row: { position: "absolute", display: "flex", width: "100%" },
  header: { position: "sticky", top: 0, zIndex: 3 },
});

interface Props {
  readonly drawing: Drawing;
  readonly sheet: DrawnSheet;
  readonly active: Position;
  readonly valueAt: (row: number, column: number) => Cell;
  readonly marks: ReadonlyMap<string, CellFinding>;
  /** The id of the text that describes the selected cell. */
  readonly describedBy: string;
}

/** One sheet. Only the rows in view are drawn, and the focus stays on the grid as the selection moves. */
export function Grid({ drawing, sheet, active, valueAt, marks, describedBy }: Props) {
  const styles = useStyles();
  const scroller = useRef<HTMLDivElement>(null);
  const [edit, setEdit] = useState<Edit>();
  const { enter, undo } = useTyping(sheet, valueAt);
  const extent = useMemo(() => extentOf(sheet), [sheet]);
  const headerRow = sheet.freeze.rows - 1;
  const activeId = cellId(active.row, isLine(sheet, active.row) ? 0 : active.column);
  const activeText = textOf(valueAt(active.row, active.column));

  // eslint-disable-next-line react-hooks/incompatible-library -- the React compiler is not in use
  const rows = useVirtualizer({
    count: extent.rows,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) =>
        [...new Set([headerRow, active.row, ...defaultRangeExtractor(range)])]
          .filter((row) => row >= 0 && row < range.count)
          .sort((a, b) => a - b),
      [headerRow, active.row],
    ),
  });

  const drawn = rows.getVirtualItems();
  const isDrawn = drawn.length > 0;
  useEffect(() => {
    document.getElementById(activeId)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    // Someone who is going through tabs with the arrow keys keeps the focus there.
    if (document.activeElement?.role !== "tab") scroller.current?.focus({ preventScroll: true });
  }, [active, activeId, isDrawn]);

  const select = useCallback(
    (at: Position) => usePane.setState({ selection: { ...at, sheet: sheet.name } }),
    [sheet.name],
  );

  const onPress = useCallback(
    (row: number, column: number) => {
      const { selection } = usePane.getState();
      const again = selection?.sheet === sheet.name && selection.row === row && selection.column === column;
      if (!again) select({ row, column });
      else if (isOpen(sheet, selection))
        setEdit((now) => now ?? { text: textOf(valueAt(row, column)), typed: false });
    },
    [sheet, select, valueAt],
  );

  function startEdit(start: Edit) {
    // A locked cell is refused as any other entry in it would be.
    if (isOpen(sheet, active)) setEdit(start);
    else enter(active, [[""]]);
  }

  function endEdit(text: string | undefined, key?: KeyboardEvent) {
    setEdit(undefined);
    if (text !== undefined && text !== activeText) enter(active, [[text]]);
    if (scroller.current?.contains(document.activeElement)) scroller.current.focus({ preventScroll: true });
    const next = key && moved(key, active, extent, "editing");
    if (next) select(next);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    // AltGr, which types `@` and `#`, reports Ctrl too.
    const command = (event.ctrlKey && !event.altKey) || event.metaKey;
    const opensList = event.altKey && key === "ArrowDown";
    const next = moved(event, active, extent, "browsing");
    if (key === "Enter" || key === "F2" || opensList) startEdit({ text: activeText, typed: false });
    else if (next) select(next);
    else if (key === "Delete" || key === "Backspace") enter(active, [[""]]);
    else if (command && key === "z") undo();
    else if (key.length === 1 && !command) startEdit({ text: key, typed: true });
    // An accent: the field that opens must receive it.
    else if (key === "Dead") return startEdit({ text: "", typed: true });
    else return;
    event.preventDefault();
  }

  const whileBrowsing = (act: (clipboard: DataTransfer) => void) => (event: ClipboardEvent) => {
    if (edit) return;
    event.preventDefault();
    act(event.clipboardData);
  };

  const input = inputAt(sheet, active);
  const editor = edit && (
    <CellEditor
      start={edit}
      label={`${input?.title ?? ""} ${cellName(active)}`}
      choices={choicesFor(drawing, input)}
      long={styleAt(sheet, active).wrap && !input?.list}
      onEnd={endEdit}
    />
  );

  return (
    <div
      ref={scroller}
      className={styles.grid}
      style={{
        scrollPaddingTop: 3 * ROW_HEIGHT,
        scrollPaddingLeft: sheet.freeze.columns > 0 ? extent.widths[0] : 0,
      }}
      role="grid"
      tabIndex={0}
      aria-label={sheet.name}
      aria-rowcount={extent.rows}
      aria-activedescendant={isDrawn ? activeId : undefined}
      aria-describedby={describedBy}
      onKeyDown={onKeyDown}
      onCopy={whileBrowsing((clipboard) => clipboard.setData("text/plain", activeText))}
      onPaste={whileBrowsing((clipboard) => enter(active, fromClipboard(clipboard.getData("text/plain"))))}
    >
      <div
        className={styles.rows}
        style={{ height: rows.getTotalSize(), width: extent.widths.reduce((a, b) => a + b) }}
      >
        {drawn.map(({ index: row, start }) => (
          <div
            key={row}
            ref={rows.measureElement}
            data-index={row}
            role="row"
            aria-rowindex={row + 1}
            className={mergeClasses(styles.row, row === headerRow && styles.header)}
            style={row === headerRow ? { marginTop: start } : { top: start }}
          >
            <GridRow
              {...{ sheet, row, valueAt, marks, onPress }}
              widths={extent.widths}
              active={row === active.row ? active.column : undefined}
              editor={row === active.row ? editor : undefined}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
