import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { Icon } from "./Icon";
import { HAIRLINE, inks } from "./theme";

const useStyles = makeStyles({
  card: {
    backgroundColor: tokens.colorNeutralBackground1,
    border: HAIRLINE,
    borderRadius: tokens.borderRadiusMedium,
    "& > summary": { padding: "12px 14px", color: "inherit" },
    "& > div": { padding: "0 14px 14px" },
  },
  summary: {
    display: "flex",
    alignItems: "center",
    gap: "6px",
    minHeight: "24px",
    color: tokens.colorBrandForegroundLink,
    fontSize: "13px",
    cursor: "pointer",
    "::-webkit-details-marker": { display: "none" },
  },
  title: { flex: 1, margin: 0, font: `600 18px/22px ${inks.serif}` },
  count: {
    padding: "0 8px",
    borderRadius: "10px",
    backgroundColor: tokens.colorNeutralBackground3,
    fontSize: "12px",
  },
  arrow: { display: "flex" },
  turned: { rotate: "180deg" },
  body: { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: "10px", paddingTop: "6px" },
});

interface Props {
  readonly title: string;
  /** Makes it a card of its own, which says how much it holds and is left out if that is nothing. */
  readonly count?: number;
  readonly open?: boolean;
  readonly children: ReactNode;
}

/** Content that is drawn only once the user unfolds it. */
export function Fold({ title, count, open = false, children }: Props) {
  const styles = useStyles();
  const [isOpen, setOpen] = useState(open);
  // It unfolds when it is newly asked to, and never folds under the user's hands.
  const [asked, setAsked] = useState(open);
  if (open !== asked) {
    setAsked(open);
    setOpen(open || isOpen);
  }
  if (count === 0) return null;
  const isCard = count !== undefined;
  return (
    <details
      className={mergeClasses(isCard && styles.card)}
      open={isOpen}
      onToggle={({ target, currentTarget }) => target === currentTarget && setOpen(currentTarget.open)}
    >
      <summary className={styles.summary}>
        {isCard ? <h2 className={styles.title}>{title}</h2> : title}
        {isCard && <span className={styles.count}>{count}</span>}
        <span className={mergeClasses(styles.arrow, isOpen && styles.turned)}>
          <Icon name="more" size={16} />
        </span>
      </summary>
      {isOpen && <div className={styles.body}>{children}</div>}
    </details>
  );
}
