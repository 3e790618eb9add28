import { Button, makeStyles, mergeClasses } from "@fluentui/react-components";
import type { SheetArrival } from "../../files/intake";
import type { Attendance } from "../../files/roll-call";
import { isError } from "../../game/findings";
import { useAllTexts } from "../all-texts";
import { Note, Row } from "../ui/Card";
import { Choice } from "../ui/Choice";
import { Entry } from "../ui/Entry";
import { Fold } from "../ui/Fold";
import { Icon } from "../ui/Icon";
import { Paged } from "../ui/Paged";
import { useTones } from "../ui/tones";
import { decide, undecide, useDecided } from "./week";

const useStyles = makeStyles({
  status: { display: "inline-flex", alignItems: "center", gap: "4px", color: "var(--tone)" },
});

interface Props {
  readonly family: string;
  readonly attendance: Attendance;
  readonly isUnowned: boolean;
  readonly onAutoplay: () => unknown;
}

/** One family's sheets, and what the master makes of their being missing, late or several (R39). */
export function Sender({ family, attendance, isUnowned, onAutoplay }: Props) {
  const [styles, tones] = [useStyles(), useTones()];
  const { weekTab, intake } = useAllTexts();
  const { player: subject, status, pending, sheets, played } = attendance;
  const choice = useDecided({ kind: "sheet", subject });
  const isExcused = useDecided({ kind: "excuse", subject }) !== undefined;
  const isOpen = choice !== undefined || status !== "sent";

  function settle(mark: string | undefined, excuse = false) {
    if (mark === undefined) undecide({ kind: "sheet", subject });
    else decide({ kind: "sheet", subject, value: mark });
    (excuse ? decide : undecide)({ kind: "excuse", subject, value: "" });
  }

  const tone = pending ? "warning" : "check";
  return (
    <Entry
      title={family}
      aside={
        <span className={mergeClasses(styles.status, (pending || played !== null) && tones[tone])}>
          {(pending || played) && <Icon name={tone} size={16} />}
          {intake.status[status]}
        </span>
      }
    >
      {sheets.map((sheet) => (
        <div key={sheet.mark} role="group" aria-label={sheet.name}>
          <Sheet sheet={sheet} />
          {isOpen && (
            <Choice
              labels={{ play: weekTab.playThis }}
              chosen={choice === sheet.mark ? "play" : undefined}
              onChoose={(play) => settle(play && sheet.mark)}
            />
          )}
        </div>
      ))}
      <Row>
        {isOpen && isUnowned && (
          <Choice
            labels={{ rest: weekTab.rest }}
            chosen={choice === "" ? "rest" : undefined}
            onChoose={(rest) => settle(rest && "")}
          />
        )}
        {isOpen && !isUnowned && (
          <Choice
            labels={weekTab.absence}
            chosen={choice !== "" ? undefined : isExcused ? "excused" : "missed"}
            onChoose={(absence) => settle(absence && "", absence === "excused")}
          />
        )}
        {status === "missing" && (
          <Button size="small" onClick={onAutoplay}>
            {weekTab.autoplay}
          </Button>
        )}
      </Row>
    </Entry>
  );
}

/** Warnings are the player's business. */
function Sheet({ sheet: { name, sent, late, findings, changed } }: { sheet: SheetArrival }) {
  const { weekTab, intake } = useAllTexts();
  const errors = findings.filter(isError).map(({ sheet, cell, what }) => `${sheet}!${cell}: ${what}`);
  const changes = changed.map((change) => `${change.sheet}!${change.cell}: ${intake.changed(change)}`);
  return (
    <>
      <Note>{sent ? `${name} · ${weekTab.sent(sent, late)}` : name}</Note>
      <Faults title={weekTab.errors(errors.length)} lines={errors} />
      <Faults title={weekTab.changes(changes.length)} lines={changes} />
    </>
  );
}

const Faults = ({ title, lines }: { title: string; lines: readonly string[] }) =>
  lines.length > 0 && (
    <Fold title={title} open={lines.length <= 3}>
      <Paged items={lines}>{(line) => line}</Paged>
    </Fold>
  );
