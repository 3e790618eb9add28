/** What the map, and the forecast, are about. It outlives the tabs. */
import { create } from "zustand";
import type { StationId } from "../../game/state/land";
import type { Code } from "../../game/state/units";
import type { Address } from "../../sheets/address";
import { rowAt } from "../../sheets/reading";
import { unitAt } from "../../sheets/rokugan/player";
import { type Pane, showTab, usePane } from "../store";

export interface Focus {
  readonly unit?: Code;
  readonly station?: StationId;
  /** Its place among this turn's letters. One past the last is a new one. */
  readonly letter?: number;
}

/** With the workbook that was open, and the cell that was selected, when it was chosen. */
const useChoice = create<{ focus: Focus } & Pick<Pane, "workbook" | "selection">>()(() => ({ focus: {} }));

export function focusOn(focus: Focus): void {
  const { workbook, selection } = usePane.getState();
  useChoice.setState({ focus, workbook, selection });
}

export function showOnMap(focus: Focus): void {
  focusOn(focus);
  showTab("map");
}

function subjectOfRow(opened: Pane["opened"], address: Address | undefined): Focus | undefined {
  if (!address || (opened?.kind !== "player" && opened?.kind !== "master")) return undefined;
  const unit = unitAt(opened, address);
  if (unit) return { unit };
  const found = rowAt(opened.reading, address);
  if (found?.list === "letters") return { letter: found.index };
  if (!found || !/(settlements|stations)$/i.test(found.list)) return undefined;
  const row: { station?: string | number; id?: number } | undefined =
    opened.reading.lists[found.list]?.[found.index];
  return { station: Number(row?.station ?? row?.id) };
}

/** Whichever was chosen last: something on the map, or a row of a sheet. */
export function useFocus(): Focus {
  const choice = useChoice();
  const opened = usePane((pane) => pane.opened);
  const selection = usePane((pane) => pane.selection);
  const chosen = usePane((pane) => pane.workbook) === choice.workbook ? choice.focus : {};
  return (selection !== choice.selection && subjectOfRow(opened, selection)) || chosen;
}
