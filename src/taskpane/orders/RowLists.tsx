/** The cells that hold a list and cost no action: experience, cards and troops to train. */
import { Button } from "@fluentui/react-components";
import { useMemo, useRef, useState } from "react";
import { pieceCalled } from "../../game/board/board";
import { treasuryForecast } from "../../game/forecast/treasury";
import { splitList } from "../../game/orders/reading";
import {
  type Amendment,
  cardOffers,
  experienceOffers,
  trainingOffers,
  withoutItem,
} from "../../game/row-offers";
import type { StationId } from "../../game/state/land";
import { ATTRIBUTES } from "../../rules/units";
import { spell } from "../../rules/words";
import { orderCell } from "../../sheets/rokugan/player";
import { useAllTexts } from "../all-texts";
import { RowFindings } from "../court/RowFindings";
import { placeName } from "../map/atlas";
import { Part } from "../map/Page";
import { showTab } from "../store";
import { Note, Row } from "../ui/Card";
import { dotted } from "../ui/dotted";
import { Fold } from "../ui/Fold";
import { Icon } from "../ui/Icon";
import { amend } from "./amend";
import { CellField } from "./CellField";
import { Chips } from "./Chips";
import type { SheetProps } from "./Roster";

interface ListProps {
  readonly title: string;
  readonly note?: string;
  readonly written: string;
  readonly without: (place: number) => Amendment;
  readonly offers: readonly { label: string; hint?: string; amendment: Amendment }[];
}

function CellList({ title, note, written, without, offers }: ListProps) {
  const { ordersTab } = useAllTexts();
  const box = useRef<HTMLDivElement>(null);
  const items = splitList(written);
  if (items.length + offers.length === 0) return null;

  /** The button that was pressed may be about to go. */
  function write(amendment: Amendment) {
    box.current?.focus({ preventScroll: true });
    void amend(amendment);
  }

  return (
    <div ref={box} tabIndex={-1} style={{ outline: "none" }}>
      <Part title={title}>
        <Chips
          chips={items.map((label, place) => ({
            label,
            hint: ordersTab.takeBack,
            icon: "close",
            isDown: true,
            onPress: () => write(without(place)),
          }))}
        />
        <Chips
          chips={offers.map(({ amendment, ...chip }) => ({
            ...chip,
            icon: "plus",
            onPress: () => write(amendment),
          }))}
        />
        {note && <Note>{note}</Note>}
      </Part>
    </div>
  );
}

function Cards({
  sheet: { view, orders },
  atlas,
  list,
  index,
}: SheetProps & { list: "units" | "settlements"; index: number }) {
  const { ordersTab } = useAllTexts();
  const [showsHeld, setShowsHeld] = useState(false);
  const offers = useMemo(() => cardOffers(view, orders, list, index), [view, orders, list, index]);
  const chips = offers.map(({ subject: { name, text, unit, settlement }, amendment }) => {
    const holder = unit ?? (settlement !== null && placeName(atlas, settlement));
    return { label: dotted(name, holder && ordersTab.takenFrom(holder)), hint: text, amendment, holder };
  });
  const written = orders[list][index]?.cards ?? "";
  const cards = (shown: typeof chips) => (
    <CellList
      title={ordersTab.giveCards}
      written={written}
      without={(place) => withoutItem(orders, list, index, "cards", place)}
      offers={shown}
    />
  );
  // Taking a card from another holder is rare, so those wait to be asked for.
  const fromHand = chips.filter(({ holder }) => !holder);
  return (
    <>
      {cards(showsHeld ? chips : fromHand)}
      {!showsHeld && fromHand.length < chips.length && (
        <Chips
          chips={[{ label: ordersTab.takeFromAnother, icon: "more", onPress: () => setShowsHeld(true) }]}
        />
      )}
    </>
  );
}

export function UnitExtras({ sheet, atlas, index }: SheetProps & { index: number }) {
  const { ordersTab } = useAllTexts();
  const { view, orders } = sheet;
  const row = orders.units[index];
  const piece = pieceCalled(atlas.board, row?.unit ?? "");
  const offers = useMemo(() => experienceOffers(view, orders, index), [view, orders, index]);
  if (!row || !piece) return null;
  return (
    <>
      <CellList
        title={ordersTab.spend("xp" in piece ? piece.xp : 0)}
        written={row.experience}
        without={(place) => withoutItem(orders, "units", index, "experience", place)}
        offers={offers.map(({ subject, amendment }) => ({ label: spell(ATTRIBUTES, subject), amendment }))}
      />
      <Cards sheet={sheet} atlas={atlas} list="units" index={index} />
      <Row>
        <Button size="small" icon={<Icon name="swords" size={16} />} onClick={() => showTab("battle")}>
          {ordersTab.forecast}
        </Button>
      </Row>
      <Fold title={ordersTab.rank}>
        <CellField
          label={ordersTab.rankIs}
          value={row.rank}
          onCommit={(rank) => amend({ list: "units", index, cells: { rank } })}
        />
      </Fold>
    </>
  );
}

export function SettlementOrders({ sheet, atlas, station }: SheetProps & { station: StationId }) {
  const { ordersTab } = useAllTexts();
  const { view, orders } = sheet;
  const index = orders.settlements.findIndex((row) => Number(row.station) === station);
  const row = orders.settlements[index];
  const offers = useMemo(() => (row ? trainingOffers(view, orders, index) : []), [view, orders, index, row]);
  const spent = useMemo(() => treasuryForecast(view, orders)[0]?.spent ?? 0, [view, orders]);
  if (!row) return null;
  return (
    <>
      {view.trainings
        .filter((training) => training.station === station)
        .map(({ design, turnsLeft }, at) => (
          <Note key={at}>{ordersTab.inTraining(design, turnsLeft)}</Note>
        ))}
      <CellList
        title={ordersTab.train}
        note={ordersTab.purse(view.player.koku - spent)}
        written={row.target}
        without={(place) => withoutItem(orders, "settlements", index, "target", place)}
        offers={offers.map(({ subject, amendment }) => ({ label: ordersTab.design(subject), amendment }))}
      />
      {offers.length === 0 && !row.target && <Note>{ordersTab.cannotTrain}</Note>}
      <Cards sheet={sheet} atlas={atlas} list="settlements" index={index} />
      <RowFindings at={orderCell(sheet, "settlements", index, "station")} />
    </>
  );
}
