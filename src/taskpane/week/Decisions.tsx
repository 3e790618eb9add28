import { Button, Checkbox } from "@fluentui/react-components";
import { awardsOnOffer } from "../../game/agenda";
import { type Decision, OBJECTIVE } from "../../game/state/decisions";
import { useAllTexts } from "../all-texts";
import { Banner } from "../ui/Banner";
import { Note } from "../ui/Card";
import { Entry } from "../ui/Entry";
import { Fold } from "../ui/Fold";
import { familyNames } from "./families";
import { decide, isAbout, undecide } from "./week";
import type { StepProps } from "./WeekTab";

const keyOf = ({ kind, subject, value }: Decision) => `${kind} ${subject} ${value}`;

/** What the master has overruled. Which sheets are played shows in the first step. */
export function Decisions(props: StepProps) {
  const { weekTab } = useAllTexts();
  const { week, outlook } = props;
  const applied = week.decisions.filter(
    (decision) => !["sheet", "excuse"].includes(decision.kind) && !outlook.unused.some(isAbout(decision)),
  );
  return (
    <>
      <UnusedDecisions {...props} />
      {applied.length === 0 && <Note>{weekTab.noDecisions}</Note>}
      {applied.map((decision) => (
        <Entry
          key={keyOf(decision)}
          title={`${weekTab.kinds[decision.kind]}: ${decision.subject}`}
          aside={<Undo decision={decision} />}
        >
          {decision.value || weekTab.voided}
        </Entry>
      ))}
    </>
  );
}

export function UnusedDecisions({ outlook }: StepProps) {
  const { weekTab } = useAllTexts();
  return outlook.unused.map((decision) => (
    <Banner
      key={keyOf(decision)}
      tone="illegal"
      title={`${weekTab.kinds[decision.kind]}: ${decision.subject} ${decision.value}`}
      text={weekTab.unused}
    >
      <Undo decision={decision} />
    </Banner>
  ));
}

function Undo({ decision }: { decision: Decision }) {
  return (
    <Button size="small" onClick={() => undecide(decision)}>
      {useAllTexts().weekTab.undo}
    </Button>
  );
}

export function Awards({ week: { campaign, decisions } }: StepProps) {
  const { weekTab } = useAllTexts();
  const familyOf = familyNames(campaign);
  const awards = awardsOnOffer(campaign);
  if (awards.length === 0) return null;
  return (
    <Fold title={weekTab.awards}>
      {awards.map((award) => (
        <Checkbox
          key={keyOf(award)}
          label={`${familyOf(award.subject)}: ${award.value === OBJECTIVE ? weekTab.objective : award.value}`}
          checked={decisions.some(isAbout(award))}
          onChange={(_, { checked }) => (checked ? decide : undecide)(award)}
        />
      ))}
    </Fold>
  );
}
