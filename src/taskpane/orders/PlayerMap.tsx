import { useMemo } from "react";
import type { OpenPlayer } from "../../sheets/open";
import { atlasOf, unitCalled } from "../map/atlas";
import { Desk } from "../map/Desk";
import { focusOn, useFocus } from "../map/focus";
import { Legend } from "../map/Signs";
import { StationPage } from "../map/StationPage";
import { UnitPage } from "../map/UnitPage";

export function PlayerMap({ sheet: { view } }: { sheet: OpenPlayer }) {
  const focus = useFocus();
  const atlas = useMemo(() => atlasOf(view), [view]);
  const unit = unitCalled(atlas, focus.unit);
  const station = atlas.stations.get(focus.station ?? NaN);
  return (
    <Desk atlas={atlas} focus={focus} onPoint={focusOn} home={view.settlements.map(({ station }) => station)}>
      {unit ? (
        <UnitPage atlas={atlas} onPoint={focusOn} unit={unit} />
      ) : station ? (
        <StationPage atlas={atlas} onPoint={focusOn} station={station} />
      ) : (
        <Legend atlas={atlas} owner={view.player.id} />
      )}
    </Desk>
  );
}
