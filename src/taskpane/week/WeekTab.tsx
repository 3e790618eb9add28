import { Button, makeStyles, ProgressBar } from "@fluentui/react-components";
import { type ComponentType, type DragEvent, useEffect, useMemo } from "react";
import type { Campaign } from "../../game/state/campaign";
import { useAllTexts } from "../all-texts";
import { attemptQuietly } from "../attempt";
import { Delivered } from "../delivery/Delivered";
import { showTab, soundMaster, usePane } from "../store";
import { Action } from "../ui/Action";
import { Banner } from "../ui/Banner";
import { Column } from "../ui/Card";
import { Steps } from "../ui/Steps";
import { useSettled } from "../ui/useSettled";
import type { Outlook, Week } from "../worker/week";
import { Confirm } from "./Confirm";
import { Preview } from "./Preview";
import { RollCall } from "./RollCall";
import { useOutlook } from "./useOutlook";
import { enterWeek, isWeekOf, showStep, takeFiles, useWeek, type WeekStep } from "./week";

export interface StepProps {
  readonly week: Week;
  readonly outlook: Outlook;
  /** Whether `outlook` is that of `week`, or of a moment before. */
  readonly isCurrent: boolean;
}

const STEPS: Record<WeekStep, { Body: ComponentType<StepProps>; next?: WeekStep }> = {
  sheets: { Body: RollCall, next: "preview" },
  preview: { Body: Preview, next: "confirm" },
  confirm: { Body: Confirm },
};

const useStyles = makeStyles({
  desk: { minHeight: "100%" },
  // It takes no room, so that nothing moves under the pointer when it comes and goes.
  progress: { position: "sticky", top: 0, zIndex: 1, height: 0 },
});

export default function WeekTab() {
  const { work, weekTab, tabs } = useAllTexts();
  const campaign = usePane((pane) => soundMaster(pane)?.campaign);
  const isEntered = useWeek((desk) => campaign !== undefined && isWeekOf(desk, campaign));
  useEffect(() => attemptQuietly(enterWeek), [campaign]);
  if (campaign) return isEntered ? <Desk campaign={campaign} /> : null;
  return (
    <Column>
      <Banner tone="illegal" title={work.unsound[0]} text={weekTab.mendFirst}>
        <Action icon="forward" onClick={() => showTab("check")}>
          {tabs.check}
        </Action>
      </Banner>
    </Column>
  );
}

function onDrop(event: DragEvent) {
  event.preventDefault();
  if (event.dataTransfer.files.length > 0) void takeFiles([...event.dataTransfer.files]);
}

function Desk(props: { campaign: Campaign }) {
  const styles = useStyles();
  const { weekTab } = useAllTexts();
  const campaign = useSettled(props.campaign);
  const language = usePane((pane) => pane.language);
  const { files, decisions, step, delivery } = useWeek();
  const week = useMemo(
    () => ({ campaign, files, decisions, language }),
    [campaign, files, decisions, language],
  );
  const { outlook, isCurrent, share } = useOutlook(week);

  if (delivery) {
    return (
      <Column>
        <Delivered
          title={weekTab.resolved(campaign.turn)}
          delivery={delivery}
          ifNoDownload={weekTab.noDownload}
          ifInExcel={weekTab.keepYours}
        />
        <Button appearance="subtle" onClick={() => useWeek.setState({ delivery: undefined })}>
          {weekTab.back}
        </Button>
      </Column>
    );
  }
  const { Body, next } = STEPS[step];
  return (
    <div className={styles.desk} onDrop={onDrop}>
      <div className={styles.progress}>
        {!isCurrent && (
          <ProgressBar thickness="large" shape="square" value={share} aria-label={weekTab.resolving} />
        )}
      </div>
      <Column>
        <Steps labels={weekTab.steps} current={step} onSelect={showStep} />
        {outlook && <Body week={week} outlook={outlook} isCurrent={isCurrent} />}
        {outlook && next && (
          <Action primary icon="forward" onClick={() => showStep(next)}>
            {weekTab.next[next]}
          </Action>
        )}
      </Column>
    </div>
  );
}
