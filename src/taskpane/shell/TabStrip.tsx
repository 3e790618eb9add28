import { makeStyles, mergeClasses } from "@fluentui/react-components";
import type { CSSProperties } from "react";
import { isError } from "../../game/findings";
import { showTab, usePane, useTexts } from "../store";
import type { Tab } from "../tabs";
import { Icon } from "../ui/Icon";
import { TabButtons } from "../ui/TabButtons";
import { HAIRLINE, inks, WIDE } from "../ui/theme";

export const PANEL_ID = "panel";

const MOST_IN_A_ROW = 5;

const useStyles = makeStyles({
  strip: {
    borderBottom: HAIRLINE,
    flexWrap: "wrap",
    "& button": {
      position: "relative",
      flex: "1 0 auto",
      flexDirection: "column",
      gap: "1px",
      padding: "7px 4px 4px",
      fontSize: "11px",
      [WIDE]: { flex: "none", flexDirection: "row", gap: "8px", padding: "11px 14px 8px", fontSize: "14px" },
    },
  },
  // A tab that has scrolled out of sight is never found, so a narrow pane shows them in two rows.
  crowded: {
    "@media (max-width: 599px)": {
      "& button": { flex: "0 0 calc(100% / var(--across))", padding: "5px 0 1px" },
    },
  },
  count: {
    position: "absolute",
    top: "3px",
    left: "calc(50% + 8px)",
    padding: "0 5px",
    borderRadius: "8px",
    backgroundColor: inks.seal,
    color: "white",
    fontSize: "11px",
    lineHeight: "16px",
    [WIDE]: { position: "static" },
  },
});

export function TabStrip({ tabs, current }: { tabs: readonly Tab[]; current: Tab }) {
  const styles = useStyles();
  const texts = useTexts();
  const errors = usePane(({ findings }) => findings.filter(isError).length);
  return (
    <TabButtons
      className={mergeClasses(styles.strip, tabs.length > MOST_IN_A_ROW && styles.crowded)}
      style={{ "--across": Math.ceil(tabs.length / 2) } as CSSProperties}
      label={texts.pane.sections}
      controls={PANEL_ID}
      current={current.id}
      onSelect={showTab}
      tabs={tabs.map(({ id, icon }) => ({
        id,
        content: (
          <>
            <Icon name={icon} />
            {texts.tabs[id]}
            {id === "check" && errors > 0 && <span className={styles.count}>{errors}</span>}
          </>
        ),
      }))}
    />
  );
}
