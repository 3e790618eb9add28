import { Button, makeStyles } from "@fluentui/react-components";
import { attemptQuietly } from "../attempt";
import { save } from "../commands";
import { usePane, useTexts } from "../store";
import { Action } from "../ui/Action";
import { Icon } from "../ui/Icon";
import { inks, WIDE } from "../ui/theme";
import { closeFile } from "../workbook/opening";

const useStyles = makeStyles({
  bar: {
    display: "flex",
    alignItems: "center",
    gap: "6px",
    gridColumn: "1 / -1",
    [WIDE]: { gridColumn: "auto", gap: "10px", maxWidth: "480px" },
  },
  file: { flex: 1, minWidth: 0, fontSize: "12px", lineHeight: "15px", [WIDE]: { textAlign: "right" } },
  name: { overflow: "hidden", textOverflow: "ellipsis", whiteSpace: "nowrap" },
  unsaved: { color: inks.caution },
});

/** On the web page: the open file, and the ways to save it and to leave it. */
export function FileBar() {
  const styles = useStyles();
  const { pane } = useTexts();
  const workbook = usePane((state) => state.workbook);
  const unsaved = usePane((state) => state.unsaved);
  if (workbook?.door !== "page") return null;
  return (
    <div className={styles.bar}>
      <div className={styles.file}>
        <div className={styles.name}>{workbook.name}</div>
        {unsaved && <div className={styles.unsaved}>{pane.unsaved}</div>}
      </div>
      <Action primary icon="save" onClick={() => save(workbook)}>
        {pane.save}
      </Action>
      <Button
        appearance="transparent"
        icon={<Icon name="close" />}
        aria-label={pane.closeFile}
        title={pane.closeFile}
        onClick={() => attemptQuietly(closeFile)}
      />
    </div>
  );
}
