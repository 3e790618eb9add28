import { useDeferredValue, useMemo, useState } from "react";
import { groupBy } from "../../game/grouping";
import { type ReportLine, SECTIONS } from "../../game/state/knowledge";
import { fold, meanings } from "../../rules/words";
import { useAllTexts } from "../all-texts";
import { type OpenRokugan, rokuganOf, usePane } from "../store";
import { Card, Column, Note } from "../ui/Card";
import { Fold } from "../ui/Fold";
import { Paged } from "../ui/Paged";
import { Picker } from "../ui/Picker";
import { Fields, TextField } from "../ui/TextField";
import { Line } from "./Line";
import { unitCells } from "./unit-cells";

/** A section longer than this starts folded, so that the others can be seen. */
const SHORT = 25;

export default function ReportTab() {
  const { reportTab } = useAllTexts();
  const opened = usePane(rokuganOf);
  if (!opened) return null;
  const { turn } = opened.kind === "player" ? opened.view : opened.campaign;
  return (
    <Column>
      {linesOf(opened, "").length > 0 ? (
        <Report opened={opened} title={reportTab.title(turn - 1)} />
      ) : (
        <Card title={reportTab.none}>
          <Note>{reportTab.noneYet}</Note>
        </Card>
      )}
    </Column>
  );
}

/** The master reads every line, or those of one `reader`. */
function linesOf(opened: OpenRokugan, reader: string): readonly ReportLine[] {
  if (opened.kind === "player") return opened.view.report;
  return opened.campaign.chronicle.filter(({ readers }) => reader === "" || readers.includes(reader));
}

function Report({ opened, title }: { opened: OpenRokugan; title: string }) {
  const { reportTab } = useAllTexts();
  const [reader, setReader] = useState("");
  const [typed, setTyped] = useState("");
  const sought = fold(useDeferredValue(typed));
  const cells = useMemo(() => unitCells(opened), [opened]);
  const sections = useMemo(() => {
    const found = linesOf(opened, reader).filter(({ text }) => !sought || fold(text).includes(sought));
    return groupBy(found, ({ section }) => section);
  }, [opened, reader, sought]);

  return (
    <>
      <Card title={title}>
        <Fields>
          {opened.kind === "master" && (
            <Picker
              label={reportTab.seenBy}
              value={reader}
              onChange={setReader}
              options={[
                ["", reportTab.master],
                ...opened.campaign.players.map(({ id, family }) => [id, family] as const),
              ]}
            />
          )}
          <TextField type="search" label={reportTab.search} value={typed} onChange={setTyped} />
        </Fields>
        <div role="status">{sections.size === 0 && <Note>{reportTab.nothingFound}</Note>}</div>
      </Card>
      {meanings(SECTIONS).map((section) => {
        const lines = sections.get(section) ?? [];
        return (
          <Fold
            key={section}
            title={reportTab.sections[section]}
            count={lines.length}
            open={lines.length <= SHORT}
          >
            <Paged items={lines}>{(line) => <Line line={line} cell={cells(line.unit)} />}</Paged>
          </Fold>
        );
      })}
    </>
  );
}
