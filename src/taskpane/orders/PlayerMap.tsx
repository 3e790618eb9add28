import { useMemo } from "react";
import { codeKey } from "../../game/codes";
import { endOf, routeIn, writeRoute } from "../../game/roads";
import { say } from "../../i18n/catalogue";
import type { OpenPlayer } from "../../sheets/open";
import { useAllTexts } from "../all-texts";
import { atlasOf, placeName, unitCalled } from "../map/atlas";
import { Desk } from "../map/Desk";
import { type Focus, focusOn, useFocus } from "../map/focus";
import type { Pin } from "../map/MapView";
import type { Route } from "../map/paint/signs";
import { StationPage } from "../map/StationPage";
import { UnitPage } from "../map/UnitPage";
import { dotted } from "../ui/dotted";
import { amend } from "./amend";
import { LetterPage } from "./LetterPage";
import { marchIn, useOrdering, useWriting } from "./pointing";
import { NextUnit, Roster } from "./Roster";
import { SettlementOrders, UnitExtras } from "./RowLists";
import { UnitActions } from "./UnitActions";

/** A player's map, on which the turn sheet is filled. */
export function PlayerMap({ sheet }: { sheet: OpenPlayer }) {
  const { ordersTab, problems } = useAllTexts();
  const { view, orders } = sheet;
  const focus = useFocus();
  const atlas = useMemo(() => atlasOf(view), [view]);
  const unit = unitCalled(atlas, focus.unit);
  const station = atlas.stations.get(focus.station ?? NaN);
  const ordering = useOrdering(
    sheet,
    orders.units.findIndex((row) => unit && codeKey(row.unit) === codeKey(unit.code)),
  );
  const writing = useWriting(sheet, focus.letter);

  const routes: Route[] = [
    ...orders.units.map((row): Route => {
      return { kind: "march", stations: marchIn(row)?.route ?? [], bold: row === ordering?.row };
    }),
    ...orders.letters.map(({ route }): Route => ({ kind: "letter", stations: routeIn(route) ?? [] })),
    { kind: "letter", stations: writing?.route ?? [], bold: true },
  ];

  const pins: Pin[] = [
    ...(ordering?.moves ?? []).map(({ subject: { target, doubts }, amendment }): Pin => {
      const stations = routeIn(target) ?? [];
      const warnings = doubts.map((doubt) => say(problems, doubt)[0]);
      return {
        station: endOf(stations),
        label: dotted(ordersTab.moveTo(placeName(atlas, endOf(stations))), ...warnings),
        route: { kind: "march", stations },
        doubtful: doubts.length > 0,
        onPress: () => void amend(amendment),
      };
    }),
    ...(writing?.routes ?? []).map((stations): Pin => ({
      station: endOf(stations),
      label: ordersTab.sendTo(placeName(atlas, endOf(stations))),
      route: { kind: "letter", stations },
      onPress: () => writing?.change({ route: writeRoute(stations) }),
    })),
  ];

  /** While a letter is being routed, a station that is pressed becomes part of its way. */
  function onPress(pressed: Focus) {
    if (!writing) return focusOn(pressed);
    const via = unitCalled(atlas, pressed.unit)?.station ?? pressed.station;
    if (via !== undefined) writing.passThrough(via);
  }

  const home = [...view.settlements, ...view.troops].map((place) => place.station);
  return (
    <Desk atlas={atlas} focus={focus} onPoint={onPress} home={home} routes={routes} pins={pins}>
      {writing ? (
        <LetterPage sheet={sheet} atlas={atlas} writing={writing} />
      ) : unit && ordering ? (
        <UnitPage
          atlas={atlas}
          unit={unit}
          tools={<NextUnit sheet={sheet} atlas={atlas} after={ordering.index} />}
        >
          <UnitActions sheet={sheet} atlas={atlas} ordering={ordering} />
          <UnitExtras sheet={sheet} atlas={atlas} index={ordering.index} />
        </UnitPage>
      ) : unit ? (
        <UnitPage atlas={atlas} unit={unit} />
      ) : station ? (
        <StationPage atlas={atlas} station={station}>
          <SettlementOrders sheet={sheet} atlas={atlas} station={station.id} />
        </StationPage>
      ) : (
        <Roster sheet={sheet} atlas={atlas} />
      )}
    </Desk>
  );
}
