import { FluentProvider, makeStyles, mergeClasses, Spinner } from "@fluentui/react-components";
import { Suspense, useEffect } from "react";
import { useShallow } from "zustand/react/shallow";
import { usePane, useTexts } from "../store";
import { TABS } from "../tabs";
import { DARK, inks, LIGHT } from "../ui/theme";
import { FileBar } from "./FileBar";
import { Header } from "./Header";
import { Status } from "./Status";
import { TabGuard } from "./TabGuard";
import { PANEL_ID, TabStrip } from "./TabStrip";
import { useFileDrop } from "./useFileDrop";

const useStyles = makeStyles({
  // Not on the provider, whose classes Fluent copies to every pop-up.
  frame: { display: "flex", flexDirection: "column", height: "100dvh", backgroundColor: inks.paper },
  dropping: { outline: `4px dashed ${inks.gold}`, outlineOffset: "-4px" },
  main: { display: "flex", flexDirection: "column", flex: 1, minHeight: 0 },
  panel: { position: "relative", flex: 1, minHeight: 0, overflow: "auto", outlineOffset: "-2px" },
  waiting: { height: "100%" },
});

export function App() {
  const styles = useStyles();
  const texts = useTexts();
  const { language, dark, asked } = usePane(
    useShallow(({ language, dark, tab }) => ({ language, dark, asked: tab })),
  );
  const tabs = usePane(useShallow((pane) => (pane.door ? TABS.filter((tab) => tab.offered(pane)) : [])));
  const current = tabs.find(({ id }) => id === asked) ?? tabs[0];
  // No tab carries its state over to another file.
  const file = usePane(({ workbook }) => (workbook?.door === "page" ? workbook.id : ""));
  const dropping = useFileDrop();

  useEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.style.colorScheme = dark ? "dark" : "light";
  }, [language, dark]);

  const waiting = <Spinner className={styles.waiting} label={texts.pane.loading} />;
  return (
    <FluentProvider theme={dark ? DARK : LIGHT}>
      <div className={mergeClasses(styles.frame, dropping && styles.dropping)}>
        <Header>
          <FileBar />
        </Header>
        <main className={styles.main}>
          {current && tabs.length > 1 && <TabStrip tabs={tabs} current={current} />}
          <div
            key={`${file}/${current?.id}`}
            id={PANEL_ID}
            className={styles.panel}
            role="tabpanel"
            aria-label={current ? texts.tabs[current.id] : texts.pane.loading}
            tabIndex={0}
          >
            <TabGuard>
              <Suspense fallback={waiting}>{current ? <current.Body /> : waiting}</Suspense>
            </TabGuard>
          </div>
          <Status />
        </main>
      </div>
    </FluentProvider>
  );
}
