import { Spinner } from "@fluentui/react-components";
import type { ComponentType } from "react";
import type { Blueprint } from "../../game/setup/blueprint";
import type { PlanFinding } from "../../game/setup/plan";
import { say } from "../../i18n/catalogue";
import { useAllTexts } from "../all-texts";
import { Action } from "../ui/Action";
import { Banner } from "../ui/Banner";
import { Column } from "../ui/Card";
import { Steps } from "../ui/Steps";
import type { Assessment } from "../worker/setup";
import { Bids } from "./Bids";
import { Families } from "./Families";
import { type SetupStep, showStep, useForm } from "./form";
import { Founded, Issue, useFounded } from "./Issue";
import { Lands } from "./Lands";
import { useAssessment } from "./useAssessment";

export interface StepProps {
  readonly blueprint: Blueprint;
  readonly assessment: Assessment;
  /** Those that are mended in this step. */
  readonly findings: readonly PlanFinding[];
}

const STEPS: Record<SetupStep, { Body: ComponentType<StepProps>; next?: SetupStep }> = {
  families: { Body: Families, next: "lands" },
  lands: { Body: Lands, next: "bids" },
  bids: { Body: Bids, next: "issue" },
  issue: { Body: Issue },
};

function stepOf({ list, field, problem }: PlanFinding): SetupStep {
  if (["noDomain", "noDesigns"].includes(problem.code) || field === "troops") return "lands";
  if (list === "players" || field === "entrants") return "families";
  return list === "settings" ? "bids" : "issue";
}

export default function SetupTab() {
  const { setupTab, setup, pane } = useAllTexts();
  const { step, blueprint } = useForm();
  const founded = useFounded((state) => state.founded);
  const assessment = useAssessment(blueprint);
  if (founded) return <Founded {...founded} />;

  const { Body, next } = STEPS[step];
  const findings = assessment?.findings ?? [];
  const needsAll = step === "bids" || step === "issue";
  const elsewhere = needsAll ? findings.find((finding) => stepOf(finding) !== step) : undefined;
  const advice = elsewhere && say(setup, elsewhere.problem);
  return (
    <Column>
      <Steps labels={setupTab.steps} current={step} onSelect={showStep} />
      {advice && (
        <Banner tone="illegal" title={advice[0]} text={advice[1]}>
          <Action icon="forward" onClick={() => showStep(stepOf(elsewhere))}>
            {setupTab.mendIn(setupTab.steps[stepOf(elsewhere)])}
          </Action>
        </Banner>
      )}
      {assessment ? (
        <Body
          blueprint={blueprint}
          assessment={assessment}
          findings={findings.filter((finding) => stepOf(finding) === step)}
        />
      ) : (
        <Spinner label={pane.loading} />
      )}
      {assessment && next && (
        <Action primary icon="forward" onClick={() => showStep(next)}>
          {setupTab.next(setupTab.steps[next])}
        </Action>
      )}
    </Column>
  );
}
