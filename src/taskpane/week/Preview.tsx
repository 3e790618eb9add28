import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { Heading } from "../../game/agenda";
import { useAllTexts } from "../all-texts";
import { Card, Note } from "../ui/Card";
import { Fold } from "../ui/Fold";
import { Paged } from "../ui/Paged";
import { Table } from "../ui/Table";
import { HAIRLINE } from "../ui/theme";
import type { WordedMatter } from "../worker/week";
import { AnyOrder } from "./AnyOrder";
import { Awards, Decisions } from "./Decisions";
import { familyNames } from "./families";
import { LeftBehind } from "./LeftBehind";
import { Overrule } from "./Overrule";
import { TurnMap } from "./TurnMap";
import type { StepProps } from "./WeekTab";

const useStyles = makeStyles({
  matter: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr)",
    gap: "4px",
    paddingTop: "8px",
    borderTop: HAIRLINE,
  },
  details: { display: "grid", gap: "3px", fontSize: "13px", lineHeight: "17px" },
  working: {
    margin: "2px 0",
    padding: "6px 8px",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
    fontSize: "12px",
  },
});

/** These seldom call for a decision. */
const FOLDED: readonly Heading[] = ["people", "letters", "court", "cards"];

const AT_A_TIME = 10;

export function Preview(props: StepProps) {
  const { weekTab, reportTab } = useAllTexts();
  const { week, outlook } = props;
  const familyOf = familyNames(week.campaign);
  const titles = { ...reportTab.sections, ...weekTab.headings };
  return (
    <>
      <Card title={weekTab.previewOf(week.campaign.turn)}>
        <Note>{weekTab.previewIs}</Note>
        <Fold title={weekTab.map}>
          <TurnMap week={week} />
        </Fold>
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
  const { title, details, working, aftermath } = matter;
  return (
    <div role="group" aria-label={title} className={styles.matter}>
      {details.length > 0 ? <strong>{title}</strong> : title}
      <Lines lines={details} className={styles.details} />
      <Lines lines={working} className={mergeClasses(styles.details, styles.working)} />
      <Lines lines={aftermath} className={styles.details} />
      {matter.overrulings.map((overruling) => (
        <Overrule
          key={`${overruling.kind} ${overruling.subject}`}
          overruling={overruling}
          orders={outlook.orders}
        />
      ))}
    </div>
  );
}

const Lines = ({ lines, className }: { lines: readonly string[]; className: string }) =>
  lines.length > 0 && (
    <div className={className}>
      {lines.map((line, at) => (
        <div key={at}>{line}</div>
      ))}
    </div>
  );
