import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { useEffect, useRef } from "react";
import { useTexts } from "../store";
import { inks } from "./theme";

const useStyles = makeStyles({
  steps: { display: "flex", gap: "4px", scrollMarginTop: "28px" },
  step: {
    flex: "1 1 auto",
    padding: "6px 2px",
    border: "none",
    borderTop: `4px solid ${tokens.colorNeutralStroke1}`,
    backgroundColor: "transparent",
    color: tokens.colorNeutralForeground3,
    fontFamily: "inherit",
    fontSize: "clamp(12px, 2vw, 14px)",
    textAlign: "left",
    whiteSpace: "nowrap",
    ":enabled": { cursor: "pointer" },
  },
  reached: { borderTop: `4px solid ${inks.gold}` },
  current: { borderTop: `4px solid ${inks.seal}`, color: tokens.colorNeutralForeground1, fontWeight: 600 },
});

interface Props<Step extends string> {
  /** In order. */
  readonly labels: Readonly<Record<Step, string>>;
  readonly current: Step;
  readonly isBarred?: (step: Step) => boolean;
  readonly onSelect: (step: Step) => void;
}

/** Where the user is in a task of several screens. Each new screen starts from here, for eye and keyboard. */
export function Steps<Step extends string>({ labels, current, isBarred, onSelect }: Props<Step>) {
  const styles = useStyles();
  const { pane } = useTexts();
  const steps = Object.keys(labels) as Step[];
  const at = steps.indexOf(current);
  const nav = useRef<HTMLElement>(null);
  const shown = useRef(at);

  useEffect(() => {
    if (shown.current === at) return;
    shown.current = at;
    nav.current?.querySelectorAll("button")[at]?.focus();
    nav.current?.scrollIntoView();
  }, [at]);

  return (
    <nav ref={nav} className={styles.steps} aria-label={pane.steps}>
      {steps.map((step, index) => (
        <button
          key={step}
          className={mergeClasses(styles.step, index < at && styles.reached, index === at && styles.current)}
          aria-current={index === at && "step"}
          disabled={index !== at && isBarred?.(step)}
          onClick={() => onSelect(step)}
        >
          {`${index + 1}. ${labels[step]}`}
        </button>
      ))}
    </nav>
  );
}
