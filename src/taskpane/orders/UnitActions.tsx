import { Button, Checkbox, makeStyles, mergeClasses, ToggleButton, tokens } from "@fluentui/react-components";
import { useMemo, useRef } from "react";
import { pieceCalled } from "../../game/board/board";
import { fieldAfter } from "../../game/forecast/battle";
import { inSlot, NO_ACTION } from "../../game/offers";
import type { ActionSlot, Wording } from "../../game/orders/order";
import { findNamed, splitList } from "../../game/orders/reading";
import { ANYONE } from "../../game/orders/verbs";
import { cellsOf } from "../../game/turn/actions";
import { fold, readWord } from "../../rules/words";
import { orderCell } from "../../sheets/rokugan/player";
import { othersOf } from "../court/names";
import { RowFindings } from "../court/RowFindings";
import { unitCalled } from "../map/atlas";
import { focusOn } from "../map/focus";
import { useAllTexts } from "../all-texts";
import { Note, Row } from "../ui/Card";
import { Fold } from "../ui/Fold";
import { Icon } from "../ui/Icon";
import { inks } from "../ui/theme";
import { amend } from "./amend";
import { CellField } from "./CellField";
import { Chips } from "./Chips";
import { Chooser } from "./Chooser";
import { marchIn, type Ordering, verbIn } from "./pointing";
import type { SheetProps } from "./Roster";
import { actionInWords, SLOTS } from "./wording";

const useStyles = makeStyles({
  slot: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr)",
    gap: "6px",
    padding: "2px 4px 2px 8px",
    borderLeft: `3px solid ${tokens.colorNeutralStroke1}`,
    backgroundColor: inks.paper,
    ":has(> :nth-child(2))": { paddingBottom: "8px" },
  },
  written: { borderLeft: `3px solid ${inks.seal}` },
  top: { display: "flex", alignItems: "center" },
  name: {
    flex: 1,
    minHeight: "28px",
    padding: 0,
    border: "none",
    backgroundColor: "transparent",
    color: "inherit",
    font: "inherit",
    textAlign: "left",
    overflowWrap: "anywhere",
    cursor: "pointer",
    "& span": { marginRight: "4px", color: tokens.colorNeutralForeground3, fontSize: "12px" },
  },
});

interface Props extends SheetProps {
  readonly ordering: Ordering;
}

/** A unit's two actions. Only what the checker would pass is offered. */
export function UnitActions(props: Props) {
  const { ordersTab } = useAllTexts();
  const { swap } = props.ordering.offers;
  const { view, orders } = props.sheet;
  const after = useMemo(() => fieldAfter(view, orders).setOut(), [view, orders]);
  const piece = pieceCalled(after, props.ordering.row.unit);
  return (
    <>
      {piece?.kind === "troop" && piece.army?.founder === piece && <Note>{ordersTab.foundsArmy}</Note>}
      {SLOTS.map((slot) => (
        <Slot key={slot} slot={slot} {...props} />
      ))}
      {swap && (
        <Chips
          chips={[
            { label: ordersTab.swap, hint: ordersTab.swapIs, icon: "refresh", onPress: () => amend(swap) },
          ]}
        />
      )}
      <RowFindings at={orderCell(props.sheet, "units", props.ordering.index, "unit")} />
    </>
  );
}

type SlotProps = Props & { readonly slot: ActionSlot };

function Slot(props: SlotProps) {
  const styles = useStyles();
  const texts = useAllTexts();
  const { ordersTab } = texts;
  const { atlas, ordering, slot } = props;
  const { row, index, open, offers, openSlot } = ordering;
  const written = actionInWords(atlas, texts, row, slot);
  const near = marchIn(row)?.route.at(-1) ?? unitCalled(atlas, row.unit)?.station;
  const name = useRef<HTMLButtonElement>(null);

  /** The button that was pressed is about to go. */
  function write(cells: typeof NO_ACTION) {
    name.current?.focus({ preventScroll: true });
    void amend({ list: "units", index, cells: inSlot(slot, cells) });
  }

  return (
    <div
      role="group"
      aria-label={ordersTab.action(slot)}
      className={mergeClasses(styles.slot, !!written && styles.written)}
    >
      <div className={styles.top}>
        <button
          ref={name}
          className={styles.name}
          aria-expanded={open === slot}
          onClick={() => openSlot(slot)}
        >
          <span>{ordersTab.action(slot)}</span> {written ? <strong>{written}</strong> : open !== slot && "—"}
        </button>
        {written && (
          <Button
            size="small"
            appearance="subtle"
            icon={<Icon name="close" size={16} />}
            aria-label={ordersTab.removeAction(slot)}
            title={ordersTab.removeAction(slot)}
            onClick={() => write(NO_ACTION)}
          />
        )}
      </div>
      <Particulars {...props} />
      {open === slot && (
        <Chooser
          key={JSON.stringify(row)}
          atlas={atlas}
          near={near}
          offers={offers[slot].map(({ subject }) => subject)}
          onChoose={write}
        />
      )}
    </div>
  );
}

/** What no list can offer: the player's own words and sums, those let through a block, a longer way round. */
function Particulars({ sheet: { view }, ordering, slot }: SlotProps) {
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
    // The cell may have been typed, with families, clans or "todos".
    const named = splitList(cells[field]).map(fold);
    const passing = others
      .filter(
        ({ id, family, clan }) =>
          readWord(ANYONE, cells[field]) || [id, family, clan].some((name) => named.includes(fold(name))),
      )
      .map(({ id }) => id);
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
