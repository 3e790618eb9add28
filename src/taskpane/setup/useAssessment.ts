import type { Blueprint } from "../../game/setup/blueprint";
import type { PlanFinding } from "../../game/setup/plan";
import { type Advice, say } from "../../i18n/catalogue";
import { useAllTexts } from "../all-texts";
import { useSettled } from "../ui/useSettled";
import { inWorker } from "../worker/client";
import type { Assessment } from "../worker/setup";
import { useAnswer } from "../worker/useAnswer";

const assess = (blueprint: Blueprint) => inWorker((jobs) => jobs.assessSetup(blueprint));

/** What the worker makes of the form, a moment after each change. */
export const useAssessment = (blueprint: Blueprint): Assessment | undefined =>
  useAnswer(useSettled(blueprint), assess)?.answer;

/** Words the finding about a field of the form, if there is one. */
export function useFaults(findings: readonly PlanFinding[]) {
  const { setup } = useAllTexts();
  return (field: string, index = 0): Advice | undefined => {
    const found = findings.find((finding) => finding.field === field && finding.index === index);
    return found && say(setup, found.problem);
  };
}
