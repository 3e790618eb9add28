import { Button, Checkbox, makeStyles } from "@fluentui/react-components";
import { type Applicant, withMore } from "../../game/setup/applicants";
import { KNOWN_FAMILIES, usualRank } from "../../game/setup/families";
import { MOST_PLAYERS } from "../../game/setup/size";
import type { House } from "../../game/state/players";
import type { Advice } from "../../i18n/catalogue";
import type { ClanRank } from "../../rules/clans";
import { useAllTexts } from "../all-texts";
import { usePane } from "../store";
import { Action } from "../ui/Action";
import { Card, Note, Row } from "../ui/Card";
import { Fold } from "../ui/Fold";
import { Icon } from "../ui/Icon";
import { Paged } from "../ui/Paged";
import { Picker } from "../ui/Picker";
import { Fields, TextField } from "../ui/TextField";
import { HAIRLINE } from "../ui/theme";
import { enterPlayersOf, revise, reviseApplicant } from "./form";
import type { StepProps } from "./SetupTab";
import { useFaults } from "./useAssessment";

const CLAN_LIST = "clans";
const RANKS: readonly ClanRank[] = ["great", "minor", "imperial"];

const useStyles = makeStyles({
  family: {
    display: "grid",
    gap: "4px",
    paddingTop: "6px",
    borderTop: HAIRLINE,
  },
  top: { display: "flex", alignItems: "center", justifyContent: "space-between" },
});

export function Families({ blueprint: { applicants, shadowlands }, assessment, findings }: StepProps) {
  const { setupTab } = useAllTexts();
  const master = usePane(({ opened }) => (opened?.kind === "master" && opened.sound ? opened : undefined));
  const faultAt = useFaults(findings);
  return (
    <Card title={setupTab.whoPlays}>
      <Note>{setupTab.familiesAre}</Note>
      {master && (
        <Row>
          <Action icon="people" onClick={() => enterPlayersOf(master.campaign)}>
            {setupTab.takePlayers}
          </Action>
        </Row>
      )}
      <datalist id={CLAN_LIST}>
        {KNOWN_FAMILIES.map(({ clan }) => (
          <option key={clan} value={clan} />
        ))}
      </datalist>
      <Paged items={applicants}>
        {(applicant, index) => (
          <Family
            {...{ applicant, index }}
            house={assessment.houses[index]}
            faultAt={(field) => faultAt(field, index)}
            onRemove={
              applicants.length > 1 ? () => revise({ applicants: applicants.toSpliced(index, 1) }) : undefined
            }
          />
        )}
      </Paged>
      {applicants.length < MOST_PLAYERS && (
        <Action icon="plus" onClick={() => revise({ applicants: withMore(applicants, 1) })}>
          {setupTab.addFamily}
        </Action>
      )}
      <Checkbox
        label={setupTab.shadowlands}
        checked={shadowlands}
        onChange={({ target }) => revise({ shadowlands: target.checked })}
      />
      <Note>{setupTab.shadowlandsAre}</Note>
    </Card>
  );
}

interface Props {
  readonly applicant: Applicant;
  readonly index: number;
  /** With what has been filled in for the blanks. */
  readonly house?: Pick<House, "id" | "letters">;
  readonly faultAt: (field: string) => Advice | undefined;
  readonly onRemove?: () => void;
}

function Family({ applicant, index, house, faultAt, onRemove }: Props) {
  const styles = useStyles();
  const { setupTab } = useAllTexts();
  const title = setupTab.player(index + 1);
  const typed = (field: "clan" | "family" | "email" | "id" | "letters") => ({
    label: setupTab.fields[field],
    value: applicant[field],
    fault: faultAt(field),
    onChange: (value: string) => reviseApplicant(index, { [field]: value }),
  });
  const hiddenFault = !faultAt("clan") && !faultAt("family") && Boolean(faultAt("id") ?? faultAt("letters"));
  return (
    <div role="group" aria-label={title} className={styles.family}>
      <div className={styles.top}>
        <strong>{title}</strong>
        <Button
          size="small"
          appearance="subtle"
          icon={<Icon name="close" size={16} />}
          disabled={!onRemove}
          onClick={onRemove}
        >
          {setupTab.remove}
        </Button>
      </div>
      <Fields>
        <TextField {...typed("clan")} list={CLAN_LIST} />
        <TextField {...typed("family")} />
        <TextField {...typed("email")} type="email" long />
      </Fields>
      <Fold title={setupTab.moreOf(house?.id ?? "", house?.letters ?? "")} open={hiddenFault}>
        <Fields>
          <TextField {...typed("id")} placeholder={house?.id} />
          <TextField {...typed("letters")} placeholder={house?.letters} />
          <Picker
            label={setupTab.fields.rank}
            value={applicant.rank ?? usualRank(applicant.clan)}
            onChange={(rank) => reviseApplicant(index, { rank })}
            options={RANKS.map((rank) => [rank, setupTab.ranks[rank]])}
          />
        </Fields>
        <Checkbox
          label={setupTab.fields.unowned}
          checked={applicant.unowned}
          onChange={({ target }) => reviseApplicant(index, { unowned: target.checked })}
        />
      </Fold>
    </div>
  );
}
