import { Button, makeStyles } from "@fluentui/react-components";
import { useEffect, useState } from "react";
import { attemptQuietly } from "../attempt";
import { usePane, useTexts } from "../store";
import { Action } from "../ui/Action";
import { Card, Note, Row } from "../ui/Card";
import { DropTarget } from "../ui/DropTarget";
import { inks } from "../ui/theme";
import { allDrafts, discardDraft, type Draft } from "../workbook/drafts";
import { openFile, resume } from "../workbook/opening";

const useStyles = makeStyles({
  draft: { flex: "1 1 200px", overflowWrap: "anywhere" },
  unsaved: { color: inks.caution },
});

/** On the web page: a file to open, or one left half done. */
export default function OwnFiles() {
  const { start } = useTexts();
  const [drafts, setDrafts] = useState<readonly Draft[]>([]);
  // A browser that refuses storage has no drafts.
  useEffect(() => void allDrafts().then(setDrafts, () => undefined), []);

  const discard = (draft: Draft) =>
    attemptQuietly(() =>
      discardDraft(draft).then(() => setDrafts(drafts.filter((other) => other !== draft))),
    );

  return (
    <>
      <Card title={start.ownFile}>
        <DropTarget
          label={start.choose}
          accept=".xlsx,.ods,.xls,.zip"
          onFiles={([file]) => file && openFile(file)}
        >
          {start.dropHere}
        </DropTarget>
        <Note>{start.privacy}</Note>
      </Card>
      {drafts.length > 0 && (
        <Card title={start.drafts}>
          {drafts.map((draft) => (
            <LeftDraft key={draft.id} draft={draft} onDiscard={() => discard(draft)} />
          ))}
        </Card>
      )}
    </>
  );
}

function LeftDraft({ draft, onDiscard }: { draft: Draft; onDiscard: () => void }) {
  const styles = useStyles();
  const { start, pane } = useTexts();
  const language = usePane((state) => state.language);
  const [sure, setSure] = useState(!draft.unsaved);
  return (
    <Row>
      <div className={styles.draft}>
        <strong>{draft.name}</strong>
        <Note>
          {new Date(draft.changedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })}
          {draft.unsaved && <span className={styles.unsaved}>{` · ${pane.unsaved}`}</span>}
        </Note>
      </div>
      <Action icon="open" onClick={() => resume(draft)}>
        {start.resume}
      </Action>
      <Button appearance="subtle" onClick={sure ? onDiscard : () => setSure(true)}>
        {sure && draft.unsaved ? start.reallyDiscard : start.discard}
      </Button>
    </Row>
  );
}
