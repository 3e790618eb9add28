/** The parts of which the pages beside the map are made. */
import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { Note } from "../ui/Card";
import { inks } from "../ui/theme";
import { useNumbers } from "../ui/useNumbers";

const useStyles = makeStyles({
  top: { display: "flex", alignItems: "center", gap: "8px" },
  names: { flex: 1, minWidth: 0, overflowWrap: "anywhere" },
  title: { margin: 0, font: `600 18px/22px ${inks.serif}` },
  part: { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: "6px", "& ul": { gap: "2px" } },
  heading: {
    margin: "4px 0 0",
    color: tokens.colorNeutralForeground3,
    fontSize: "12px",
    letterSpacing: "0.06em",
    textTransform: "uppercase",
  },
  link: {
    display: "flex",
    alignItems: "center",
    gap: "8px",
    width: "100%",
    padding: "5px 8px",
    border: "none",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: inks.paper,
    color: "inherit",
    font: "inherit",
    lineHeight: "18px",
    textAlign: "left",
    cursor: "pointer",
    ":hover": { backgroundColor: tokens.colorNeutralBackground3 },
  },
  name: { font: `600 15px/18px ${inks.serif}` },
  under: { display: "block", color: tokens.colorNeutralForeground3, fontSize: "12px", lineHeight: "16px" },
  figures: {
    display: "flex",
    flexWrap: "wrap",
    gap: "2px 12px",
    margin: 0,
    fontSize: "13px",
    "& div": { display: "flex", gap: "4px" },
    "& dt": { color: tokens.colorNeutralForeground3 },
    "& dd": { margin: 0, fontWeight: 600 },
  },
});

interface Named {
  readonly sign?: ReactNode;
  readonly title: string;
  readonly under?: string;
  /** At the right. */
  readonly children?: ReactNode;
}

export function Heading({ sign, title, under, children }: Named) {
  const styles = useStyles();
  return (
    <div className={styles.top}>
      {sign}
      <div className={styles.names}>
        <h2 className={styles.title}>{title}</h2>
        {under && <Note>{under}</Note>}
      </div>
      {children}
    </div>
  );
}

export function Part({ title, children }: { title: string; children: ReactNode }) {
  const styles = useStyles();
  return (
    <div role="group" aria-label={title} className={styles.part}>
      <h3 className={styles.heading}>{title}</h3>
      {children}
    </div>
  );
}

/** A row that leads to another page. */
export function Link({ sign, title, under, children, onClick }: Named & { onClick: () => unknown }) {
  const styles = useStyles();
  return (
    <button className={styles.link} onClick={onClick}>
      {sign}
      <span className={styles.names}>
        <strong className={styles.name}>{title}</strong> <span className={styles.under}>{under}</span>
      </span>
      {children}
    </button>
  );
}

export type Figure = readonly [term: string, value: number | string];

export function Figures({ figures }: { figures: readonly Figure[] }) {
  const numbers = useNumbers();
  return (
    <dl className={useStyles().figures}>
      {figures.map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{typeof value === "number" ? numbers.format(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}
