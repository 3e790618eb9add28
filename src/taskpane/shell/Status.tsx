import { Button, Input, makeStyles, ProgressBar, tokens } from "@fluentui/react-components";
import { type SyntheticEvent, useEffect, useState } from "react";
import { type Notice, usePane, useTexts } from "../store";
import { Banner } from "../ui/Banner";
import { Icon } from "../ui/Icon";
import { HAIRLINE } from "../ui/theme";

const useStyles = makeStyles({
  work: { backgroundColor: tokens.colorNeutralBackground1 },
  label: { padding: "8px 12px", fontSize: "13px" },
  notice: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 760px) auto",
    justifyContent: "center",
    alignItems: "start",
    padding: "8px 0 8px 8px",
    borderTop: HAIRLINE,
    backgroundColor: tokens.colorNeutralBackground1,
  },
  password: { width: "180px" },
});

/** Good news goes by itself, before the next edits make it untrue. A failure stays. */
const GOOD_NEWS_MS = 10_000;

const dismiss = () => usePane.setState({ notice: undefined });

/** The foot of the pane: the work under way, and how the last one ended. */
export function Status() {
  const styles = useStyles();
  const { pane } = useTexts();
  const work = usePane((state) => state.work);
  const notice = usePane((state) => state.notice);

  useEffect(() => {
    if (notice?.kind !== "done") return;
    const timer = setTimeout(dismiss, GOOD_NEWS_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  const shown = notice && (
    <div className={styles.notice}>
      {notice.kind === "done" ? <Banner tone="check" title={notice.text} /> : <Failure {...notice} />}
      <Button
        appearance="transparent"
        icon={<Icon name="close" size={16} />}
        aria-label={pane.dismiss}
        onClick={dismiss}
      />
    </div>
  );
  return (
    <>
      <div role="alert">{notice?.kind === "failed" && shown}</div>
      <div role="status">
        {notice?.kind === "done" && shown}
        {work && (
          <div className={styles.work}>
            <ProgressBar thickness="large" shape="square" value={work.share} aria-label={work.label} />
            <div className={styles.label}>{work.label}</div>
          </div>
        )}
      </div>
    </>
  );
}

function Failure({ advice: [what, mend], retry, asksPassword }: Extract<Notice, { kind: "failed" }>) {
  const styles = useStyles();
  const { pane } = useTexts();
  const [password, setPassword] = useState("");

  function again(event: SyntheticEvent) {
    event.preventDefault();
    const { workbook } = usePane.getState();
    if (asksPassword && workbook?.door === "excel") workbook.tryPassword(password);
    dismiss();
    retry?.();
  }

  return (
    <form onSubmit={again}>
      <Banner tone="illegal" title={what} text={mend}>
        {retry && (
          <>
            {asksPassword && (
              <Input
                autoFocus
                className={styles.password}
                type="password"
                aria-label={pane.password}
                placeholder={pane.password}
                value={password}
                onChange={(_, { value }) => setPassword(value)}
              />
            )}
            <Button type="submit">{pane.retry}</Button>
          </>
        )}
      </Banner>
    </form>
  );
}
