import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { inks } from "./theme";

const useStyles = makeStyles({
  list: {
    display: "flex",
    flex: "none",
    overflowX: "auto",
    scrollbarWidth: "thin",
    backgroundColor: tokens.colorNeutralBackground1,
  },
  tab: {
    display: "flex",
    alignItems: "center",
    gap: "6px",
    padding: "8px 12px 5px",
    border: "none",
    borderBottom: "3px solid transparent",
    backgroundColor: "transparent",
    color: tokens.colorNeutralForeground3,
    fontFamily: "inherit",
    fontSize: "13px",
    whiteSpace: "nowrap",
    cursor: "pointer",
    outlineOffset: "-3px",
    ":hover": { backgroundColor: tokens.colorNeutralBackground1Hover },
  },
  current: { borderBottom: `3px solid ${inks.seal}`, color: tokens.colorNeutralForeground1, fontWeight: 600 },
});

interface Props<Id> {
  readonly label: string;
  /** The id of the element that shows the current tab. */
  readonly controls: string;
  readonly tabs: readonly { readonly id: Id; readonly content: ReactNode }[];
  readonly current: Id;
  readonly onSelect: (id: Id) => void;
  readonly className?: string;
  readonly style?: CSSProperties;
}

/** Fluent's own tab list would bring its focus manager, Tabster, into the first download. */
export function TabButtons<Id extends string>({
  label,
  controls,
  tabs,
  current,
  onSelect,
  className,
  style,
}: Props<Id>) {
  const styles = useStyles();
  const list = useRef<HTMLDivElement>(null);
  const at = tabs.findIndex(({ id }) => id === current);

  useEffect(() => {
    list.current?.children[at]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [at]);

  function onKeyDown(event: KeyboardEvent) {
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const button = [...event.currentTarget.querySelectorAll("button")].at(to);
    button?.focus();
    button?.click();
  }

  return (
    <div
      ref={list}
      role="tablist"
      aria-label={label}
      className={mergeClasses(styles.list, className)}
      style={style}
      onKeyDown={onKeyDown}
    >
      {tabs.map(({ id, content }) => (
        <button
          key={id}
          role="tab"
          aria-selected={id === current}
          aria-controls={controls}
          tabIndex={id === current ? 0 : -1}
          className={mergeClasses(styles.tab, id === current && styles.current)}
          onClick={() => onSelect(id)}
        >
          {content}
        </button>
      ))}
    </div>
  );
}
