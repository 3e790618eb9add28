import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { type KeyboardEvent, useEffect, useId, useRef, useState } from "react";
import { fold } from "../../rules/words";
import { useTexts } from "../store";

const useStyles = makeStyles({
  field: {
    position: "absolute",
    top: 0,
    left: 0,
    boxSizing: "border-box",
    width: "100%",
    height: "100%",
    padding: "4px 6px",
    border: `2px solid ${tokens.colorBrandForeground1}`,
    outlineStyle: "none",
    backgroundColor: tokens.colorNeutralBackground1,
    color: tokens.colorNeutralForeground1,
    font: "inherit",
  },
  long: { minHeight: "120px", resize: "none" },
  choices: {
    position: "absolute",
    top: "100%",
    left: 0,
    minWidth: "100%",
    maxHeight: "210px",
    overflowY: "auto",
    backgroundColor: tokens.colorNeutralBackground1,
    border: `1px solid ${tokens.colorNeutralStroke1}`,
    boxShadow: tokens.shadow16,
    textAlign: "left",
    whiteSpace: "nowrap",
  },
  choice: {
    padding: "5px 10px",
    cursor: "pointer",
    ":hover": { backgroundColor: tokens.colorNeutralBackground3 },
  },
  picked: { "&[role]": { backgroundColor: tokens.colorBrandBackground, color: "white" } },
});

/** More than this and typing a letter is quicker than scrolling. */
const MOST_CHOICES = 200;

export interface Edit {
  readonly text: string;
  /** It began with a keystroke that replaced the cell's content, so the choices narrow at once. */
  readonly typed: boolean;
}

interface Props {
  readonly start: Edit;
  readonly label: string;
  readonly choices: readonly string[];
  readonly long: boolean;
  /** `text` is undefined if the edit was given up; `key` is the one that ended it, if any did. */
  readonly onEnd: (text: string | undefined, key?: KeyboardEvent) => void;
}

/** The field that lies over a grey cell, and its drop-down. Like Excel's, the list refuses nothing. */
export function CellEditor({ start, label, choices, long, onEnd }: Props) {
  const styles = useStyles();
  const { grid } = useTexts();
  const id = useId();
  const [{ text, typed }, setEdit] = useState(start);
  const [picked, setPicked] = useState(-1);
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const ended = useRef(false);
  const offered = choices
    .filter((choice) => !typed || fold(choice).includes(fold(text)))
    .slice(0, MOST_CHOICES);

  useEffect(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(start.text.length, start.text.length);
  }, [start]);

  useEffect(() => {
    document.getElementById(picked < 0 ? id : `${id}-${picked}`)?.scrollIntoView({ block: "nearest" });
  }, [id, picked]);

  // Ending moves the focus, and the blur must not end it again.
  function end(result: string | undefined, key?: KeyboardEvent) {
    if (ended.current) return;
    ended.current = true;
    onEnd(result, key);
  }

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    const { key, shiftKey, nativeEvent } = event;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (nativeEvent.isComposing || (long && (step || (key === "Enter" && shiftKey)))) return;
    if (step && offered.length > 0) setPicked(Math.max(-1, Math.min(picked + step, offered.length - 1)));
    else if (step || key === "Enter" || key === "Tab") end(offered[picked] ?? text, event);
    else if (key === "Escape") end(undefined, event);
    else return;
    event.preventDefault();
  }

  const common = {
    ref: field,
    value: text,
    "aria-label": label,
    onKeyDown,
    onBlur: () => end(text),
    onChange({ target }: { target: { value: string } }) {
      setEdit({ text: target.value, typed: true });
      setPicked(-1);
    },
  };
  if (long) return <textarea {...common} className={mergeClasses(styles.field, styles.long)} />;
  const listed = offered.length > 0;
  return (
    <>
      <input
        {...common}
        className={styles.field}
        role="combobox"
        autoComplete="off"
        spellCheck={false}
        aria-expanded={listed}
        aria-controls={listed ? id : undefined}
        aria-activedescendant={picked < 0 ? undefined : `${id}-${picked}`}
      />
      {listed && (
        <div
          id={id}
          role="listbox"
          aria-label={grid.choices}
          className={styles.choices}
          onMouseDown={(event) => event.preventDefault()}
        >
          {offered.map((choice, at) => (
            <div
              key={at}
              id={`${id}-${at}`}
              role="option"
              aria-selected={at === picked}
              className={mergeClasses(styles.choice, at === picked && styles.picked)}
              onClick={(event) => {
                event.stopPropagation();
                end(choice);
              }}
            >
              {choice}
            </div>
          ))}
        </div>
      )}
    </>
  );
}
