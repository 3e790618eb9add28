import { useEffect, useState } from "react";
import type { Blueprint } from "../../game/setup/blueprint";
import type { PlanFinding } from "../../game/setup/plan";
import { type Advice, say } from "../../i18n/catalogue";
import { attemptQuietly } from "../attempt";
import { useTexts } from "../store";
import { useSettled } from "../ui/useSettled";
import { inWorker } from "../worker/client";
import type { Assessment } from "../worker/setup";

/** What the worker makes of the form, a moment after each change. */
export function useAssessment(blueprint: Blueprint): Assessment | undefined {
  const settled = useSettled(blueprint);
  const [assessment, setAssessment] = useState<Assessment>();
  useEffect(() => {
    let wanted = true;
    attemptQuietly(async () => {
      const answer = await inWorker((jobs) => jobs.assessSetup(settled));
      if (wanted) setAssessment(answer);
    });
    return () => void (wanted = false);
  }, [settled]);
  return assessment;
}

/** Words the finding about a field of the form, if there is one. */
export function useFaults(findings: readonly PlanFinding[]) {
  const { setup } = useTexts();
  return (field: string, index = 0): Advice | undefined => {
    const found = findings.find((finding) => finding.field === field && finding.index === index);
    return found && say(setup, found.problem);
  };
}
