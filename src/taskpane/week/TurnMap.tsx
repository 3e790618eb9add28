import { Spinner } from "@fluentui/react-components";
import { lazy, Suspense } from "react";
import { useTexts } from "../store";
import { inWorker } from "../worker/client";
import { useAnswer } from "../worker/useAnswer";
import type { Week } from "../worker/week";

const MasterMap = lazy(() => import("../map/MasterMap"));

const campaignAfter = (week: Week) => inWorker((jobs) => jobs.campaignAfter(week));

/** The previewed turn, step by step. */
export function TurnMap({ week }: { week: Week }) {
  const { pane } = useTexts();
  const campaign = useAnswer(week, campaignAfter)?.answer;
  const waiting = <Spinner label={pane.loading} />;
  return (
    <div style={{ height: "min(560px, 75dvh)" }}>
      <Suspense fallback={waiting}>{campaign ? <MasterMap campaign={campaign} /> : waiting}</Suspense>
    </div>
  );
}
