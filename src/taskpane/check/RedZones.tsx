import { useMemo } from "react";
import { planActivation } from "../../sheets/activation";
import { cellName } from "../../sheets/address";
import type { Workbook } from "../../sheets/open";
import { useBusy } from "../attempt";
import { activate } from "../commands";
import { gameOf, usePane, useTexts } from "../store";
import { Action } from "../ui/Action";
import { Banner } from "../ui/Banner";
import { useSettled } from "../ui/useSettled";

const CELLS_NAMED = 5;

/** In Excel: says so when the red cells lack their formulas or their lock, and offers to see to it. */
export function RedZones() {
  const game = usePane(gameOf);
  // Work may be mending it, and the verdict must start afresh when that ends.
  return useBusy() || !game ? null : <Verdict game={game} />;
}

function Verdict({ game }: { game: Workbook }) {
  const { check } = useTexts();
  const { reading } = useSettled(game);
  const plan = useMemo(() => planActivation(reading), [reading]);
  const locked = usePane((pane) => pane.lockedSheets);

  const offer = (title: string, text: string, action: string) => (
    <Banner tone="warning" title={title} text={text}>
      <Action icon="lock" onClick={activate}>
        {action}
      </Action>
    </Banner>
  );
  if (!plan.activated) return offer(check.inactive, check.inactiveWhy, check.activate);
  if (plan.damaged.length > 0) {
    const names = plan.damaged.slice(0, CELLS_NAMED).map((cell) => `${cell.sheet}!${cellName(cell)}`);
    const list = names.join(", ") + (plan.damaged.length > CELLS_NAMED ? "…" : ".");
    return offer(check.damaged(plan.damaged.length), `${list} ${check.damagedWhy}`, check.repair);
  }
  if (plan.sheets.every(({ sheet }) => locked.includes(sheet))) return null;
  return offer(check.unlocked, check.unlockedWhy, check.lock);
}
