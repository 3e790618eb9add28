import { Checkbox, ToggleButton } from "@fluentui/react-components";
import type { Wording } from "../../game/orders/order";
import { findNamed } from "../../game/orders/reading";
import { passingIn } from "../../game/row-offers";
import { cellsOf } from "../../game/turn/actions";
import { useAllTexts } from "../all-texts";
import { othersOf } from "../court/names";
import { focusOn } from "../map/focus";
import { Note, Row } from "../ui/Card";
import { Fold } from "../ui/Fold";
import { amend } from "./amend";
import { CellField } from "./CellField";
import { Chips } from "./Chips";
import { verbIn } from "./pointing";
import type { SlotProps } from "./UnitActions";

/** What no list can offer: the player's own words and sums, those let through a block, a longer way round. */
export function Particulars({ sheet: { view }, ordering, slot }: SlotProps) {
  const { ordersTab } = useAllTexts();
  const { row, index, offers, onward, goOnward } = ordering;
  const cells = cellsOf(row, slot);
  const set = (field: keyof Wording, typed: string) =>
    amend({ list: "units", index, cells: { [`${field}${slot}`]: typed } });
  const typing = (field: keyof Wording, label: string) => (
    <CellField label={label} value={cells[field]} onCommit={(typed) => set(field, typed)} />
  );

  function passList(field: keyof Wording) {
    const others = othersOf(view);
    const passing = passingIn(others, cells[field]);
    const toggled = (id: string) =>
      passing.includes(id) ? passing.filter((one) => one !== id) : [...passing, id];
    return (
      <Fold title={ordersTab.letPass}>
        <Row>
          {others.map(({ id, family }) => (
            <Checkbox
              key={id}
              label={family}
              checked={passing.includes(id)}
              onChange={() => set(field, toggled(id).join(", "))}
            />
          ))}
        </Row>
      </Fold>
    );
  }

  switch (verbIn(row, slot)) {
    case "move":
      return (
        offers.onward.length > 0 && (
          <Row>
            <ToggleButton
              size="small"
              checked={onward}
              title={ordersTab.onwardIs}
              onClick={() => goOnward(!onward)}
            >
              {ordersTab.onward}
            </ToggleButton>
            {onward && <Note>{ordersTab.onwardIs}</Note>}
          </Row>
        )
      );
    case "join":
      return (
        slot === 1 && (
          <Chips
            chips={[
              {
                label: ordersTab.orderHost(cells.target),
                icon: "forward",
                onPress: () => focusOn({ unit: cells.target }),
              },
            ]}
          />
        )
      );
    case "checkpoint":
      return passList("target");
    case "siege":
      return passList("detail");
    case "free":
      return typing("target", ordersTab.ownWords);
    case "give":
      return typing("detail", ordersTab.gift);
    case "sell":
      return typing("detail", ordersTab.sale);
    case "play":
    case "cast":
      return (
        <>
          <Note>{findNamed(view.deck, cells.target)?.text}</Note>
          <Fold title={ordersTab.cardAim}>{typing("detail", ordersTab.detail)}</Fold>
        </>
      );
    default:
      return null;
  }
}
