import { makeStyles, tokens } from "@fluentui/react-components";
import type { Heading } from "../../game/agenda";
import { useTexts } from "../store";
import { Card, Note } from "../ui/Card";
import { Fold } from "../ui/Fold";
import { Paged } from "../ui/Paged";
import { Table } from "../ui/Table";
import type { WordedMatter } from "../worker/week";
import { AnyOrder } from "./AnyOrder";
import { LeftBehind } from "./Confirm";
import { Awards, Decisions } from "./Decisions";
import { familyNames } from "./families";
import { Overrule } from "./Overrule";
import type { StepProps } from "./WeekTab";

const useStyles = makeStyles({
  matter: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr)",
    gap: "4px",
    paddingTop: "8px",
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  details: { color: tokens.colorNeutralForeground2, fontSize: "13px", whiteSpace: "pre-line" },
});

/** These seldom call for a decision. */
const FOLDED: readonly Heading[] = ["letters", "court", "cards"];

const AT_A_TIME = 10;

export function Preview(props: StepProps) {
  const { weekTab, reportTab } = useTexts();
  const { week, outlook } = props;
  const familyOf = familyNames(week.campaign);
  const titles = { ...reportTab.sections, questions: weekTab.questions };
  return (
    <>
      <Card title={weekTab.previewOf(week.campaign.turn)}>
        <Note>{weekTab.previewIs}</Note>
      </Card>
      <LeftBehind />
      {[...outlook.agenda]
        .filter(([heading]) => heading !== "accounts")
        .map(([heading, matters]) => (
          <Fold key={heading} title={titles[heading]} count={matters.length} open={!FOLDED.includes(heading)}>
            <Paged items={matters} by={AT_A_TIME}>
              {(matter) => <Matter matter={matter} {...props} />}
            </Paged>
          </Fold>
        ))}
      <Card title={weekTab.treasuries}>
        <Table
          headers={weekTab.treasuryHeaders}
          rows={outlook.treasuries.map(({ player, before, after }) => [familyOf(player), before, after])}
        />
      </Card>
      <Card title={weekTab.yourDecisions}>
        <Decisions {...props} />
        <Fold title={weekTab.anyOrder}>
          <AnyOrder {...props} />
        </Fold>
        <Awards {...props} />
      </Card>
    </>
  );
}

function Matter({ matter, outlook }: StepProps & { matter: WordedMatter }) {
  const styles = useStyles();
  const [title, ...details] = matter.text.split("\n");
  return (
    <div role="group" aria-label={title} className={styles.matter}>
      {details.length > 0 ? <strong>{title}</strong> : title}
      {details.length > 0 && <div className={styles.details}>{details.join("\n")}</div>}
      {matter.overrulings.map((overruling) => (
        <Overrule
          key={`${overruling.kind} ${overruling.subject}`}
          overruling={overruling}
          roll={outlook.roll}
        />
      ))}
    </div>
  );
}
