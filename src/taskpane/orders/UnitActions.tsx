import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { useMemo, useRef } from "react";
import { pieceCalled } from "../../game/board/board";
import { fieldAfter } from "../../game/forecast/battle";
import { inSlot, NO_ACTION } from "../../game/offers";
import type { ActionSlot } from "../../game/orders/order";
import { orderCell } from "../../sheets/rokugan/player";
import { useAllTexts } from "../all-texts";
import { RowFindings } from "../court/RowFindings";
import { unitCalled } from "../map/atlas";
import { Note } from "../ui/Card";
import { Icon } from "../ui/Icon";
import { inks } from "../ui/theme";
import { amend } from "./amend";
import { Chips } from "./Chips";
import { Chooser } from "./Chooser";
import { Particulars } from "./Particulars";
import { marchIn, type Ordering } from "./pointing";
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

export type SlotProps = Props & { readonly slot: ActionSlot };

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
