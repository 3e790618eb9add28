import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { HAIRLINE, inks } from "./theme";
import { useNumbers } from "./useNumbers";

const useStyles = makeStyles({
  table: {
    width: "100%",
    borderCollapse: "collapse",
    fontSize: "clamp(12px, 2vw, 14px)",
    fontVariantNumeric: "tabular-nums",
    "& th, & td": { padding: "6px 0 6px 4px", textAlign: "right", overflowWrap: "normal" },
    "& tr > :first-child": { paddingLeft: 0, textAlign: "left", overflowWrap: "anywhere" },
    "& tbody tr": { borderTop: HAIRLINE },
    "& thead th": { color: tokens.colorNeutralForeground3, fontSize: "0.92em", fontWeight: 400 },
    "& tbody th": { fontWeight: 600 },
  },
  deficit: { color: inks.bad },
});

interface Props {
  readonly headers: readonly ReactNode[];
  /** The first cell of each names the row. */
  readonly rows: readonly (readonly ReactNode[])[];
}

/** Figures by name, narrow enough for the pane. */
export function Table({ headers, rows }: Props) {
  const styles = useStyles();
  const numbers = useNumbers();
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {headers.map((header, at) => (
            <th key={at} scope="col">
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], at) => (
          <tr key={at}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column} className={typeof cell === "number" && cell < 0 ? styles.deficit : undefined}>
                {typeof cell === "number" ? numbers.format(cell) : cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
