import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useAllTexts } from "../all-texts";
import { Icon } from "../ui/Icon";
import { HAIRLINE, inks } from "../ui/theme";
import { type Focus, focusOn } from "./focus";
import { MapView, type MapViewProps } from "./MapView";
import { SearchBox, SearchResults } from "./Search";
import { type Found, search } from "./search-atlas";

/** The desk may sit inside another tab, so its own width counts, and not the window's. */
const ROOMY = "@container (min-width: 700px)";

const useStyles = makeStyles({
  container: { containerType: "inline-size", height: "100%", minHeight: "380px" },
  desk: {
    display: "grid",
    gridTemplate: "minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr)",
    height: "100%",
    [ROOMY]: { gridTemplate: "minmax(0, 1fr) / minmax(0, 1fr) clamp(300px, 28cqw, 400px)" },
  },
  folded: { gridTemplate: "minmax(0, 1fr) auto / minmax(0, 1fr)" },
  side: {
    display: "flex",
    flexDirection: "column",
    backgroundColor: tokens.colorNeutralBackground1,
    borderTop: `2px solid ${inks.gold}`,
    [ROOMY]: { borderTop: "none", borderLeft: `2px solid ${inks.gold}` },
  },
  bar: {
    display: "flex",
    gap: "4px",
    padding: "4px 6px",
    borderBottom: HAIRLINE,
    [ROOMY]: { padding: "10px 12px" },
  },
  fold: { [ROOMY]: { display: "none" } },
  turned: { rotate: "180deg" },
  page: {
    position: "relative",
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr)",
    alignContent: "start",
    gap: "10px",
    flex: 1,
    padding: "8px 12px 16px",
    overflowY: "auto",
    outlineOffset: "-2px",
  },
  away: { display: "none", [ROOMY]: { display: "grid" } },
});

interface Props extends MapViewProps {
  /** What is said of the focus. */
  readonly children: ReactNode;
}

/** The map, with a search box and a page beside it or, in a narrow pane, under it. */
export function Desk({ children, ...map }: Props) {
  const styles = useStyles();
  const { mapTab } = useAllTexts();
  const { atlas, focus, onPoint } = map;
  const [typed, setTyped] = useState("");
  const subject = JSON.stringify(focus);
  // Whatever is chosen next unfolds the page.
  const [foldedOn, setFoldedOn] = useState<string>();
  const folded = foldedOn === subject && !typed;
  const page = useRef<HTMLElement>(null);
  const shown = useRef(subject);

  // The button that chose the subject is gone with the page that it was on, and the keyboard needs a place.
  useEffect(() => {
    if (shown.current !== subject && document.hasFocus() && document.activeElement === document.body)
      page.current?.focus();
    shown.current = subject;
  }, [subject]);

  function point(pointed: Focus) {
    setTyped("");
    onPoint(pointed);
  }

  const found = search(atlas, typed);
  const onFind = (one: Found) => point(one.focus);
  return (
    <div className={styles.container}>
      <div className={mergeClasses(styles.desk, folded && styles.folded)}>
        <MapView {...map} onPoint={point} />
        <div className={styles.side}>
          <div className={styles.bar}>
            {subject !== "{}" && (
              <Button
                icon={<Icon name="back" />}
                aria-label={mapTab.back}
                title={mapTab.back}
                onClick={() => focusOn({})}
              />
            )}
            <SearchBox typed={typed} onType={setTyped} found={found} onFind={onFind} />
            <Button
              appearance="subtle"
              className={mergeClasses(styles.fold, folded && styles.turned)}
              icon={<Icon name="more" />}
              aria-label={mapTab.enlarge}
              title={mapTab.enlarge}
              aria-pressed={folded}
              onClick={() => setFoldedOn(folded ? undefined : subject)}
            />
          </div>
          <section
            key={subject}
            ref={page}
            className={mergeClasses(styles.page, folded && styles.away)}
            aria-label={mapTab.details}
            tabIndex={0}
          >
            {typed ? <SearchResults found={found} onFind={onFind} /> : children}
          </section>
        </div>
      </div>
    </div>
  );
}
