import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { HAIRLINE } from "./theme";

const useStyles = makeStyles({
  entry: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr)",
    gap: "6px",
    paddingTop: "8px",
    borderTop: HAIRLINE,
    overflowWrap: "anywhere",
  },
  top: {
    display: "flex",
    flexWrap: "wrap",
    alignItems: "center",
    justifyContent: "space-between",
    gap: "2px 8px",
  },
  title: { fontWeight: 600 },
  aside: { color: tokens.colorNeutralForeground3, fontSize: "13px" },
});

interface Props {
  readonly title: string;
  readonly aside?: ReactNode;
  readonly children?: ReactNode;
}

/** One of the things that a card lists. Its title tells its controls from those of the others. */
export function Entry({ title, aside, children }: Props) {
  const styles = useStyles();
  return (
    <div role="group" aria-label={title} className={styles.entry}>
      <div className={styles.top}>
        <span className={styles.title}>{title}</span>
        <span className={styles.aside}>{aside}</span>
      </div>
      {children}
    </div>
  );
}
