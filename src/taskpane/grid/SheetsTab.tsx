import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { useCallback, useId, useMemo } from "react";
import { isError } from "../../game/findings";
import { type Address, cellName } from "../../sheets/address";
import { type Book, cellAt } from "../../sheets/book";
import type { DrawnSheet } from "../../sheets/drawing";
import type { Workbook } from "../../sheets/open";
import { redraw } from "../../sheets/redraw";
import { Findings } from "../check/Findings";
import { goTo } from "../commands";
import { gameOf, usePane, useTexts } from "../store";
import { Note } from "../ui/Card";
import { Icon } from "../ui/Icon";
import { TabButtons } from "../ui/TabButtons";
import { HAIRLINE, inks, WIDE } from "../ui/theme";
import { useTones } from "../ui/tones";
import { useSettled } from "../ui/useSettled";
import { inputAt, isOpen, styleAt, textOf } from "./cells";
import { Grid } from "./Grid";

const useStyles = makeStyles({
  tab: { display: "flex", height: "100%" },
  sheet: { display: "flex", flexDirection: "column", flex: 1, minWidth: 0, minHeight: 0 },
  sheets: {
    borderTop: `1px solid ${tokens.colorNeutralStroke1}`,
    backgroundColor: inks.paper,
    [WIDE]: { flexWrap: "wrap", "& button": { padding: "6px 8px 3px" } },
  },
  aside: {
    display: "none",
    [WIDE]: {
      display: "grid",
      alignContent: "start",
      gap: "10px",
      width: "300px",
      padding: "14px",
      overflowY: "auto",
      borderLeft: `1px solid ${tokens.colorNeutralStroke1}`,
    },
  },
  // Of a fixed height, or the grid would shift under the pointer at every click.
  hint: {
    display: "flex",
    flex: "none",
    alignItems: "center",
    gap: "10px",
    height: "60px",
    padding: "0 12px",
    borderBottom: HAIRLINE,
    fontSize: "12px",
    lineHeight: "16px",
    [WIDE]: { height: "44px", fontSize: "13px" },
  },
  hintText: { maxHeight: "100%", overflowY: "auto" },
  finding: { backgroundColor: "var(--wash)", "& > svg": { color: "var(--tone)" } },
  name: { flex: "none", minWidth: "30px", font: `600 15px ${inks.serif}` },
  flagged: { display: "flex", color: "var(--tone)" },
});

export default function SheetsTab() {
  const game = usePane(gameOf);
  return game && <Sheets game={game} book={game.reading.book} />;
}

function firstCell({ name, unlocked: [area] }: DrawnSheet): Address {
  return { sheet: name, row: area?.row ?? 0, column: area?.column ?? 0 };
}

function Sheets({ game, book }: { game: Workbook; book: Book }) {
  const styles = useStyles();
  const tones = useTones();
  const { grid } = useTexts();
  const id = useId();
  const findings = usePane((pane) => pane.findings);
  const selection = usePane((pane) => pane.selection);
  // Red values follow a moment after the edit and its findings; grey cells show the book itself, at once.
  const settled = useSettled(game);
  const drawing = useMemo(() => redraw(settled.reading, "screen"), [settled]);
  const { sheets } = drawing;
  const sheet = (sheets.find(({ name }) => name === selection?.sheet) ??
    sheets.find(({ unlocked }) => unlocked.length > 0) ??
    sheets[0]) as DrawnSheet;
  const active = useMemo(
    () => (selection?.sheet === sheet.name ? selection : firstCell(sheet)),
    [selection, sheet],
  );
  const page = book.pages.find(({ name }) => name === sheet.name);

  const valueAt = useCallback(
    (row: number, column: number) =>
      page && isOpen(sheet, { row, column })
        ? cellAt(page, row, column)
        : (sheet.cells[row]?.[column] ?? null),
    [page, sheet],
  );
  // Errors last, so that they win over warnings about the same cell or sheet.
  const ranked = useMemo(
    () => findings.toSorted((a, b) => Number(isError(a)) - Number(isError(b))),
    [findings],
  );
  const flags = new Map(ranked.map((finding) => [finding.sheet, finding.gravity]));
  const here = useMemo(
    () =>
      new Map(
        ranked.filter((finding) => finding.sheet === sheet.name).map((finding) => [finding.cell, finding]),
      ),
    [ranked, sheet.name],
  );

  const finding = here.get(cellName(active));
  const input = inputAt(sheet, active);
  const otherwise =
    styleAt(sheet, active).role === "red" ? grid.red : textOf(valueAt(active.row, active.column));
  return (
    <div className={styles.tab}>
      <div className={styles.sheet}>
        <div
          id={`${id}-hint`}
          className={mergeClasses(styles.hint, finding && tones[finding.gravity], finding && styles.finding)}
        >
          <span className={styles.name}>{cellName(active)}</span>
          {finding && <Icon name={finding.gravity} />}
          <span className={styles.hintText} tabIndex={0}>
            <strong>{finding?.what ?? input?.title}</strong>{" "}
            {finding?.mend ?? input?.hint ?? (otherwise || grid.keys)}
          </span>
        </div>
        <div id={id} role="tabpanel" aria-label={sheet.name} className={styles.sheet}>
          <Grid
            key={sheet.name}
            {...{ drawing, sheet, active, valueAt }}
            marks={here}
            describedBy={`${id}-hint`}
          />
        </div>
        <TabButtons
          className={styles.sheets}
          label={grid.sheets}
          controls={id}
          current={sheet.name}
          onSelect={(name) => goTo(firstCell(sheets.find((other) => other.name === name) ?? sheet))}
          tabs={sheets.map(({ name }) => {
            const flag = flags.get(name);
            const mark = flag && (
              <span className={mergeClasses(styles.flagged, tones[flag])}>
                <Icon name={flag} size={14} />
              </span>
            );
            return {
              id: name,
              content: (
                <>
                  {name}
                  {mark}
                </>
              ),
            };
          })}
        />
      </div>
      <div className={styles.aside}>
        <Findings />
        <Note>{grid.keys}</Note>
      </div>
    </div>
  );
}
