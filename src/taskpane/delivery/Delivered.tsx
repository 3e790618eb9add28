import { makeStyles } from "@fluentui/react-components";
import { useAllTexts } from "../all-texts";
import { attempt } from "../attempt";
import { showTab, usePane } from "../store";
import { Action } from "../ui/Action";
import { Banner } from "../ui/Banner";
import { Card, Note, Row } from "../ui/Card";
import { download } from "../ui/download";
import { WebPageOffer } from "../ui/WebPageOffer";
import { startMaster } from "../workbook/opening";
import type { Delivery } from "../worker/delivery";

const useStyles = makeStyles({ steps: { display: "grid", gap: "6px", margin: 0, paddingLeft: "20px" } });

interface Props {
  readonly title: string;
  readonly delivery: Delivery;
  /** Once the pane is in the new turn's workbook. */
  readonly onOpened?: () => void;
  readonly ifNoDownload: string;
  /** Shown in Excel, where the zip cannot hold the open workbook itself. */
  readonly ifInExcel?: string;
}

/** What the master does with a turn that has just been written. */
export function Delivered({
  title,
  delivery: { turn, zip, master, scoreboard },
  onOpened,
  ifNoDownload,
  ifInExcel,
}: Props) {
  const styles = useStyles();
  const { delivery, work } = useAllTexts();
  const inExcel = usePane((pane) => pane.door === "excel");
  const goOn = () =>
    attempt(work.opening, async () => {
      const apart = await startMaster(master.name, master.bytes);
      if (apart) return apart;
      showTab("week");
      onOpened?.();
    });
  return (
    <>
      <Banner tone="check" title={title} text={work.downloaded(zip.name)} />
      <Card title={delivery.whatNow}>
        <ol className={styles.steps}>
          {delivery.steps(master.name).map((step) => (
            <li key={step}>{step}</li>
          ))}
          {scoreboard && <li>{delivery.publish(scoreboard)}</li>}
        </ol>
        <Row>
          <Action primary icon="forward" onClick={goOn}>
            {delivery.goOn(turn)}
          </Action>
          <Action icon="save" onClick={() => download(zip.name, zip.bytes)}>
            {delivery.again}
          </Action>
        </Row>
        <Note>{inExcel ? ifInExcel : delivery.nextTime}</Note>
        <WebPageOffer why={ifNoDownload} />
      </Card>
    </>
  );
}
