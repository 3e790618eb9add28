import { Button } from "@fluentui/react-components";
import { create } from "zustand";
import { say } from "../../i18n/catalogue";
import { useAllTexts } from "../all-texts";
import { attempt, Refusal } from "../attempt";
import { Delivered } from "../delivery/Delivered";
import { secretSeed } from "../secret-seed";
import { usePane } from "../store";
import { Action } from "../ui/Action";
import { Banner } from "../ui/Banner";
import { Card, Column, Note } from "../ui/Card";
import { DeadlineField } from "../ui/DeadlineField";
import { download } from "../ui/download";
import { Picker } from "../ui/Picker";
import { Fields, TextField } from "../ui/TextField";
import { inWorker } from "../worker/client";
import type { Delivery } from "../worker/delivery";
import { OpenTies } from "./Bids";
import { clearForm, revise, showStep, useForm } from "./form";
import type { StepProps } from "./SetupTab";
import { useFaults } from "./useAssessment";

export const useFounded = create<{ founded?: Delivery }>()(() => ({}));

function found(): Promise<void> {
  const { work } = usePane.getState().texts;
  return attempt(work.issuing, async (progress) => {
    const { blueprint } = useForm.getState();
    const founded = await inWorker((jobs, remote) => jobs.found(blueprint, remote(progress)));
    if (!founded) throw new Refusal(work.notReady);
    download(founded.zip.name, founded.zip.bytes);
    useFounded.setState({ founded });
    // Two campaigns of one seed would share their lots, and each would take the other's sheets for its own.
    revise({ seed: secretSeed() });
  });
}

export function Issue({ blueprint, assessment: { bidding, houses }, findings }: StepProps) {
  const { setupTab, setup, pane } = useAllTexts();
  const faultAt = useFaults(findings);
  const { name, masterEmail, deadline, timeZone } = blueprint;
  const [badBid] = bidding?.problems ?? [];
  const [what, mend] = badBid ? say(setup, badBid) : [];
  return (
    <>
      {what && (
        <Banner tone="illegal" title={what} text={mend}>
          <Action icon="forward" onClick={() => showStep("bids")}>
            {setupTab.mendIn(setupTab.steps.bids)}
          </Action>
        </Banner>
      )}
      {bidding && <OpenTies bidding={bidding} />}
      <Card title={setupTab.campaign}>
        <Fields>
          <TextField
            long
            label={setupTab.name}
            placeholder="Conquista Rokugan"
            value={name}
            onChange={(value) => revise({ name: value })}
          />
          <TextField
            long
            type="email"
            label={setupTab.masterEmail}
            hint={setupTab.masterEmailIs}
            value={masterEmail}
            fault={faultAt("masterEmail")}
            onChange={(value) => revise({ masterEmail: value })}
          />
        </Fields>
        <Fields>
          <DeadlineField
            value={deadline}
            fault={faultAt("deadline")}
            onChange={(value) => revise({ deadline: value })}
          />
        </Fields>
        <Picker
          label={pane.timeZone}
          value={timeZone}
          onChange={(value) => revise({ timeZone: value })}
          options={[...new Set([timeZone, ...Intl.supportedValuesOf("timeZone")])]
            .sort()
            .map((zone) => [zone, zone])}
        />
        <Note>{setupTab.issueIs(houses.length)}</Note>
        <Action primary icon="save" onClick={found}>
          {setupTab.issue}
        </Action>
      </Card>
    </>
  );
}

export function Founded(delivery: Delivery) {
  const { setupTab } = useAllTexts();
  const leave = () => useFounded.setState({ founded: undefined });
  function startAnother() {
    clearForm();
    leave();
  }
  return (
    <Column>
      <Delivered
        title={setupTab.founded}
        delivery={delivery}
        onOpened={startAnother}
        ifNoDownload={setupTab.noDownload}
      />
      <Button appearance="subtle" onClick={leave}>
        {setupTab.backToForm}
      </Button>
    </Column>
  );
}
