import { makeStyles, Spinner } from "@fluentui/react-components";
import { lazy, Suspense } from "react";
import { refusalOf } from "../../sheets/open";
import { useBusy } from "../attempt";
import { look } from "../commands";
import { showTab, usePane, useTexts } from "../store";
import { Action } from "../ui/Action";
import { Banner } from "../ui/Banner";
import { Card, Column, Note, Row } from "../ui/Card";
import { Fold } from "../ui/Fold";
import { openSample } from "../workbook/opening";
import { Landscape } from "./Landscape";

const OtherGames = lazy(() => import("./OtherGames"));
const OwnFiles = lazy(() => import("./OwnFiles"));

const useStyles = makeStyles({ waiting: { height: "100%" } });

export function StartTab() {
  const styles = useStyles();
  const texts = useTexts();
  const { start } = texts;
  const inExcel = usePane((pane) => pane.door === "excel");
  const opened = usePane((pane) => pane.opened);
  const busy = useBusy();
  if (inExcel && !opened) {
    if (busy) return <Spinner className={styles.waiting} aria-label={texts.pane.loading} />;
    return (
      <Column>
        <Action primary icon="refresh" onClick={look}>
          {start.read}
        </Action>
      </Column>
    );
  }

  const refusal = (opened?.kind === "foreign" || opened?.kind === "newer") && refusalOf(opened, texts);
  return (
    <>
      <Landscape />
      <Column>
        {refusal && <Banner tone="warning" title={refusal[0]} text={refusal[1]} />}
        {!inExcel && (
          <Suspense>
            <OwnFiles />
          </Suspense>
        )}
        <Card title={start.sample}>
          <Note>{start.sampleIs}</Note>
          <Row>
            <Action primary={inExcel} icon="banner" onClick={() => openSample("player")}>
              {start.asPlayer}
            </Action>
            <Action icon="fan" onClick={() => openSample("master")}>
              {start.asMaster}
            </Action>
          </Row>
          {inExcel && <Note>{opened?.kind === "empty" ? start.fillsThis : start.opensApart}</Note>}
        </Card>
        <Card title={start.ownCampaign}>
          <Note>{start.ownCampaignIs}</Note>
          <Row>
            <Action icon="people" onClick={() => showTab("setup")}>
              {start.setUp}
            </Action>
          </Row>
        </Card>
        {inExcel && (
          <Card title={start.gotASheet}>
            <Note>{start.openItInExcel}</Note>
          </Card>
        )}
        <Fold title={texts.companions.others}>
          <Suspense>
            <OtherGames />
          </Suspense>
        </Fold>
      </Column>
    </>
  );
}
