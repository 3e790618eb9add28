import { useMemo } from "react";
import { looseEnds } from "../../game/forecast/loose-ends";
import { treasuryForecast } from "../../game/forecast/treasury";
import type { OpenPlayer } from "../../sheets/open";
import { useAllTexts } from "../all-texts";
import { save } from "../commands";
import { showOnMap } from "../map/focus";
import { Part } from "../map/Page";
import { Chips } from "../orders/Chips";
import { useLetterDraft } from "../orders/letter-draft";
import { showTab, usePane } from "../store";
import { Action } from "../ui/Action";
import { Banner } from "../ui/Banner";
import { Card, Note, Row } from "../ui/Card";
import { useSettled } from "../ui/useSettled";
import { UpkeepVerdict } from "./Treasury";

/** What breaks no rule but may have been forgotten, and how to send the turn. */
export default function LastCheck({ sheet }: { sheet: OpenPlayer }) {
  const { forecast, ordersTab } = useAllTexts();
  const workbook = usePane((pane) => pane.workbook);
  const { view, orders } = useSettled(sheet);
  const { idle, unspent, lacksObjective } = useMemo(() => looseEnds(view, orders), [view, orders]);
  const draft = useLetterDraft(view);
  const year = useMemo(() => treasuryForecast(view, orders), [view, orders]);
  return (
    <Card title={forecast.lastCheck}>
      {idle.length + unspent.length === 0 && <Banner tone="check" title={forecast.nothingLoose} />}
      {idle.length > 0 && (
        <Part title={forecast.idle(idle.length)}>
          <Note>{forecast.idleRest}</Note>
          <Chips chips={idle.map((unit) => ({ label: unit, onPress: () => showOnMap({ unit }) }))} />
        </Part>
      )}
      {unspent.length > 0 && (
        <Part title={forecast.unspent}>
          <Chips
            chips={unspent.map(({ unit, xp }) => ({
              label: `${unit} (${xp})`,
              onPress: () => showOnMap({ unit }),
            }))}
          />
        </Part>
      )}
      {lacksObjective && (
        <Chips chips={[{ label: forecast.noObjective, icon: "gate", onPress: () => showTab("court") }]} />
      )}
      {draft.text && (
        <Banner tone="warning" title={forecast.letterNotAdded}>
          <Chips
            chips={[
              { label: ordersTab.finishLetter, onPress: () => showOnMap({ letter: orders.letters.length }) },
            ]}
          />
        </Banner>
      )}
      <UpkeepVerdict year={year} />
      <Note>{forecast.send(view.masterEmail, view.deadline && `${view.deadline} (${view.timeZone})`)}</Note>
      {workbook?.door === "page" && (
        <Row>
          <Action icon="save" onClick={() => save(workbook)}>
            {forecast.saveToSend}
          </Action>
        </Row>
      )}
    </Card>
  );
}
