import { Button, makeStyles, Slider, tokens } from "@fluentui/react-components";
import { useMemo, useState } from "react";
import { endOf } from "../../game/roads";
import type { Campaign } from "../../game/state/campaign";
import { viewFor } from "../../game/view";
import { useAllTexts } from "../all-texts";
import { Note } from "../ui/Card";
import { Icon } from "../ui/Icon";
import { Paged } from "../ui/Paged";
import { Picker } from "../ui/Picker";
import { HAIRLINE } from "../ui/theme";
import { type Atlas, atlasOf, placeName, unitCalled } from "./atlas";
import { Desk } from "./Desk";
import { focusOn, useFocus } from "./focus";
import { Heading, Link, Part } from "./Page";
import { atStep, lastStepOf } from "./replay";
import { Legend } from "./Signs";
import { StationPage } from "./StationPage";
import { UnitPage } from "./UnitPage";

const useStyles = makeStyles({
  stack: { display: "grid", gridTemplate: "minmax(0, 1fr) auto / minmax(0, 1fr)", height: "100%" },
  steps: {
    display: "flex",
    alignItems: "center",
    justifyContent: "center",
    gap: "4px",
    padding: "4px 8px",
    borderTop: HAIRLINE,
    backgroundColor: tokens.colorNeutralBackground1,
  },
  slider: { flex: 1, minWidth: 0, maxWidth: "420px" },
  moment: { width: "92px", fontSize: "13px", fontWeight: 600 },
});

/**
 * The map with nothing hidden, which steps through the turn that the campaign's chronicle tells. It fills
 * the height of its parent. The campaign must have passed `checkCampaign`.
 */
export default function MasterMap({ campaign }: { campaign: Campaign }) {
  const styles = useStyles();
  const { mapTab } = useAllTexts();
  const focus = useFocus();
  const [viewer, setViewer] = useState("");
  const [step, setStep] = useState(Infinity);
  const player = campaign.players.find(({ id }) => id === viewer);
  const whole = useMemo(() => atlasOf(player ? viewFor(campaign, player.id) : campaign), [campaign, player]);
  const end = lastStepOf(whole) + 1;
  const canStep = !player && whole.lines.length > 0;
  const at = canStep ? Math.min(step, end) : end;
  const atlas = useMemo(() => (at < end ? atStep(whole, at) : whole), [whole, at, end]);
  const unit = unitCalled(atlas, focus.unit);
  const station = atlas.stations.get(focus.station ?? NaN);
  const moment = at === end ? mapTab.outcome : mapTab.step(at, end - 1);

  return (
    <div className={styles.stack}>
      <Desk atlas={atlas} focus={focus} onPoint={focusOn}>
        {unit ? (
          <UnitPage atlas={atlas} unit={unit} />
        ) : station ? (
          <StationPage atlas={atlas} station={station} />
        ) : (
          <>
            <Heading title={whole.lines.length > 0 ? mapTab.turnPlayed(campaign.turn - 1) : campaign.name} />
            <Picker
              label={mapTab.seenBy}
              value={player?.id ?? ""}
              options={[
                ["", mapTab.master],
                ...campaign.players.map(({ id, family }) => [id, family] as const),
              ]}
              onChange={setViewer}
            />
            <Clashes atlas={atlas} step={at < end ? at : undefined} />
            <Legend atlas={atlas} owner={(player ?? campaign.players[0])?.id ?? ""} />
          </>
        )}
      </Desk>
      {canStep && (
        <div className={styles.steps}>
          <Button
            icon={<Icon name="back" />}
            aria-label={mapTab.stepBack}
            disabledFocusable={at === 0}
            onClick={() => setStep(at - 1)}
          />
          <Slider
            className={styles.slider}
            aria-label={mapTab.steps}
            aria-valuetext={moment}
            min={0}
            max={end}
            step={1}
            value={at}
            onChange={(_, { value }) => setStep(value)}
          />
          <Button
            icon={<Icon name="forward" />}
            aria-label={mapTab.stepOn}
            disabledFocusable={at === end}
            onClick={() => setStep(at + 1)}
          />
          <span className={styles.moment} role="status">
            {moment}
          </span>
        </div>
      )}
    </div>
  );
}

/** The battles of one step or, with none, all the turn's battles and conquests. */
function Clashes({ atlas, step }: { atlas: Atlas; step?: number }) {
  const { mapTab } = useAllTexts();
  const clashes = atlas.lines.filter(
    (line) =>
      (line.mark === "battle" || line.mark === "conquest") && (step === undefined || line.step === step),
  );
  if (atlas.turn === 1 && step === undefined) return <Note>{mapTab.pointAtAnything}</Note>;
  return (
    <Part title={mapTab.clashes}>
      {clashes.length === 0 && <Note>{step === undefined ? mapTab.noClashes : mapTab.noClashesNow}</Note>}
      <Paged items={clashes}>
        {({ text, stations }) => (
          <Link
            title={placeName(atlas, endOf(stations))}
            under={text}
            onClick={() => focusOn({ station: endOf(stations) })}
          />
        )}
      </Paged>
    </Part>
  );
}
