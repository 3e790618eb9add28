import { makeStyles, tokens } from "@fluentui/react-components";
import { type ReactNode, useId } from "react";
import { HAIRLINE, inks } from "./theme";

const useStyles = makeStyles({
  column: {
    display: "flex",
    flexDirection: "column",
    gap: "12px",
    boxSizing: "border-box",
    width: "100%",
    maxWidth: "760px",
    margin: "0 auto",
    padding: "clamp(12px, 2.5vw, 28px) 12px",
  },
  card: {
    display: "flex",
    flexDirection: "column",
    gap: "10px",
    padding: "14px",
    backgroundColor: tokens.colorNeutralBackground1,
    border: HAIRLINE,
    borderRadius: tokens.borderRadiusMedium,
  },
  title: { margin: 0, font: `600 18px/22px ${inks.serif}` },
  note: { margin: 0, color: tokens.colorNeutralForeground3, fontSize: "13px", lineHeight: "18px" },
  row: { display: "flex", flexWrap: "wrap", alignItems: "end", gap: "8px" },
});

/** The body of a tab that is read from top to bottom. */
export function Column({ children }: { children: ReactNode }) {
  return <div className={useStyles().column}>{children}</div>;
}

export function Card({ title, children }: { title: string; children: ReactNode }) {
  const styles = useStyles();
  const id = useId();
  return (
    <section className={styles.card} aria-labelledby={id}>
      <h2 id={id} className={styles.title}>
        {title}
      </h2>
      {children}
    </section>
  );
}

/** A quiet line of explanation. */
export function Note({ children }: { children: ReactNode }) {
  return <p className={useStyles().note}>{children}</p>;
}

/** Controls side by side, on as many lines as they need. */
export function Row({ children }: { children: ReactNode }) {
  return <div className={useStyles().row}>{children}</div>;
}
