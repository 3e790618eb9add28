import { Checkbox } from "@fluentui/react-components";
import { useState } from "react";
import { useAllTexts } from "../all-texts";
import { Action } from "../ui/Action";
import { Banner } from "../ui/Banner";
import { Card, Note } from "../ui/Card";
import { DeadlineField } from "../ui/DeadlineField";
import { Fields } from "../ui/TextField";
import { WebPageOffer } from "../ui/WebPageOffer";
import { UnusedDecisions } from "./Decisions";
import { familyNames } from "./families";
import { LeftBehind } from "./LeftBehind";
import { commit } from "./week";
import type { StepProps } from "./WeekTab";

export function Confirm(props: StepProps) {
  const { weekTab } = useAllTexts();
  const { week, outlook, isCurrent } = props;
  const { roll, fingerprint, unused } = outlook;
  const [deadline, setDeadline] = useState<string>();
  // Agreeing to go on without some sheets holds only for the turn as it then stood.
  const [waived, setWaived] = useState("");
  const familyOf = familyNames(week.campaign);
  const unsettled = [
    ...roll.players.filter(({ pending }) => pending).map(({ player }) => familyOf(player)),
    ...roll.strays.filter(({ blocks }) => blocks).map(({ name }) => name),
  ];
  const isReady = isCurrent && unused.length === 0 && (roll.complete || waived === fingerprint);
  const nextDeadline = deadline ?? outlook.nextDeadline;
  return (
    <>
      <UnusedDecisions {...props} />
      {!roll.complete && (
        <Banner tone="warning" title={weekTab.incomplete} text={weekTab.incompleteWhy(unsettled)}>
          <Checkbox
            label={weekTab.goAnyway}
            checked={waived === fingerprint}
            onChange={(_, { checked }) => setWaived(checked ? fingerprint : "")}
          />
        </Banner>
      )}
      {outlook.unanswered > 0 && (
        <Banner tone="warning" title={weekTab.unanswered(outlook.unanswered)} text={weekTab.unansweredWhy} />
      )}
      <LeftBehind />
      <Card title={weekTab.confirmOf(week.campaign.turn)}>
        <Note>{weekTab.confirmIs}</Note>
        <Fields>
          <DeadlineField label={weekTab.nextDeadline} value={nextDeadline} onChange={setDeadline} />
        </Fields>
        <Action primary icon="save" barred={!isReady} onClick={() => commit(fingerprint, nextDeadline)}>
          {weekTab.commit}
        </Action>
        <WebPageOffer why={weekTab.noDownload} />
      </Card>
    </>
  );
}
