import { Button } from "@fluentui/react-components";
import type { Stray } from "../../files/intake";
import { useAllTexts } from "../all-texts";
import { Action } from "../ui/Action";
import { Banner } from "../ui/Banner";
import { Card, Note, Row } from "../ui/Card";
import { DropTarget } from "../ui/DropTarget";
import { Entry } from "../ui/Entry";
import { Fold } from "../ui/Fold";
import { Paged } from "../ui/Paged";
import { familyNames } from "./families";
import { Sender } from "./Sender";
import { autoplay, removeFile, takeFiles } from "./week";
import type { StepProps } from "./WeekTab";

/** Who has sent a sheet, who has not, and what is wrong in each. */
export function RollCall({ week, outlook: { roll } }: StepProps) {
  const { weekTab } = useAllTexts();
  const { campaign, files } = week;
  const familyOf = familyNames(campaign);
  const playing = roll.players.filter(({ status }) => status !== "notExpected");
  const awaited = playing.filter(({ status }) => status !== "automatic" && status !== "rested");
  const idle = awaited.filter(({ sheets }) => sheets.length === 0).map(({ player }) => player);
  const unowned = new Set(campaign.players.filter((player) => player.unowned).map(({ id }) => id));
  const [pending, settled] = [playing.filter((one) => one.pending), playing.filter((one) => !one.pending)];
  return (
    <>
      <Card title={weekTab.sheetsOf(campaign.turn)}>
        <DropTarget multiple label={weekTab.choose} accept=".xlsx,.ods,.xls,.eml,.zip" onFiles={takeFiles}>
          {weekTab.dropHere}
        </DropTarget>
        {campaign.deadline && <Note>{weekTab.deadline(campaign.deadline, campaign.timeZone)}</Note>}
      </Card>
      <div role="status">
        <Banner
          tone={roll.complete ? "check" : "warning"}
          title={weekTab.tally(awaited.filter(({ played }) => played).length, awaited.length)}
          text={
            pending.length > 0 ? weekTab.waitingFor(pending.map(({ player }) => familyOf(player))) : undefined
          }
        />
      </div>
      {roll.strays.length > 0 && (
        <Paged items={roll.strays} label={weekTab.strays}>
          {(stray) => <StrayFile stray={stray} />}
        </Paged>
      )}
      <Card title={weekTab.families}>
        {[...pending, ...settled].map((attendance) => (
          <Sender
            key={attendance.player}
            family={familyOf(attendance.player)}
            attendance={attendance}
            isUnowned={unowned.has(attendance.player)}
            onAutoplay={() => autoplay(week, [attendance.player])}
          />
        ))}
        {idle.length > 1 && (
          <Row>
            <Action icon="banner" onClick={() => autoplay(week, idle)}>
              {weekTab.autoplayAll(idle.length)}
            </Action>
          </Row>
        )}
      </Card>
      <Fold title={weekTab.files} count={files.length}>
        <Paged items={files}>
          {({ path }) => (
            <Entry
              title={path}
              aside={
                <Button size="small" onClick={() => removeFile(path)}>
                  {weekTab.remove}
                </Button>
              }
            />
          )}
        </Paged>
      </Fold>
    </>
  );
}

function StrayFile({ stray: { name, path, advice, blocks } }: { stray: Stray }) {
  const { weekTab } = useAllTexts();
  return (
    <Banner tone={blocks ? "illegal" : "warning"} title={name} text={advice.join(" ")}>
      {name === path && (
        <Button size="small" onClick={() => removeFile(path)}>
          {weekTab.remove}
        </Button>
      )}
    </Banner>
  );
}
